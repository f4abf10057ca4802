// Who this browser plays as. The token never leaves local storage except to go to this server.

import { redraw } from './redraw.js';
import { browserStore } from './storage.js';

/** @import { Identity } from './types.js' */

const STORAGE_KEY = 'edgewise.player';
const changes = new EventTarget();

/** @returns {Identity | null} */
export const me = () => JSON.parse(browserStore.getItem(STORAGE_KEY) ?? 'null');

/** The token that this tab last knew of. Another tab can change the stored one. */
let knownToken = me()?.token;

function changed() {
  // The same player under a new name keeps their offers and alerts.
  if (knownToken === me()?.token) return void redraw();
  const hasLeft = Boolean(knownToken);
  knownToken = me()?.token;
  // Leaving clears the page, so it comes before anything is said to the next player.
  if (hasLeft) changes.dispatchEvent(new Event('leave'));
  changes.dispatchEvent(new Event('change'));
}

/** @param {Identity | null} player */
export function setIdentity(player) {
  if (player) browserStore.setItem(STORAGE_KEY, JSON.stringify(player, ['id', 'name', 'token']));
  else browserStore.removeItem(STORAGE_KEY);
  changed();
}

/** Keeps the server's name for a player, if that is who is signed in. @param {{ id: string, name: string }} named */
export function learnName({ id, name }) {
  const player = me();
  if (player?.id === id && player.name !== name) setIdentity({ ...player, name });
}

/**
 * Drops a token that the server refused, unless someone else has signed in since.
 * @param {string | undefined} token
 */
export function forgetToken(token) {
  if (token && me()?.token === token) setIdentity(null);
}

/** When someone signs in or out. @param {() => unknown} listener @param {AbortSignal} [signal] */
export const onIdentity = (listener, signal) =>
  changes.addEventListener('change', listener, { signal });

/** When the player is signed out or replaced, in any tab. @param {() => unknown} listener */
export const onLeaving = (listener) => changes.addEventListener('leave', listener);

addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY || key === null) changed();
});
// A page that the back button restores got no storage events while it was away.
addEventListener('pageshow', () => knownToken !== me()?.token && changed());
