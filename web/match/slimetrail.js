import { loadGeometry } from '../boards/geometry.js';
import { slimetrailBoard } from '../boards/slimetrail.js';
import { h } from '../core/dom.js';
import { t as rulesText } from '../rules/strings.js';
import { gameName, seatName, sideName } from '../ui/names.js';
import { t } from './strings.js';

/** @import { Match, SlimetrailRules, SlimetrailState } from '../core/types.js' */
/** @import { Controls, View } from './types.js' */

const COLUMNS_ON_A_PHONE = 12;

/** @param {Match<SlimetrailRules, SlimetrailState>} first @param {Controls} controls @returns {Promise<View>} */
export async function slimetrailView(first, { play }) {
  const { rules } = first;
  const board = slimetrailBoard(rules, await loadGeometry(first), { onpick: (to) => play({ to }) });
  const mayScroll = board.columns > COLUMNS_ON_A_PHONE;
  const element = h('div', mayScroll ? { class: 'scroll', tabindex: 0, role: 'group', 'aria-label': gameName('slimetrail') } : {}, board.element);
  let followed = '';
  return {
    element,
    draw({ match, legal, pending, analysis }) {
      const judged = analysis?.moves.map((/** @type {any} */ { move, outcome }) => ({ to: move.to, verdict: outcome }));
      const isLegal = legal.some(({ to }) => to === pending?.to);
      board.draw(match.state, { seat: match.to_move[0], moves: judged ?? (isLegal ? [] : legal), pending: isLegal ? pending.to : undefined });
      if (mayScroll && match.state.token !== followed) element.scrollLeft = board.across(match.state.token) * element.scrollWidth - element.clientWidth / 2;
      followed = match.state.token;
    },
    seatDetail: (_, seat) => t('goal', { side: sideName('slimetrail', seat), goals: rules.goals[seat].join(', ') }),
    judgement: (match, { outcome, best }) => t.maybe(`verdict.${outcome}`, { name: seatName(match, match.to_move[0]), to: best?.to }),
    rules: [[rulesText.maybe(`preset.${rules.variant}`) ?? rules.variant, rulesText.maybe(`variant.${rules.variant}`) ?? '']],
  };
}
