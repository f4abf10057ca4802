// The results desk: the state of the rounds page, and the ways to move about in it.

import { focusOn } from '../../core/focus.js';
import { currentRound, isOpen, latestRound, sameSeats } from '../event/progress.js';
import { beforeReading, deliveredTable, entryAt } from '../outbox.js';
import { hasWords } from '../search.js';
import { tablePath } from '../unsent.js';
import { dotted, tableName } from '../words.js';

/** @import { Round, Table, TableResult } from '../../core/api-types.js' */
/** @import { LiveEvent } from '../event/live.js' */
/** @import { Entry, Typed } from '../unsent.js' */

/**
 * @typedef {object} Desk
 * @property {LiveEvent} live
 * @property {Round[]} rounds The round on show, in each stage.
 * @property {string} stage The id of the one whose tables are on show.
 * @property {number | null} pinnedRound Null follows the current round.
 * @property {number | null} awaitedRound Chosen, and not read yet.
 * @property {number} seenPairings How many of this page's own pairings it has followed.
 * @property {string} destination What is typed in "Go to".
 * @property {Typed | null} lastTyped The result that the bar under the tables reports on.
 * @property {string} prompt What that bar says otherwise.
 * @property {boolean} isForfeit Whether the next digit enters a win by forfeit.
 */

/**
 * A table, with what this organiser has typed there.
 * @typedef {object} Row
 * @property {string} path
 * @property {Round} round
 * @property {Table} table As the server has it.
 * @property {Entry | undefined} entry While it is not saved.
 * @property {TableResult | null} result The entry's while it is on its way, or else the server's.
 */

export const IDS = { progress: 'round-progress', destination: 'go-to' };

/** @param {Row} row */
export const rowId = ({ table }) => `table-${table.number}`;

/** @param {LiveEvent} live @returns {Desk} */
export const newDesk = (live) => ({
  live,
  rounds: [],
  stage: '',
  pinnedRound: null,
  awaitedRound: null,
  seenPairings: 0,
  destination: '',
  lastTyped: null,
  prompt: '',
  isForfeit: false,
});

/** 0 before the first round. @param {Desk} desk */
export const shownRound = ({ rounds }) => rounds[0]?.number ?? 0;

/**
 * Whether one key or click enters a result. Online, a stray one would end a running match.
 * @param {LiveEvent} live
 */
export const hasQuickEntry = (live) => live.event.play === 'board' && live.isOrganiser;

/** @param {Round} round @param {Table} lastRead @returns {Row} */
function rowOf(round, lastRead) {
  const path = tablePath({ stage: round.tournament, round: round.number, table: lastRead.number });
  const table = deliveredTable(path) ?? lastRead;
  const entry = entryAt(path);
  const isOnItsWay = entry && !entry.refusal && sameSeats(table, entry.expected);
  return { path, round, table, entry, result: isOnItsWay ? entry.result : (table.result ?? null) };
}

/** Of every stage. @param {Desk} desk */
export const rowsOf = ({ rounds }) =>
  rounds.flatMap((round) => round.tables.map((table) => rowOf(round, table)));

/** @param {Row} row */
export const needsTyping = ({ table, entry, result }) =>
  entry ? !entry.refusal && !result : isOpen(table);

/** @param {Row} row */
export const isSaved = ({ table, entry }) => !entry && !isOpen(table);

/** @param {Desk} desk @param {Row} row */
export const labelOf = ({ live }, { round, table }) =>
  dotted(live.groups.length > 0 && live.nameOf(round.tournament), tableName(table, live.event));

/** Replaces what the bar under the tables says. @param {Desk} desk */
export function setPrompt(desk, prompt = '') {
  desk.lastTyped = null;
  desk.prompt = prompt;
}

/** @param {Desk} desk @param {Row} row */
export function goTo(desk, row) {
  desk.stage = row.round.tournament;
  focusOn(rowId(row));
}

/** Lets the organiser type at once. @param {Desk} desk */
export function startTyping(desk) {
  const first = rowsOf(desk).find(needsTyping);
  if (first && hasQuickEntry(desk.live)) goTo(desk, first);
}

/** @param {Desk} desk @param {string} text a name */
function rowsByName(desk, text) {
  const fits = hasWords(text);
  const rows = rowsOf(desk).filter(({ table }) => desk.live.namesOf(table.entrants).some(fits));
  const [first] = rows;
  return rows.filter((it) => it.round === first.round && it.table.pairing === first.table.pairing);
}

/** @param {Desk} desk @param {number[]} numbers of a group if there are any, a table and a game */
function rowsByNumbers(desk, numbers) {
  const { groups } = desk.live;
  const stage = groups.length ? groups[numbers[0] - 1]?.id : desk.stage;
  const [pairing, game] = numbers.slice(groups.length ? 1 : 0);
  return rowsOf(desk)
    .filter(({ round }) => round.tournament === stage)
    .filter(({ table }) => table.pairing === (pairing ?? table.pairing))
    .filter(({ table }) => table.game === (game ?? table.game));
}

/**
 * A table by `4`, a group by `12`, both by `12.4`, or else by an entrant's name. One more number
 * chooses the game, which is otherwise the first without a result.
 * @param {Desk} desk @param {string} text @returns {Row | undefined}
 */
export function findRow(desk, text) {
  const rows = /^\d+(\D+\d+)*$/.test(text.trim())
    ? rowsByNumbers(desk, text.trim().split(/\D+/).map(Number))
    : rowsByName(desk, text);
  return rows.find(needsTyping) ?? rows[0];
}

/** @param {Desk} desk @param {number} number */
export function chooseRound(desk, number) {
  desk.pinnedRound = number === currentRound(desk.live.stages) ? null : number;
  desk.awaitedRound = number;
  desk.live.refresh();
}

/** @param {Desk} desk */
export async function readTables(desk) {
  const { live, awaitedRound } = desk;
  const hasPaired = live.ownPairings > desk.seenPairings;
  const { ownPairings } = live;
  // A colleague's pairing does not take the page away from a round that is being checked.
  if (hasPaired || (desk.pinnedRound ?? 0) > latestRound(live.stages)) desk.pinnedRound = null;
  const { pinnedRound } = desk;
  const afterReading = beforeReading();
  const rounds = await live.readRounds(pinnedRound ?? currentRound(live.stages));
  const isNewRound = shownRound(desk) !== (rounds[0]?.number ?? 0);
  const rowsBefore = rowsOf(desk).length;
  desk.rounds = rounds;
  desk.seenPairings = ownPairings;
  afterReading();
  if (desk.awaitedRound === awaitedRound) desk.awaitedRound = null;
  if (!live.stages.some(({ id }) => id === desk.stage)) desk.stage = live.stages[0].id;

  if (isNewRound) setPrompt(desk);
  if (isNewRound && !pinnedRound) {
    desk.stage = rowsOf(desk).find(needsTyping)?.round.tournament ?? desk.stage;
  }
  // A deciding game can appear after the last result was typed.
  const hasMoreToType = !isNewRound && rowsOf(desk).length > rowsBefore;
  if (hasPaired || (hasMoreToType && document.activeElement?.id === IDS.progress))
    startTyping(desk);
}
