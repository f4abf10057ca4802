// The pie rule: the second player may take over Blue instead of answering the first move.

import { button } from '../ui/widgets.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @import { Match } from '../core/types.js' */

/** What a player should know of it now. @param {Match} match */
export function pieNews(match) {
  const { rules, state, to_move } = match;
  const steps = rules.pie && state.slime.length - rules.slime.length;
  if (!ownSeats(match).includes(to_move[0])) return undefined;
  if (steps === 0) return t('pie.beFair');
  if (steps === 1) return t(state.swapped ? 'pie.swapped' : 'pie.maySwap');
  return undefined;
}

/** @param {import('./turn.js').Turn} turn */
export const swapButton = (turn) =>
  turn.legal.some(({ swap }) => swap) &&
  button(t('pie.swap'), () => turn.play({ swap: true }), { class: 'small primary' });
