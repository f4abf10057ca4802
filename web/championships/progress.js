// Where each of a championship's tournaments stands, from its rooms.

import {
  byStage,
  currentRound,
  nextRound,
  nextStep,
  openTables,
} from '../tournaments/event/progress.js';

/** @import { Room, Tournament } from '../core/api-types.js' */
/** @import { Step } from '../tournaments/event/progress.js' */

/**
 * @typedef {object} Progress
 * @property {Tournament} tournament
 * @property {Room[]} rooms Its final first.
 * @property {Exclude<Step, 'final'>} step Of its final, while that is being played.
 * @property {string} stage The id of the tournament or final on whose page that step is taken.
 * @property {number} round
 * @property {number} next The round to pair.
 * @property {number} open Games without a result.
 */

/** @param {Tournament} whole @param {Room} room @returns {Tournament} */
const asStage = (whole, { stage, status, entrants, round, rounds, open_tables }) => ({
  ...whole,
  id: stage,
  status,
  entrants,
  round,
  rounds,
  open_tables: open_tables.map(({ number }) => number),
  groups: [],
  final: null,
});

/**
 * @param {Tournament} tournament @param {Tournament[]} stages those now being played
 * @returns {Pick<Progress, 'step' | 'stage'>}
 */
function stepOf(tournament, stages) {
  const step = nextStep(tournament, stages);
  if (step !== 'final') return { step, stage: tournament.id };
  const [final] = stages;
  const own = nextStep(final, []);
  // A final is finished with its whole event, and is never split.
  if (own === 'finish' || own === 'done') return { step: 'finish', stage: tournament.id };
  return { step: own === 'results' ? own : 'pair', stage: final.id };
}

/** @param {Tournament} tournament @param {Room[]} rooms @returns {Progress} */
function progressOf(tournament, rooms) {
  const finals = rooms.filter(({ stage }) => stage === tournament.final);
  const others = rooms.filter(({ stage }) => stage !== tournament.final);
  const stages = (finals.length ? finals : others).map((room) => asStage(tournament, room));
  return {
    tournament,
    rooms: [...finals, ...others],
    ...stepOf(tournament, stages),
    round: currentRound(stages),
    next: nextRound(stages) ?? 1,
    open: openTables(stages),
  };
}

/** @param {Tournament[]} tournaments @param {Room[]} rooms */
export function progressOfAll(tournaments, rooms) {
  const byTournament = byStage(rooms);
  // One that was deleted between the two readings has no rooms.
  return tournaments.flatMap((it) => {
    const own = byTournament.get(it.id);
    return own ? [progressOf(it, own)] : [];
  });
}

/** Whether nothing more happens there until an organiser acts. @param {Progress} progress */
export const isWaiting = ({ step }) => step !== 'results' && step !== 'done';

/** @param {Room} room */
export const isPlaying = (room) => room.open_tables.length > 0;

/** From its first round on, entrants can only be withdrawn. @param {string} id @param {Room[]} rooms */
export const hasStarted = (id, rooms) =>
  rooms.some((room) => room.tournament === id && room.round > 0);
