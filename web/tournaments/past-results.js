// Who sat at a table when each of its results was entered. A later swap or correction may have
// moved them.

import { leaderOf, placeOf } from './event/progress.js';

/** @import { TableResult, TournamentChange, TournamentFormat } from '../core/api-types.js' */
/** @typedef {{ result: TableResult, seats: string[], isCorrection: boolean }} PastResult */
/**
 * Its seats are the first game's.
 * @typedef {{ seats: string[], results: (TableResult | null)[] }} Pairing
 */

/** @param {string[]} seats @returns {Pairing} */
const newPairing = (seats) => ({ seats, results: [] });

/** @param {Pairing} pairing @param {number} game from 1 */
const seatsIn = ({ seats }, game) => (game === 2 ? [...seats].reverse() : seats);

/** A deciding game counts only while the first two are level. @param {Pairing} pairing */
function winnerOf(pairing) {
  const games = [1, 2, 3].map((game) => ({
    entrants: seatsIn(pairing, game),
    result: pairing.results[game - 1],
  }));
  return leaderOf(games.slice(0, 2)) ?? leaderOf(games);
}

/** @param {Pairing[]} pairings @param {string[]} pair */
function exchange(pairings, [one, other]) {
  for (const pairing of pairings) {
    pairing.seats = pairing.seats.map((id) => (id === one ? other : id === other ? one : id));
  }
}

/**
 * @param {TournamentChange[]} log from the first change
 * @param {TournamentFormat} format
 * @returns {Map<number, PastResult>} by revision
 */
export function pastResults(log, format) {
  const stage = { format, games: 1 };
  /** @type {Pairing[][]} */
  const rounds = [];
  const past = new Map();
  for (const change of log) {
    if (change.type === 'created') stage.games = change.charter.settings.games ?? 1;
    if (change.type === 'paired') rounds.push(change.tables.map(newPairing));
    if (change.type === 'unpaired') rounds.pop();
    if (change.type === 'seated') {
      const seats = [change.opponent, change.entrant];
      rounds[change.round - 1].push(newPairing(change.starts ? [...seats].reverse() : seats));
    }
    if (change.type === 'swapped') exchange(rounds[change.round - 1], change.entrants);
    if (change.type !== 'result' && change.type !== 'table_replayed') continue;
    const { pairing: number, game } = placeOf(stage, change.table);
    const pairing = rounds[change.round - 1][number - 1];
    const [earlier, oldWinner] = [pairing.results[game - 1], winnerOf(pairing)];
    const result = (pairing.results[game - 1] = change.type === 'result' ? change.result : null);
    if (!result) continue;
    past.set(change.revision, { result, seats: seatsIn(pairing, game), isCorrection: !!earlier });
    // In a knockout, a new winner takes the old one's place in the later rounds.
    const newWinner = winnerOf(pairing);
    if (format === 'knockout' && oldWinner && newWinner) {
      exchange(rounds.slice(change.round).flat(), [oldWinner, newWinner]);
    }
  }
  return past;
}
