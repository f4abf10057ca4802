// Choosing the tree that a firing follows: one way into each entity that the pulse can reach.

import { entityName, signed } from '../../boards/entities.js';
import { edgeKey, graphDrawing } from '../../boards/graph.js';
import { fill, h } from '../../core/dom.js';
import { button, dialog, field, select } from '../../ui/widgets.js';
import { t } from '../strings.js';

/** @import { GraphomicState } from '../../core/types.js' */

/** @param {GraphomicState} state @param {number} seat @param {{ graph?: number, edges: number[][] }} best @param {(move: object) => void} play */
export function chooseTraversal(state, seat, { graph = 0, edges: best }, play) {
  const matrix = state.graphs[graph];
  const parents = new Map(best.map(([from, to]) => [to, from]));
  const reached = [seat, ...parents.keys()].sort((a, b) => a - b);
  const edges = () => [...parents].map(([to, from]) => [from, to]);
  /** @param {number} entity @param {number} steps @returns {boolean} */
  const isRooted = (entity, steps) => entity === seat || (steps > 0 && isRooted(parents.get(entity) ?? seat, steps - 1));

  const picture = h('div', { class: 'traversal' });
  const verdict = h('p', { role: 'status' });
  const fire = button(t('move.fire'), () => {
    element.close();
    play({ type: 'fire', graph, edges: edges() });
  }, { class: 'primary' });

  function draw() {
    fire.disabled = !reached.every((entity) => isRooted(entity, reached.length));
    const points = signed(edges().reduce((sum, [from, to]) => sum + matrix[from][to], 0));
    fill(verdict, fire.disabled ? t('notATree') : t('scores', { points }));
    fill(picture, graphDrawing(state, { graph, lit: new Set(edges().map(([from, to]) => edgeKey(from, to))) }));
  }
  /** @param {number} to */
  function wayIn(to) {
    const ways = reached.filter((from) => from !== to && matrix[from][to]);
    const input = select(ways.map((from) => [from, `${entityName(state.entities, from)} (${signed(matrix[from][to])})`]), { value: parents.get(to) });
    input.addEventListener('change', () => {
      parents.set(to, Number(input.value));
      draw();
    });
    return ways.length > 1 && field(t('enter', { to: entityName(state.entities, to) }), input);
  }

  draw();
  /** @type {HTMLDialogElement} */
  const element = dialog(t('traversal'),
    h('small', {}, t('traversalHint')),
    picture,
    h('div', { class: 'fields' }, reached.filter((entity) => entity !== seat).map(wayIn)),
    verdict,
    h('div', { class: 'row end' }, button(t('back'), () => element.close()), fire));
  return element;
}
