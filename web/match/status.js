// The headline over a match: whose turn it is, or how it ended.

import { h } from '../core/dom.js';
import { tableVerdict } from '../tournaments/venue.js';
import { segmented } from '../ui/fields.js';
import { seatName, sideName, statusText } from '../ui/names.js';
import { button } from '../ui/widgets.js';
import { clockFace } from './clocks.js';
import { takeBackNews } from './coach/take-backs.js';
import { tryAgainNews } from './coach/try-again.js';
import { describeAction } from './describe.js';
import { drawRefusal } from './draws.js';
import { pieNews, swapButton } from './pie.js';
import { ratingLine } from './rating.js';
import { t } from './strings.js';
import { isExit } from './timeline.js';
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
    : (tableVerdict(match)?.headline ?? statusText(match));
}

/**
 * What has befallen a player with one seat: that they are out, or that their draw was declined.
 * @param {Match} match @param {MatchEvent[]} events
 */
export function ownNews(match, events) {
  const own = ownSeats(match);
  if (own.length !== 1) return undefined;
  const exit = events.find((event) => isExit(event) && event.seat === own[0]);
  if (exit) return t.maybe(`you.${exit.type}`);
  const refusal = match.status === 'playing' && drawRefusal(events, own[0]);
  if (!refusal) return undefined;
  return t('event.draw_declined', { name: seatName(match, Number(refusal.seat)) });
}

/** @param {Match} match @param {MatchEvent[]} events */
function ending(match, events) {
  const { result } = match;
  const last = events.at(match.version - 1);
  const isByExit = result?.reason === 'timeout' || result?.reason === 'resignation';
  if (isByExit && last && isExit(last))
    return ownNews(match, events) ?? describeAction(match, last);
  const reason =
    result?.reason === 'phase_limit' && result.winners.length
      ? t('topScoreWon')
      : t.maybe(`reason.${result?.reason ?? last?.reason}`);
  return [ownNews(match, events), reason].filter(Boolean).join(' ');
}

/** @param {Match} match @param {MatchEvent[]} events */
export function subline(match, events) {
  const { status, state, rules } = match;
  const detail = tableVerdict(match)?.detail;
  if (detail) return detail;
  if (status !== 'playing') return ending(match, events);
  return [
    ownNews(match, events),
    takeBackNews(match, events),
    pieNews(match) ?? tryAgainNews(match, events),
    state.phase && t('phase', { phase: state.phase, limit: rules.max_phases }),
    !match.to_move.length && t('nextPhaseIn'),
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
export const sharedDeadline = (match) =>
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
      h('p', {}, subline(live, events)),
      ratingLine(live),
    ),
    swapButton(turn),
    deadline ? clockFace(deadline) : null,
    seats.length > 1 &&
      segmented(t('playAs'), seats, { value: turn.seat, set: (seat) => turn.choose(seat) }),
  ];
}

/** @param {MatchState} state */
export const statusBar = (state) =>
  h('div', { class: 'status' }, state.timeline.isLive ? liveStatus(state) : replayStatus(state));
