// The page's one WebSocket. It reconnects by itself, subscribes again, and resends each unanswered
// command under its first id, so that the server applies it once.

import { API, Problem, newKey } from './api.js';
import { forgetToken, me, onIdentity } from './identity.js';
import { pageKey } from './link-keys.js';

const PING_MS = 5000;
const LONGEST_PAUSE_MS = 3000;
const TOKEN_REVOKED = 4401;
const OUTAGES = ['unavailable', 'shutting_down'];
const OWN_NOTICES = ['challenged', 'match_started', 'your_turn', 'match_ended'];

/**
 * @typedef {{ match: string, presence?: boolean, key?: string } | { feed: 'me' | 'lobbies' }
 *   | { tournament: string, key?: string }} Topic
 */
/** @type {Set<{ key: string, topic: Topic, listener: (message: any) => void }>} */
const subscriptions = new Set();
/** @type {Map<string, { message: object, resolve(ack: any): void, reject(why: Problem): void }>} */
const unanswered = new Map();
const changes = new EventTarget();

/** @type {WebSocket | undefined} */
let socket;
/** Ends the listeners and timers of the current attempt. @type {AbortController | undefined} */
let attempt;
/** @type {string | undefined} */
let token;
let isReady = false;
let failures = 0;
let pingedAt = 0;
let unansweredPings = 0;
let clockOffset = 0;

/** The time that clocks are judged by, in milliseconds. */
export const serverNow = () => Date.now() + clockOffset;

/** @param {(isConnected: boolean) => unknown} listener @param {AbortSignal} [signal] */
export const onConnection = (listener, signal) =>
  changes.addEventListener('change', () => listener(isReady), { signal });

/** When the server says that the signed-in player is banned. @param {() => unknown} listener */
export const onBan = (listener) => changes.addEventListener('ban', listener);

/** @param {object} message */
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function ping() {
  pingedAt = Date.now();
  unansweredPings += 1;
  send({ type: 'ping' });
}

function hangUp() {
  attempt?.abort();
  socket?.close();
  isReady = false;
}

function connect() {
  hangUp();
  attempt = new AbortController();
  const { signal } = attempt;
  token = me()?.token;
  unansweredPings = 0;
  socket = new WebSocket(`${location.origin.replace('http', 'ws')}${API}/ws`);
  socket.addEventListener(
    'open',
    () => (token ? send({ type: 'auth', id: 'auth', token }) : resume()),
    { signal },
  );
  socket.addEventListener('message', ({ data }) => receive(JSON.parse(data)), { signal });
  // The answer to the next `auth` tells a token that is gone from a player who is banned.
  socket.addEventListener('close', ({ code }) => (code === TOKEN_REVOKED ? connect() : retry()), {
    signal,
  });
  // A dead network closes nothing, so silence has to count as a lost connection.
  const heartbeat = setInterval(() => (unansweredPings > 2 ? retry() : ping()), PING_MS);
  signal.addEventListener('abort', () => clearInterval(heartbeat));
}

/** A banned player keeps the token, which works again if the ban is lifted. @param {string} code */
function authRefused(code) {
  if (code === 'invalid_token') return forgetToken(token);
  if (code !== 'banned') return retry();
  hangUp();
  changes.dispatchEvent(new Event('ban'));
}

function retry() {
  hangUp();
  attempt = new AbortController();
  // Spread out, so that a whole class does not come back in the same instant.
  const timer = setTimeout(
    connect,
    Math.min(250 * 2 ** failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2),
  );
  attempt.signal.addEventListener('abort', () => clearTimeout(timer));
  changes.dispatchEvent(new Event('change'));
}

/** @param {string} key @param {Topic} topic */
function sendSubscription(key, topic) {
  if (isReady && (token || key !== 'me')) send({ type: 'subscribe', id: key, ...topic });
}

function resume() {
  isReady = true;
  failures = 0;
  ping();
  new Map([...subscriptions].map(({ key, topic }) => [key, topic])).forEach((topic, key) =>
    sendSubscription(key, topic),
  );
  for (const { message } of unanswered.values()) send(message);
  changes.dispatchEvent(new Event('change'));
}

/** The key of the subscription that a message belongs to. @param {any} message */
function keyOf({ type, id, feed, match, tournament, params }) {
  if (type === 'error') return id ?? match ?? params?.id;
  if (OWN_NOTICES.includes(type)) return 'me';
  if (type.startsWith('lobb')) return 'lobbies';
  return feed ?? tournament?.id ?? match?.id ?? match;
}

/** @param {any} message */
function receive(message) {
  // Reconnecting would not make room for one more subscription.
  const mayPass = message.retry_after != null && message.code !== 'too_many_subscriptions';
  const isPassing = OUTAGES.includes(message.code) || mayPass;
  const waiting = unanswered.get(message.id);
  if (message.type === 'pong') {
    if (unansweredPings === 1) clockOffset = Date.parse(message.time) - (pingedAt + Date.now()) / 2;
    unansweredPings = 0;
  } else if (message.type === 'authenticated') resume();
  else if (message.id === 'auth') authRefused(message.code);
  else if (isPassing && (!waiting || OUTAGES.includes(message.code))) retry();
  else if (waiting) {
    unanswered.delete(message.id);
    if (message.type === 'error') waiting.reject(new Problem(message));
    else waiting.resolve(message);
  } else {
    const key = keyOf(message);
    for (const each of [...subscriptions]) if (each.key === key) each.listener(message);
  }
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
    if (isReady && !isWanted) send({ type: 'unsubscribe', [kind]: name });
  });
  if (!attempt) connect();
  sendSubscription(subscription.key, keyed);
}

/**
 * The answer comes to the match's subscribers. A refusal means that the match has moved on, and is
 * dropped.
 * @param {string} match
 * @param {number} seat
 */
export function askLegalMoves(match, seat) {
  if (isReady) send({ type: 'legal_moves', id: 'legal-moves', match, seat, key: pageKey() });
}

/**
 * Resolves with the `ack`, however many reconnections that takes.
 * @param {object} fields with an `id`, to repeat a command
 * @returns {Promise<any>}
 */
export function command(fields) {
  return new Promise((resolve, reject) => {
    const message = { id: newKey(), ...fields };
    unanswered.set(message.id, { message, resolve, reject });
    if (!attempt) connect();
    if (isReady) send(message);
  });
}

onIdentity(() => {
  if (!attempt || me()?.token === token) return;
  // One player's command must never be sent as another's.
  for (const { reject } of unanswered.values())
    reject(new Problem({ code: 'signed_out', detail: 'you were signed out' }));
  unanswered.clear();
  connect();
});
addEventListener('offline', () => attempt && retry());
addEventListener('online', () => attempt && !isReady && connect());
