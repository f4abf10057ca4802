import { loadGeometry } from '../boards/geometry.js';
import { layOut } from '../boards/shapes.js';
import { slimetrailBoard } from '../boards/slimetrail.js';
import { h } from '../core/dom.js';
import { t as rulesText } from '../rules/strings.js';
import { gameName, seatName, sideName } from '../ui/names.js';
import { t } from './strings.js';

/** @import { SlimetrailAnalysis } from '../core/api-types.js' */
/** @import { Geometry, SlimetrailMatch } from '../core/types.js' */
/** @import { GameViews, Scene } from './types.js' */

const COLUMNS_ON_A_PHONE = 12;

/** @param {Geometry} geometry @param {Scene<SlimetrailMatch>} scene */
function board(geometry, { match, legal, pending, analysis, play }) {
  const verdicts = /** @type {SlimetrailAnalysis | undefined} */ (analysis)?.moves.map(
    ({ move, outcome }) => ({ to: move.to, verdict: outcome }),
  );
  // A move that will be refused is not drawn as on its way.
  const isMoving = legal.some(({ to }) => to === pending?.to);
  return slimetrailBoard(match.rules, geometry, match.state, {
    seat: match.to_move[0],
    moves: verdicts ?? (isMoving ? [] : legal),
    pending: isMoving ? pending.to : undefined,
    onpick: (to) => play({ to }),
  });
}

/**
 * A wide board scrolls, and follows its token.
 * @param {Geometry} geometry
 * @param {Scene<SlimetrailMatch>} scene
 */
function table(geometry, scene) {
  const { rules, state } = scene.match;
  const { columns, across } = layOut(rules.board.type, geometry);
  if (columns <= COLUMNS_ON_A_PHONE) return board(geometry, scene);
  /** @param {HTMLElement} frame */
  const centreToken = (frame) =>
    (frame.scrollLeft = across(state.token) * frame.scrollWidth - frame.clientWidth / 2);
  return h(
    'div',
    {
      class: 'scroll',
      tabindex: 0,
      role: 'group',
      'aria-label': gameName('slimetrail'),
      effect: { when: state.token, run: centreToken },
    },
    board(geometry, scene),
  );
}

/** @param {SlimetrailMatch} first @returns {Promise<GameViews<SlimetrailMatch>>} */
export async function slimetrailViews(first) {
  const geometry = await loadGeometry(first);
  return {
    table: (scene) => table(geometry, scene),
    seatDetail: ({ rules }, seat) =>
      t('goal', { side: sideName('slimetrail', seat), goals: rules.goals[seat].join(', ') }),
    judgement: (match, { outcome, best }) =>
      t.maybe(`verdict.${outcome}`, { name: seatName(match, match.to_move[0]), to: best?.to }),
    rulesInForce: ({ rules: { variant } }) => [
      [
        rulesText.maybe(`preset.${variant}`) ?? variant,
        rulesText.maybe(`variant.${variant}`) ?? '',
      ],
    ],
  };
}
