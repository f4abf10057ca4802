// Where an event stands, and what its organiser does next.

/** @import { Standing, Table, TableResult, Tournament } from '../../core/api-types.js' */

/**
 * @typedef {'enter' | 'start' | 'results' | 'pair' | 'promote' | 'final' | 'finish' | 'done'} Step
 */

export const MOST_ENTRANTS = 50_000;

/**
 * The parts that have rounds of their own: the groups, or else the tournament itself.
 * @param {Tournament} event
 * @param {Tournament[]} groups
 */
export const stagesOf = (event, groups) => (event.groups.length ? groups : [event]);

/** @param {Tournament[]} stages */
export const latestRound = (stages) => Math.max(0, ...stages.map((stage) => stage.round));

/**
 * Groups can drift apart. This is the earliest round still being played, or else the latest.
 * @param {Tournament[]} stages
 */
export const currentRound = (stages) =>
  Math.min(
    latestRound(stages),
    ...stages.filter((it) => it.open_tables.length).map((it) => it.round),
  );

/** @param {Tournament[]} stages */
export const openTables = (stages) => stages.reduce((sum, it) => sum + it.open_tables.length, 0);

/**
 * The earliest round that some stage has still to pair.
 * @param {Tournament[]} stages
 */
export function nextRound(stages) {
  const running = stages.filter((it) => it.status !== 'finished' && it.round < it.rounds);
  return running.length ? Math.min(...running.map((stage) => stage.round + 1)) : null;
}

/**
 * @param {Tournament} event
 * @param {Tournament[]} groups
 * @returns {Step}
 */
export function nextStep(event, groups) {
  if (event.status === 'finished') return 'done';
  if (event.final) return 'final';
  if (event.status === 'open') return event.entrants < 2 ? 'enter' : 'start';
  const stages = stagesOf(event, groups);
  const next = nextRound(stages);
  // A group that was paired ahead by itself does not hold the others up.
  if (openTables(stages.filter((stage) => next === null || stage.round < next))) return 'results';
  if (next !== null) return 'pair';
  return event.groups.length ? 'promote' : 'finish';
}

/** @param {Table} table */
export const isOpen = (table) => !table.result || table.undecided;

/** @param {{ entrants: string[] }} one @param {{ entrants: string[] }} other */
export const sameSeats = (one, other) => one.entrants.join() === other.entrants.join();

/** @param {TableResult | null} [result] */
const comparable = (result) =>
  result ? JSON.stringify([result.winners, !!result.forfeit, result.out ?? []]) : '';

/** @param {TableResult | null} [one] @param {TableResult | null} [other] */
export const sameResult = (one, other) => comparable(one) === comparable(other);

/**
 * The groups in which a shared rank straddles the cut, with the places left for the tied.
 * @param {Standing[]} rows Each group's standings, in rank order.
 * @param {number} promote
 */
export function tiesAtCut(rows, promote) {
  const playing = rows.filter((row) => !row.withdrawn);
  return [...byStage(playing)].flatMap(([group, ranked]) => {
    const rank = ranked[promote]?.rank;
    if (rank === undefined || ranked[promote - 1]?.rank !== rank) return [];
    const places = promote - ranked.filter((row) => row.rank < rank).length;
    return [{ group, places, tied: ranked.filter((row) => row.rank === rank) }];
  });
}

/**
 * @template {{tournament: string}} T
 * @param {T[]} rows
 */
export function byStage(rows) {
  /** @type {Map<string, T[]>} */
  const stages = new Map();
  for (const row of rows) {
    const stage = stages.get(row.tournament);
    if (stage) stage.push(row);
    else stages.set(row.tournament, [row]);
  }
  return stages;
}
