// Choosing the tree that a firing follows: one way into each entity that the pulse can reach.

import { entityName, signed } from '../../boards/entities.js';
import { h } from '../../core/dom.js';
import { openDialog } from '../../ui/dialogs.js';
import { field, select } from '../../ui/fields.js';
import { fireOrCancel, pulseDrawing } from './firing.js';
import { t } from './strings.js';

/**
 * @param {import('./views.js').Scene} scene
 * @param {{ graph?: number, edges?: number[][] }} best the firing that scores most, to start from
 */
export function askForTraversal(scene, best) {
  const {
    match: { state },
    seat = 0,
  } = scene;
  const { graph = 0 } = best;
  const matrix = state.graphs[graph];
  /** Where the pulse enters each entity from. */
  const parents = new Map(best.edges?.map(([from, to]) => [to, from]));
  const reached = [seat, ...parents.keys()].sort((a, b) => a - b);

  /**
   * Whether its parents lead back to the seat, and not round a loop.
   * @param {number} entity
   * @returns {boolean}
   */
  const isRooted = (entity, steps = reached.length) =>
    entity === seat || (steps > 0 && isRooted(parents.get(entity) ?? seat, steps - 1));

  /** @param {number} to */
  function wayIn(to) {
    /** @type {[number, string][]} */
    const ways = reached
      .filter((from) => from !== to && matrix[from][to])
      .map((from) => [from, `${entityName(state.entities, from)} (${signed(matrix[from][to])})`]);
    const parent = select(ways, {
      value: parents.get(to) ?? seat,
      set: (from) => parents.set(to, from),
    });
    return ways.length > 1 && field(t('enter', { to: entityName(state.entities, to) }), parent);
  }

  return openDialog(t('traversal'), (close) => {
    const edges = [...parents].map(([to, from]) => [from, to]);
    const isTree = reached.every((entity) => isRooted(entity));
    const points = signed(edges.reduce((sum, [from, to]) => sum + matrix[from][to], 0));
    return [
      h('small', {}, t('traversalHint')),
      pulseDrawing(scene, graph, edges),
      h('div', { class: 'fields' }, reached.filter((entity) => entity !== seat).map(wayIn)),
      h(
        'p',
        { role: 'status' },
        isTree ? t(edges.length ? 'scores' : 'nothingToFire', { points }) : t('notATree'),
      ),
      fireOrCancel(scene, isTree && { type: 'fire', graph, edges }, close),
    ];
  });
}
