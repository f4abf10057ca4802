// A new game against a bot, from a position of a finished one.

import { api } from '../../core/api.js';
import { navigate } from '../../core/router.js';
import { requirePlayer } from '../../ui/sign-up.js';
import { button } from '../../ui/widgets.js';
import { ownSeats } from '../turn.js';
import { t } from './strings.js';

/** @import { Match } from '../../core/types.js' */
/** @import { Timeline } from '../timeline.js' */

/** For a game that was not against a bot. */
const USUAL_LEVEL = 'medium';

/**
 * The moves are played again, since a set-up cannot have Red to move or no goal in reach.
 * @param {Match} match @param {object[]} moves
 */
async function startAgain(match, moves) {
  const own = ownSeats(match);
  // The seats alternate, a swap included. With no seat of her own, she takes the one on turn.
  const seat = own.length === 1 ? own[0] : moves.length % 2;
  const bots = [match.seats[1 - seat]?.bot ?? USUAL_LEVEL];
  if (!(await requirePlayer())) return;
  const { game, rules } = match;
  const request = { game, rules, moves, seat, bots, visibility: 'private' };
  navigate(`/matches/${(await api.post('/matches', request)).id}`);
}

/** From the position on show, or from the start if the board allows no more. @param {Timeline} timeline */
export function tryAgainButton({ live, isLive, actions, step }) {
  const isOver = isLive && ['goal', 'blocked'].includes(live.result?.reason ?? '');
  const moves = actions.slice(0, isOver ? 0 : step).flatMap(({ move }) => move ?? []);
  return button(t(isOver ? 'tryFromStart' : 'tryAgain'), () => startAgain(live, moves), {
    class: 'small primary',
  });
}

/** Until the first new move. @param {Match} match @param {import('../../core/types.js').MatchEvent[]} events */
export function tryAgainNews({ given_moves }, events) {
  const isFresh = events.filter(({ type }) => type === 'move').length === given_moves;
  return isFresh && t('tryingAgain', { n: Number(given_moves) + 1 });
}
