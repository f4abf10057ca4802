import { loadGeometry } from '../boards/geometry.js';
import { layOut } from '../boards/shapes.js';
import { slimetrailBoard } from '../boards/slimetrail.js';
import { h } from '../core/dom.js';
import { lessonList, slimetrailLessons } from '../rules/lessons.js';
import { gameName, seatName, sideName, sideOf } from '../ui/names.js';
import { t } from './strings.js';

/** @import { SlimetrailAnalysis } from '../core/api-types.js' */
/** @import { Geometry, SlimetrailMatch } from '../core/types.js' */
/** @import { GameViews, Scene } from './types.js' */

const COLUMNS_ON_A_PHONE = 12;

/** @param {Geometry} geometry @param {Scene<SlimetrailMatch>} scene */
function board(geometry, { match, legal, pending, analysis, suggested, play }) {
  const verdicts = /** @type {SlimetrailAnalysis | undefined} */ (analysis)?.moves.flatMap(
    ({ move: { to }, outcome }) => (to === undefined ? [] : [{ to, verdict: outcome }]),
  );
  const steps = legal.flatMap(({ to, swap }) =>
    swap ? [] : { to, isSuggested: to === suggested?.to },
  );
  // A move that will be refused is not drawn as on its way.
  const isMoving = steps.some(({ to }) => to === pending?.to);
  return slimetrailBoard(match.rules, geometry, match.state, {
    seat: sideOf(match, match.to_move[0]),
    moves: verdicts ?? (isMoving ? [] : steps),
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
  if (rules.board.type !== 'graph' && columns <= COLUMNS_ON_A_PHONE) return board(geometry, scene);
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

/** @param {SlimetrailMatch['rules']} rules @param {number} side */
const heading = ({ goals }, side) =>
  h(
    'small',
    {},
    h('span', { class: 'side' }, t('headingFor', { side: sideName('slimetrail', side) }), ' '),
    h('span', {}, goals[side].join(', ')),
  );

/** @param {SlimetrailMatch} first @returns {Promise<GameViews<SlimetrailMatch>>} */
export async function slimetrailViews(first) {
  const geometry = await loadGeometry(first);
  return {
    table: (scene) => table(geometry, scene),
    seatDetail: (match, seat) => heading(match.rules, sideOf(match, seat)),
    judgement: (match, { outcome, best }) =>
      t.maybe(outcome === 'win' && best.swap ? 'verdict.winBySwap' : `verdict.${outcome}`, {
        name: seatName(match, match.to_move[0]),
        to: best?.to,
      }),
    rulesInForce: ({ rules }) => lessonList(slimetrailLessons(rules)),
  };
}
