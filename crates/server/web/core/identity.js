// Who this browser plays as. The token never leaves local storage except to go to this server.

/** @import { Identity } from './types.js' */

const STORAGE_KEY = 'edgewise.player';
const changes = new EventTarget();

/** @returns {Identity | null} */
export const me = () => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null');

/** @param {Identity | null} player */
export function setIdentity(player) {
  if (player) localStorage.setItem(STORAGE_KEY, JSON.stringify(player, ['id', 'name', 'token']));
  else localStorage.removeItem(STORAGE_KEY);
  changes.dispatchEvent(new Event('change'));
}

/** Drops a token that the server refused, unless someone else has signed in since. @param {string | undefined} token */
export function forgetToken(token) {
  if (token && me()?.token === token) setIdentity(null);
}

/** @param {() => unknown} listener @param {AbortSignal} [signal] */
export const onIdentity = (listener, signal) => changes.addEventListener('change', listener, { signal });

addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY || key === null) changes.dispatchEvent(new Event('change'));
});
