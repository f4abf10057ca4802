// The signed-in player's invitation to an event.

import { everyItem } from '../core/api.js';
import { me } from '../core/identity.js';

/** A page that opens cannot wait for the player's feed. @param {string} id of an event */
export async function readInvitation(id) {
  /** @type {import('../core/api-types.js').Invitation[]} */
  const all = me() ? await everyItem('/players/me/invitations') : [];
  return all.find(({ tournament }) => tournament === id);
}
