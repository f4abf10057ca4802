// The headline over a match: whose turn it is, or how it ended.

import { h } from '../core/dom.js';
import { statusText } from '../ui/names.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @import { Match, MatchEvent } from '../core/types.js' */

/** Speaks to the player, unless they hold several seats. @param {Match} match */
export function headline(match) {
  const own = ownSeats(match);
  /** @param {number[]} seats */
  const isMine = (seats) => own.length === 1 && seats.includes(own[0]);
  if (isMine(match.to_move)) return t('yourTurn');
  return match.result?.winners.length === 1 && isMine(match.result.winners) ? t('youWon') : statusText(match);
}

/** @param {Match} match @param {MatchEvent | undefined} lastEvent */
export function subline(match, lastEvent) {
  const { status, result, state, rules } = match;
  if (status !== 'playing') return t.maybe(`reason.${result?.reason ?? lastEvent?.reason}`) ?? '';
  return [state.phase && t('phase', { phase: state.phase, limit: rules.max_phases }), noShowAt(match) && t(match.move_limit ? 'moveDue' : 'firstMoveDue')].filter(Boolean).join(' · ');
}

/** When a seat is out for not moving, if a clock does not run out before. @param {Match} match */
function noShowAt({ tournament, move_limit, clock }) {
  const due = move_limit?.deadline ?? tournament?.no_show_at;
  return due && !(clock?.deadline && clock.deadline <= due) ? due : undefined;
}

/** The deadline that is on no seat's own clock. @param {Match} match */
export const sharedDeadline = (match) => match.status === 'playing' && (noShowAt(match) ?? (match.clock?.phase_ms && match.clock.deadline));

/** @param {Match} match @param {string} clock @param {number} spectators */
export const facts = ({ rated, imported, tournament }, clock, spectators) => [
  h('span', { class: 'badge' }, clock),
  rated && h('span', { class: 'badge' }, t('rated')),
  imported && h('span', { class: 'badge' }, t('imported')),
  spectators > 0 && h('span', { class: 'badge' }, t('watching', { n: spectators })),
  tournament && h('a', { href: `/tournaments/${tournament.id}` }, t('venue', { round: tournament.round, table: tournament.table })),
];
