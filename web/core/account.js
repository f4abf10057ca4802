// What the server lets this visitor do.

import { api } from './api.js';
import { me } from './identity.js';

/** @import { Account } from './types.js' */

/** @returns {Promise<Account>} */
export const readAccount = () => api.get('/players/me');

/** Whether the visitor was made from a roster, and so is kept away from strangers. */
export const isPupil = async () => me() !== null && (await readAccount()).is_on_roster;

/** Whether only those with a code can come in. */
export const isServerClosed = async () => (await api.get('/server')).sign_up === 'closed';
