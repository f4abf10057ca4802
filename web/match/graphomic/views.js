// Graphomic's table: a pane for each graph, the winning paths, the proposals, the items and the dock.

import { h } from '../../core/dom.js';
import { redraw } from '../../core/redraw.js';
import { useStyles } from '../../core/styles.js';
import { graphomicLessons, lessonList } from '../../rules/lessons.js';
import { toast } from '../../ui/notices.js';
import { dock } from './dock.js';
import { rulesHistory } from './history.js';
import { itemList } from './items.js';
import { pane } from './pane.js';
import { proposalList } from './proposals.js';
import { reachable } from './reach.js';
import { seatDetail } from './standing.js';
import { t } from './strings.js';
import { judgement, witnessList } from './summary.js';

/** @import { GraphomicMatch } from '../../core/types.js' */
/** @typedef {import('../types.js').Scene<GraphomicMatch>} Scene */

/**
 * What the visitor has picked: a move that is being put together, and what to look at.
 * @typedef {object} Choice
 * @property {import('./matrix.js').Entry} [entry] The entry to adapt.
 * @property {{ graph: number, entity: number }} [source] The first of two clicks on a drawing.
 * @property {import('../../ui/dialogs.js').Dialog} [dialog] Asks for a firing's tree, or who gets
 *   an item.
 * @property {import('./propose.js').ProposalDraft} [proposal] It lasts until it is made.
 * @property {number} [focus] The entity whose edges alone are drawn.
 * @property {boolean} showsFailed Whether the rules' history has the proposals that failed.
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
        class: 'stack',
        effect: { when: dialogInputs(scene), run: () => closeOutdatedDialog(choice) },
      },
      witnessList(scene.match),
      proposalList(scene),
      itemList(choice, scene),
    ),
    dock(choice, scene),
  );

/** @returns {Promise<import('../types.js').GameViews<GraphomicMatch>>} */
export async function graphomicViews() {
  await Promise.all([useStyles('match/graphomic/graphomic.css'), useStyles('rules/rules.css')]);
  /** @type {Choice} */
  const choice = { showsFailed: false };
  return {
    table: (scene) => table(choice, scene),
    seatDetail,
    judgement,
    rulesInForce: ({ rules }) => lessonList(graphomicLessons(rules)),
    rulesHistory: (timeline) => rulesHistory(choice, timeline),
  };
}
