// The Slimetrail board that the rules form describes so far.

import { graphGeometry, gridGeometry } from '../boards/geometry.js';
import { slimetrailBoard } from '../boards/slimetrail.js';
import { h, memo, stateful } from '../core/dom.js';
import { redraw } from '../core/redraw.js';
import { delayed } from '../core/timers.js';
import { explain } from '../ui/problems.js';
import { t } from './strings.js';

/** @import { Geometry, Graph, SlimetrailRules } from '../core/types.js' */

const PAUSE_MS = 400;

/** @param {SlimetrailRules} rules @param {Geometry} geometry */
const drawn = (rules, geometry) =>
  slimetrailBoard(rules, geometry, { token: rules.start, slime: rules.slime });

/** The server lays a graph out, and says what is wrong with one. */
const graphPreview = stateful((_, signal) => {
  /** @type {Graph} */
  let wanted;
  /** @type {{ board?: Graph, geometry?: Geometry, failure?: string }} */
  let shown = {};

  async function layOut() {
    const board = wanted;
    if (board === shown.board) return;
    const answer = !board.edges.length
      ? {}
      : await graphGeometry(board).then(
          (geometry) => ({ geometry }),
          // The last good drawing stays, so that the form does not jump at each half-typed line.
          (error) => ({ geometry: shown.geometry, failure: explain(error) }),
        );
    if (board === wanted) shown = { board, ...answer };
    redraw();
  }
  const layOutSoon = delayed(PAUSE_MS, layOut, signal);
  /** @param {Graph} board */
  function want(board) {
    wanted = board;
    layOutSoon();
  }

  /** @param {{ rules: SlimetrailRules, board: Graph }} props */
  return ({ rules, board }) => {
    const { geometry, failure } = shown;
    return h(
      'div',
      { class: 'stack tight', effect: { when: JSON.stringify(board), run: () => want(board) } },
      h('small', { class: 'fault', role: 'status' }, failure),
      geometry &&
        h(
          'div',
          { class: 'scroll graph-preview', tabindex: 0, role: 'group', 'aria-label': t('preview') },
          memo({ shows: [rules, geometry], view: () => drawn(rules, geometry) }),
        ),
    );
  };
});

/** @param {SlimetrailRules} rules */
export function boardPreview(rules) {
  const { board } = rules;
  if (board.type === 'graph') return graphPreview({ rules, board });
  return h('div', { class: 'rules-preview' }, drawn(rules, gridGeometry(board)));
}
