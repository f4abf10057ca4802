// Where an event stands, and what its organiser does next.

/** @import { Round, Standing, Table, TableResult, Tournament } from '../../core/api-types.js' */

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

/**
 * What a table's number stands for. A knockout of two games keeps a number for each deciding game.
 * @param {Pick<Tournament, 'games' | 'format'>} stage @param {number} number
 */
export function placeOf({ games, format }, number) {
  const each = games > 1 ? games + Number(format === 'knockout') : 1;
  return { pairing: Math.ceil(number / each), game: ((number - 1) % each) + 1 };
}

/** The no-shows of a round, but for any who has been given a game since. @param {Round} round */
export function stillLeftOut({ left_out, tables }) {
  const playing = new Set(
    tables.flatMap(({ result, entrants }) => (result?.forfeit ? [] : entrants)),
  );
  return left_out.filter((id) => !playing.has(id));
}

/** The games of each pairing. @param {Table[]} tables of one round @returns {Table[][]} */
export const pairingsOf = (tables) => [...grouped(tables, (it) => it.pairing).values()];

/**
 * What a result gives to a seat.
 * @param {TableResult} result @param {number} seat @param {number} seats
 */
export function shareOf({ winners, forfeit, out = [] }, seat, seats) {
  if (winners.length) return winners.includes(seat) ? 1 / winners.length : 0;
  return forfeit || out.includes(seat) ? 0 : 1 / (seats - out.length);
}

/**
 * An entrant's points from the games of one pairing.
 * @param {Pick<Table, 'entrants' | 'result'>[]} games @param {string} entrant
 */
export const pointsIn = (games, entrant) =>
  games
    .map(({ entrants, result }) =>
      result ? shareOf(result, entrants.indexOf(entrant), entrants.length) : 0,
    )
    .reduce((sum, points) => sum + points, 0);

/**
 * Who is alone in front, if anyone.
 * @param {Pick<Table, 'entrants' | 'result'>[]} games of one pairing
 */
export function leaderOf(games) {
  const { entrants } = games[0];
  const best = Math.max(...entrants.map((id) => pointsIn(games, id)));
  const leaders = entrants.filter((id) => pointsIn(games, id) === best);
  return leaders.length === 1 ? leaders[0] : undefined;
}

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

/** @template Row, Key @param {Row[]} rows @param {(row: Row) => Key} keyOf */
function grouped(rows, keyOf) {
  /** @type {Map<Key, Row[]>} */
  const groups = new Map();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return groups;
}

/**
 * @template {{tournament: string}} T
 * @param {T[]} rows
 */
export const byStage = (rows) => grouped(rows, (row) => row.tournament);
