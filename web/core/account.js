// What the server lets this visitor do.

import { api } from './api.js';
import { learnName, me } from './identity.js';

/** @import { Account } from './types.js' */

/** Also learns of a rename on another device, or by an organiser. @returns {Promise<Account>} */
export async function readAccount() {
  const account = await api.get('/players/me');
  learnName(account);
  return account;
}

/** @param {string} name */
export const rename = async (name) => learnName(await api.patch('/players/me', { name }));

/** Whether the visitor was made from a roster, and so is kept away from strangers. */
export const isPupil = async () => me() !== null && (await readAccount()).is_on_roster;

/** Whether only those with a code can come in. */
export const isServerClosed = async () => (await api.get('/server')).sign_up === 'closed';
