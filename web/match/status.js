// The headline over a match: whose turn it is, or how it ended.

import { h } from '../core/dom.js';
import { segmented } from '../ui/fields.js';
import { sideName, statusText } from '../ui/names.js';
import { button } from '../ui/widgets.js';
import { clockFace } from './clocks.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @import { Match, MatchEvent } from '../core/types.js' */
/** @import { MatchState } from './types.js' */

/** Speaks to the player, unless they hold several seats. @param {Match} match */
export function headline(match) {
  const own = ownSeats(match);
  /** @param {number[]} seats */
  const isMine = (seats) => own.length === 1 && seats.includes(own[0]);
  if (isMine(match.to_move)) return t('yourTurn');
  return match.result?.winners.length === 1 && isMine(match.result.winners)
    ? t('youWon')
    : statusText(match);
}

/** @param {Match} match @param {MatchEvent | undefined} lastEvent */
export function subline(match, lastEvent) {
  const { status, result, state, rules } = match;
  if (status !== 'playing') return t.maybe(`reason.${result?.reason ?? lastEvent?.reason}`) ?? '';
  return [
    state.phase && t('phase', { phase: state.phase, limit: rules.max_phases }),
    noShowAt(match) && t(match.move_limit ? 'moveDue' : 'firstMoveDue'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** When a seat is out for not moving, if a clock does not run out before. @param {Match} match */
function noShowAt({ tournament, move_limit, clock }) {
  const due = move_limit?.deadline ?? tournament?.no_show_at;
  return due && !(clock?.deadline && clock.deadline <= due) ? due : undefined;
}

/** The deadline that is on no seat's own clock. @param {Match} match */
const sharedDeadline = (match) =>
  match.status === 'playing' &&
  (noShowAt(match) ?? (match.clock?.phase_ms && match.clock.deadline));

/** @param {MatchState} state */
function replayStatus({ timeline }) {
  const { live, shown, step, actions } = timeline;
  const isRunning = live.status === 'playing';
  return [
    h(
      'div',
      {},
      h('h2', {}, t('stepOf', { step, steps: actions.length })),
      h('p', {}, isRunning ? t('meanwhile', { status: headline(live) }) : statusText(shown)),
    ),
    isRunning && button(t('backToLive'), () => timeline.goTo(Infinity), { class: 'small primary' }),
  ];
}

/** @param {MatchState} state */
function liveStatus({ timeline: { live, events }, turn }) {
  const deadline = sharedDeadline(live);
  /** @type {[number | undefined, string][]} */
  const seats = turn.choices.map((seat) => [seat, sideName(live.game, seat)]);
  return [
    h(
      'div',
      {},
      h('h2', {}, turn.pending ? t('sending') : headline(live)),
      h('p', {}, subline(live, events.at(-1))),
    ),
    deadline ? clockFace(deadline) : null,
    seats.length > 1 &&
      segmented(t('playAs'), seats, { value: turn.seat, set: (seat) => turn.choose(seat) }),
  ];
}

/** @param {MatchState} state */
export const statusBar = (state) =>
  h('div', { class: 'status' }, state.timeline.isLive ? liveStatus(state) : replayStatus(state));
