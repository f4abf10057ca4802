// Graphomic's table: a pane for each graph, then the other moves, the winning paths and the items.

import { h } from '../../core/dom.js';
import { redraw } from '../../core/redraw.js';
import { useStyles } from '../../core/styles.js';
import { toast } from '../../ui/notices.js';
import { t } from '../strings.js';
import { itemList, otherMoves } from './other-moves.js';
import { pane } from './pane.js';
import { reachable } from './reach.js';
import { judgement, rulesInForce, seatDetail, witnessList } from './summary.js';

/** @import { GraphomicMatch } from '../../core/types.js' */
/** @typedef {import('../types.js').Scene<GraphomicMatch>} Scene */

/**
 * A move that is being put together.
 * @typedef {object} Choice
 * @property {import('./matrix.js').Entry} [entry] The entry to adapt.
 * @property {{ graph: number, entity: number }} [source] The first of two clicks on a drawing.
 * @property {import('../../ui/dialogs.js').Dialog} [dialog] Asks for a firing's tree, or who gets
 *   an item.
 */

/**
 * All that a choice in a dialog depends on: the phase, and the edges within the seat's reach.
 * @param {Scene} scene
 */
function dialogInputs({ seat, match: { state } }) {
  if (seat === undefined) return '';
  const edges = state.graphs.map((matrix) =>
    reachable(matrix, seat).map((entity) => matrix[entity]),
  );
  return [seat, state.phase, edges].join();
}

/** In a free phase, others can change the graph under a dialog. @param {Choice} choice */
function closeOutdatedDialog({ dialog }) {
  if (!dialog?.isOpen()) return;
  dialog.close();
  toast(t('graphChanged'));
}

/** @param {Choice} choice */
function clearSelection(choice) {
  choice.entry = choice.source = undefined;
  redraw();
}

/** @param {Choice} choice @param {Scene} scene */
const table = (choice, scene) =>
  h(
    'div',
    {
      class: 'stack graphomic-view',
      tabindex: -1,
      effect: { when: scene.seat, run: () => clearSelection(choice) },
    },
    scene.match.state.graphs.map((_, graph) => pane(choice, scene, graph)),
    h(
      'div',
      {
        class: 'stack tight',
        effect: { when: dialogInputs(scene), run: () => closeOutdatedDialog(choice) },
      },
      otherMoves(choice, scene),
    ),
    h('div', { class: 'stack' }, witnessList(scene.match), itemList(choice, scene)),
  );

/** @returns {Promise<import('../types.js').GameViews<GraphomicMatch>>} */
export async function graphomicViews() {
  await useStyles('match/graphomic/graphomic.css');
  /** @type {Choice} */
  const choice = {};
  return { table: (scene) => table(choice, scene), seatDetail, judgement, rulesInForce };
}
