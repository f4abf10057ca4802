// Revoking tokens. A token's sign-out key can do only that, so it may wait in storage for a server
// that is away.

import { API, api } from '../core/api.js';
import { me, onLeaving } from '../core/identity.js';
import { onConnection } from '../core/socket.js';
import { browserStore } from '../core/storage.js';

/** @typedef {import('../core/api-types.js').SignOutOutlook} Outlook */

const OWN_KEY = 'edgewise.sign-out-key';
const WAITING = 'edgewise.signed-out.';
/** How long signing out waits for a server that does not answer. */
const PATIENCE_MS = 3000;

/** Tokens to revoke whose keys were never learnt. They go when the tab does. @type {Set<string>} */
const keyless = new Set();

/** @template T @param {Promise<T>} work @returns {Promise<T | undefined>} */
const unlessSlow = (work) =>
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

/** Whether the token is now dead, or its player banned. @param {RequestInit} proof */
const send = (proof) =>
  fetch(`${API}/sign-out`, { method: 'POST', keepalive: true, ...proof }).then(
    ({ ok, status }) => ok || status === 401 || status === 403,
    () => false,
  );

/** Sends every revocation that is waiting, and says whether all were confirmed. */
async function sendWaiting() {
  const byKey = browserStore
    .keys()
    .filter((name) => name.startsWith(WAITING))
    .map(async (name) => {
      const isDone = await send({ body: JSON.stringify({ key: name.slice(WAITING.length) }) });
      if (isDone) browserStore.removeItem(name);
      return isDone;
    });
  const byToken = [...keyless].map(async (token) => {
    const isDone = await send({ headers: { Authorization: `Bearer ${token}` } });
    if (isDone) keyless.delete(token);
    return isDone;
  });
  return (await Promise.all([...byKey, ...byToken])).every(Boolean);
}

/**
 * Whether the server has confirmed it. If not, it is told when it is back.
 * @param {string} token
 */
export async function revoke(token) {
  const key = token === me()?.token && browserStore.getItem(OWN_KEY);
  if (key) browserStore.setItem(WAITING + key, '');
  else keyless.add(token);
  return Boolean(await unlessSlow(sendWaiting()));
}

/**
 * What signing out would leave the player, if the server says.
 * @returns {Promise<Outlook | undefined>}
 */
export function fetchOutlook() {
  const token = me()?.token;
  return unlessSlow(
    api.get('/sign-out').then(
      (found) => {
        if (me()?.token === token) browserStore.setItem(OWN_KEY, found.key);
        return found;
      },
      () => undefined,
    ),
  );
}

onLeaving(() => browserStore.removeItem(OWN_KEY));
onConnection((isConnected) => {
  if (!isConnected) return;
  sendWaiting();
  if (me() && !browserStore.getItem(OWN_KEY)) fetchOutlook();
});
