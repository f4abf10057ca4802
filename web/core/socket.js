// The page's one WebSocket, which follows the signed-in player and subscribes again at each
// connection. The client package does the reconnecting, and sends unanswered commands again.

import { Socket } from '../../clients/typescript/src/socket.js';
import { Problem } from './api.js';
import { forgetToken, me, onIdentity } from './identity.js';
import { pageKey } from './link-keys.js';

/** @import { ClientMessage } from './api-types.js' */

const OWN_NOTICES = [
  'challenged',
  'match_started',
  'your_turn',
  'match_ended',
  'invited',
  'invitation_closed',
];

/**
 * @typedef {{ match: string, presence?: boolean, spectator?: boolean, key?: string }
 *   | { feed: 'me' | 'lobbies' } | { tournament: string, key?: string }} Topic
 */
/** @type {Set<{ key: string, topic: Topic, listener: (message: any) => void }>} */
const subscriptions = new Set();
const changes = new EventTarget();
const changed = () => changes.dispatchEvent(new Event('change'));

const socket = new Socket({
  url: location.origin,
  token: () => me()?.token,
  onReady() {
    const topics = new Map([...subscriptions].map(({ key, topic }) => [key, topic]));
    topics.forEach((topic, key) => sendSubscription(key, topic));
    changed();
  },
  onMessage(message) {
    const key = keyOf(message);
    for (const each of [...subscriptions]) if (each.key === key) each.listener(message);
  },
  onLost: changed,
  // A banned player keeps the token, which works again if the ban is lifted.
  onRefused: ({ code }) =>
    code === 'banned' ? changes.dispatchEvent(new Event('ban')) : forgetToken(socket.token),
});
/** A page that needs no socket opens none. */
let isStarted = false;

function start() {
  if (!isStarted) socket.connect();
  isStarted = true;
}

/** The time that clocks are judged by, in milliseconds. */
export const serverNow = () => socket.serverNow();

/** @param {(isConnected: boolean) => unknown} listener @param {AbortSignal} [signal] */
export const onConnection = (listener, signal) =>
  changes.addEventListener('change', () => listener(socket.isReady), { signal });

/** When the server says that the signed-in player is banned. @param {() => unknown} listener */
export const onBan = (listener) => changes.addEventListener('ban', listener);

/** @param {string} key @param {Topic} topic */
function sendSubscription(key, topic) {
  if (socket.token || key !== 'me') socket.send({ type: 'subscribe', id: key, ...topic });
}

/** The key of the subscription that a message belongs to. @param {any} message */
function keyOf({ type, id, feed, match, tournament, params }) {
  if (type === 'error') return id ?? match ?? params?.id;
  if (OWN_NOTICES.includes(type)) return 'me';
  if (type.startsWith('lobb')) return 'lobbies';
  return feed ?? tournament?.id ?? match?.id ?? match;
}

/**
 * Passes a topic's messages, errors included, to `listener` until the signal aborts. After a
 * reconnection the server starts again from a full snapshot.
 * @param {Topic} topic @param {(message: any) => void} listener @param {AbortSignal} [signal]
 */
export function subscribe(topic, listener, signal) {
  if (signal?.aborted) return;
  const [kind, name] = Object.entries(topic)[0];
  const keyed = 'feed' in topic ? topic : { ...topic, key: pageKey() };
  const subscription = { key: String(name), topic: keyed, listener };
  subscriptions.add(subscription);
  signal?.addEventListener('abort', () => {
    subscriptions.delete(subscription);
    const isWanted = [...subscriptions].some(({ key }) => key === subscription.key);
    if (!isWanted)
      socket.send(/** @type {ClientMessage} */ ({ type: 'unsubscribe', [kind]: name }));
  });
  start();
  sendSubscription(subscription.key, keyed);
}

/**
 * The answer comes to the match's subscribers. A refusal means that the match has moved on, and is
 * dropped.
 * @param {string} match
 * @param {number} seat
 */
export function askLegalMoves(match, seat) {
  socket.send({ type: 'legal_moves', id: 'legal-moves', match, seat, key: pageKey() });
}

/**
 * Resolves with the `ack`, however many reconnections that takes.
 * @param {object} fields with an `id`, to repeat a command
 * @returns {Promise<any>}
 */
export function command(fields) {
  start();
  return socket.command(/** @type {ClientMessage} */ (fields));
}

onIdentity(() => {
  if (!isStarted || me()?.token === socket.token) return;
  // One player's command must never be sent as another's.
  socket.abandonCommands(new Problem({ code: 'signed_out', detail: 'you were signed out' }));
  socket.connect();
});
addEventListener('offline', () => isStarted && socket.retry());
addEventListener('online', () => isStarted && !socket.isReady && socket.connect());
