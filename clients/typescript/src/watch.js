import { converse } from './conversation.js';
import { patched } from './patch.js';
import { isProblem } from './problem.js';

/** @import { Event, Match } from '../types/api.js' */
/** @import { Edgewise } from './client.js' */

/**
 * A version of a match. It has no `event` if it is a snapshot, which may skip or repeat versions.
 * @typedef {{ match: Match, event?: Event }} Update
 * @typedef {object} WatchOptions
 * @property {number} [since] the last version that you have seen. 0 gives every event
 * @property {string} [key] the watch key of a private match
 * @property {AbortSignal} [signal]
 */

/** @param {Match} match */
export const isOver = ({ status }) => status === 'finished' || status === 'aborted';

/** Whether two JSON values are equal, whatever the order of their keys. @type {(a: any, b: any) => boolean} */
const isSame = (a, b) =>
  a && b && typeof a === 'object' && typeof b === 'object'
    ? Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]))
    : a === b;

/**
 * @param {Edgewise} client @param {string} id @param {WatchOptions} options
 * @returns {AsyncGenerator<Update, void>}
 */
export async function* watch(client, id, { since, key, signal }) {
  /** @param {number} version @returns {Promise<Match | undefined>} */
  const storedAt = (version) =>
    client
      .get(`/matches/${id}`, { version, key }, { retryMs: Infinity, signal })
      .catch((error) => (isProblem(error, 'unknown_version') ? undefined : Promise.reject(error)));

  const { send, messages } = converse(client, signal);
  /** @type {Match | undefined} */
  let match;
  for await (const message of messages) {
    if (message.type === 'connected') {
      if (since) {
        // After a restore the same number may be another position, which diffs would not mend.
        const [held, stored] = [match, await storedAt(since)];
        match = stored;
        if (held && stored && !isSame(held, stored)) yield { match: structuredClone(stored) };
        if (!stored) since = undefined;
        else if (isOver(stored)) return;
      }
      send({ type: 'subscribe', match: id, since, key });
      continue;
    }
    if (message.type === 'snapshot') match = message.match;
    else if (message.type === 'diff' && message.version - 1 === since)
      match = /** @type {Match} */ (patched(match, message.patch));
    else continue;
    since = match.version;
    // A copy, so that the caller may change it.
    yield {
      match: structuredClone(match),
      ...(message.type === 'diff' && { event: message.event }),
    };
    if (isOver(match)) return;
  }
}
