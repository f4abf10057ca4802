// Who sat at a table when each of its results was entered. A later swap or correction may have
// moved them.

/** @import { TableResult, TournamentChange, TournamentFormat } from '../core/api-types.js' */
/** @typedef {{ result: TableResult, seats: string[], isCorrection: boolean }} PastResult */

/** @param {string[][]} tables @param {string[]} pair */
const exchanged = (tables, [one, other]) =>
  tables.map((seats) => seats.map((id) => (id === one ? other : id === other ? one : id)));

/**
 * @param {TournamentChange[]} log from the first change
 * @param {TournamentFormat} format
 * @returns {Map<number, PastResult>} by revision
 */
export function pastResults(log, format) {
  /** The ids at each table of each round. @type {string[][][]} */
  let rounds = [];
  /** By round and table. @type {Map<string, TableResult>} */
  const latest = new Map();
  const past = new Map();
  for (const change of log) {
    if (change.type === 'paired') rounds.push(change.tables);
    if (change.type === 'swapped') {
      rounds[change.round - 1] = exchanged(rounds[change.round - 1], change.entrants);
    }
    if (change.type !== 'result') continue;
    const { revision, round, table, result } = change;
    const seats = rounds[round - 1][table - 1];
    const earlier = latest.get(`${round}.${table}`);
    latest.set(`${round}.${table}`, result);
    past.set(revision, { result, seats, isCorrection: !!earlier });
    // In a knockout, a new winner takes the old one's place in the later rounds.
    if (format === 'knockout' && earlier) {
      const winners = [earlier, result].map((it) => seats[it.winners[0]]);
      rounds = rounds.map((tables, index) => (index < round ? tables : exchanged(tables, winners)));
    }
  }
  return past;
}
