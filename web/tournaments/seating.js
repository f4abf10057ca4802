// Who sat at a table when each of its results was entered. A later swap or correction may have moved them.

/** @import { Format, Result } from './types.js' */

/** @param {string[][]} tables @param {string} one @param {string} other */
const exchanged = (tables, one, other) =>
  tables.map((seats) => seats.map((id) => (id === one ? other : id === other ? one : id)));

/** @param {any[]} log a tournament's changes, from the first @param {Format} format @returns {Map<number, string[]>} by each result's revision */
export function seatingAtResults(log, format) {
  /** @type {string[][][]} */
  let rounds = [];
  /** @type {Map<string, Result | undefined>} */
  const results = new Map();
  const seating = new Map();
  for (const { type, revision, round, table, tables, entrants, result } of log) {
    if (type === 'paired') rounds.push(tables);
    if (type === 'swapped')
      rounds[round - 1] = exchanged(rounds[round - 1], entrants[0], entrants[1]);
    if (type !== 'result') continue;
    const seats = rounds[round - 1][table - 1];
    const earlier = results.get(`${round}.${table}`);
    results.set(`${round}.${table}`, result);
    seating.set(revision, seats);
    // In a knockout, a new winner takes the old one's place in the later rounds.
    if (format === 'knockout' && earlier && round < rounds.length) {
      rounds = rounds.map((each, index) =>
        index < round ? each : exchanged(each, seats[earlier.winners[0]], seats[result.winners[0]]),
      );
    }
  }
  return seating;
}
