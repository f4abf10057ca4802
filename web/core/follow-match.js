import { Problem } from './api.js';
import { subscribe } from './socket.js';

/** @import { Match, MatchEvent } from './types.js' */

/**
 * Applies the three operations of RFC 6902 that the server's diffs use, to a copy.
 * @template T
 * @param {T} document
 * @param {{ op: string, path: string, value?: unknown }[]} patch
 * @returns {T}
 */
export function patched(document, patch) {
  const holder = { document: structuredClone(document) };
  for (const { op, path, value } of patch) {
    const keys = `document${path}`
      .split('/')
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const last = /** @type {string} */ (keys.pop());
    const parent = keys.reduce((/** @type {any} */ node, key) => node[key], holder);
    if (Array.isArray(parent)) {
      parent.splice(
        last === '-' ? parent.length : Number(last),
        op === 'add' ? 0 : 1,
        ...(op === 'remove' ? [] : [value]),
      );
    } else if (op === 'remove') delete parent[last];
    else parent[last] = value;
  }
  return holder.document;
}

/**
 * Calls `onmatch` with each version of a match. A snapshot comes with no event, and may skip
 * versions.
 * @param {string} id
 * @param {{ onmatch(match: Match, event?: MatchEvent): void, onproblem?(problem: Problem): void,
 *   onlegal?(moves: { version: number, seat: number, items: any[] }): void,
 *   onpresence?(presence: { online: boolean[], spectators: number }): void }} listeners
 * @param {AbortSignal} signal
 */
export function followMatch(id, { onmatch, onproblem, onlegal, onpresence }, signal) {
  /** @type {Match | undefined} */
  let match;
  /** @param {any} message */
  function listener(message) {
    if (message.type === 'snapshot') onmatch((match = /** @type {Match} */ (message.match)));
    else if (message.type === 'diff' && match && message.version === match.version + 1) {
      onmatch((match = patched(match, message.patch)), message.event);
    } else if (message.type === 'presence') onpresence?.(message);
    else if (message.type === 'legal_moves') onlegal?.(message);
    else if (message.type === 'error') onproblem?.(new Problem(message));
  }
  subscribe({ match: id, presence: Boolean(onpresence) }, listener, signal);
}
