import { patched } from '../../clients/typescript/src/patch.js';
import { Problem } from './api.js';
import { subscribe } from './socket.js';

/** @import { Match, MatchEvent } from './types.js' */

/**
 * Calls `onmatch` with each version of a match. A snapshot comes with no event, and may skip
 * versions.
 * @param {string} id
 * @param {{ onmatch(match: Match, event?: MatchEvent): void, onproblem?(problem: Problem): void,
 *   onrematch?(id: string, isNew: boolean): void,
 *   onlegal?(moves: { version: number, seat: number, items: any[] }): void,
 *   onpresence?(presence: { online: boolean[], spectators: number }): void }} listeners
 * @param {AbortSignal} signal
 */
export function followMatch(id, { onmatch, onproblem, onlegal, onpresence, onrematch }, signal) {
  /** @type {Match | undefined} */
  let match;
  // After a second snapshot, an earlier rematch is one that began while the socket was down.
  let snapshots = 0;
  /** @param {any} message */
  function listener(message) {
    if (message.type === 'snapshot') {
      snapshots += 1;
      onmatch((match = /** @type {Match} */ (message.match)));
    } else if (message.type === 'diff' && match && message.version === match.version + 1) {
      onmatch((match = patched(match, message.patch)), message.event);
    } else if (message.type === 'presence') onpresence?.(message);
    else if (message.type === 'legal_moves') onlegal?.(message);
    else if (message.type === 'rematch_started')
      onrematch?.(message.rematch, snapshots > 1 || !message.earlier);
    else if (message.type === 'error') onproblem?.(new Problem(message));
  }
  // Only the match's own page shows who is there, and only it counts as watching.
  const isOnItsPage = Boolean(onpresence);
  subscribe({ match: id, presence: isOnItsPage, spectator: isOnItsPage }, listener, signal);
}
