// An event as its audience follows it, on the projector or in an embed: standings and games in play.

import { liveBoard } from '../boards/card.js';
import { LiveEvent } from './event/live.js';
import { currentRound, isOpen, nextStep } from './event/progress.js';
import { hasChampion } from './podium.js';
import { t } from './strings.js';
import { dotted, resultCount, stageName, tableName } from './words.js';

/** @import { Round, Standing } from '../core/api-types.js' */

/**
 * @typedef {object} Hall
 * @property {LiveEvent} live
 * @property {Standing[]} standings
 * @property {Standing[]} winners The event's standings, once it has a champion.
 * @property {Round[]} rounds Those that some stage is playing.
 */

/** Once there is a final, the groups are no longer shown. @param {LiveEvent} live */
export const shownStages = ({ final, stages }) => (final ? [final] : stages);

/** @param {Hall} hall */
async function read(hall) {
  const { live } = hall;
  const stages = shownStages(live);
  const numbers = new Set(stages.map(({ round }) => round).filter(Boolean));
  const [standings, ...rounds] = await Promise.all([
    live.readReport(stages.length > 1 ? 'crosstable' : 'standings'),
    ...[...numbers].map((number) => live.readReport(`rounds?round=${number}`)),
  ]);
  // Groups that end without a final are ranked against each other only in the event's standings.
  const overall = stages.length > 1 && hasChampion(live) && (await live.readReport('standings'));
  const ids = new Set(stages.map(({ id }) => id));
  hall.standings = standings.filter(({ tournament }) => ids.has(tournament));
  hall.winners = hasChampion(live) ? overall || hall.standings : [];
  hall.rounds = rounds.flat().filter(({ tournament }) => ids.has(tournament));
}

/** @param {Hall} hall */
export const runningGames = ({ rounds }) =>
  rounds.flatMap(({ tournament, tables }) =>
    tables
      .filter(isOpen)
      .flatMap((table) => table.matches.slice(-1).map((match) => ({ match, tournament, table }))),
  );

/** @param {Hall} hall @param {ReturnType<typeof runningGames>[number]} game */
export function gameBoard({ live, standings }, { match, tournament, table }) {
  const group = shownStages(live).length > 1 && live.nameOf(tournament);
  const card = liveBoard(match, dotted(group, tableName(table, live.stage(tournament))));
  // A match does not announce a new name, so its card starts afresh.
  const names = table.entrants.map((id) => standings.find(({ entrant }) => entrant === id)?.name);
  return { ...card, key: [match, ...names].join() };
}

/** @param {Hall} hall */
export function progressText({ live, rounds }) {
  const { event, groups, final, isFinal } = live;
  const stages = shownStages(live);
  const n = currentRound(stages);
  if (event.status === 'finished') return t('status.finished');
  if (!n)
    return t(final || isFinal ? 'hall.finalSeated' : groups.length ? 'hall.split' : 'status.open');
  if (hasChampion(live)) return t(final || isFinal ? 'hall.finalOver' : 'hall.over');
  if (nextStep(event, groups) === 'promote') return t('hall.groupsOver');
  const tables = rounds.filter(({ number }) => number === n).flatMap((round) => round.tables);
  const done = tables.filter((table) => !isOpen(table)).length;
  return dotted(
    final && stageName(final),
    t('roundOf', { n, of: Math.max(...stages.map((stage) => stage.rounds)) }),
    resultCount(done, tables.length),
  );
}

/** @param {import('../core/types.js').Page} page */
export async function followHall(page) {
  /** @type {Hall} */
  const hall = { live: await LiveEvent.follow(page), standings: [], winners: [], rounds: [] };
  await hall.live.keepFresh(() => read(hall));
  return hall;
}
