import { loadGeometry } from '../boards/geometry.js';
import { slimetrailBoard } from '../boards/slimetrail.js';
import { t as rulesText } from '../rules/strings.js';
import { seatName, sideName } from '../ui/names.js';
import { t } from './strings.js';

/** @import { Match, SlimetrailRules, SlimetrailState } from '../core/types.js' */
/** @import { Controls, View } from './types.js' */

/** @param {Match<SlimetrailRules, SlimetrailState>} first @param {Controls} controls @returns {Promise<View>} */
export async function slimetrailView(first, { play }) {
  const { rules } = first;
  const board = slimetrailBoard(rules, await loadGeometry(first), { onpick: (to) => play({ to }) });
  return {
    element: board.element,
    draw({ match, legal, pending, analysis }) {
      const judged = analysis?.moves.map((/** @type {any} */ { move, outcome }) => ({ to: move.to, verdict: outcome }));
      const isLegal = legal.some(({ to }) => to === pending?.to);
      board.draw(match.state, { seat: match.to_move[0], moves: judged ?? (isLegal ? [] : legal), pending: isLegal ? pending.to : undefined });
    },
    seatDetail: (_, seat) => t('goal', { side: sideName('slimetrail', seat), goals: rules.goals[seat].join(', ') }),
    judgement: (match, { outcome, best }) => t.maybe(`verdict.${outcome}`, { name: seatName(match, match.to_move[0]), to: best?.to }),
    rules: [[rulesText.maybe(`preset.${rules.variant}`) ?? rules.variant, rulesText.maybe(`variant.${rules.variant}`) ?? '']],
  };
}
