// What the dialogs of both kinds of firing show.

import { edgeKeys, legibleGraph } from '../../boards/graph.js';
import { MOST_ON_A_RING } from '../../boards/ring.js';
import { h, memo } from '../../core/dom.js';
import { button } from '../../ui/widgets.js';
import { moveButton } from './move-button.js';
import { t } from './strings.js';

/** @import { Scene } from './views.js' */

/**
 * @param {Scene} scene @param {number} graph
 * @param {number[][]} crossed The edges that the pulse takes.
 * @param {number[][]} [trapping] Those that it would go round for ever.
 */
export function pulseDrawing({ match: { state }, seat }, graph, crossed, trapping = []) {
  const focus = state.entities.length > MOST_ON_A_RING ? seat : undefined;
  const view = () =>
    legibleGraph(state, { graph, focus, lit: edgeKeys(crossed), worn: edgeKeys(trapping) });
  return h('div', { class: 'pulse' }, memo({ shows: [crossed, trapping], view }));
}

/** @param {Scene} scene @param {object | false} move if it can be made @param {() => void} close */
export function fireOrCancel({ play }, move, close) {
  function fire() {
    close();
    if (move) play(move);
  }
  return h(
    'div',
    { class: 'row end' },
    button(t('back'), (click) => click.detail > 1 || close()),
    moveButton(t('fire'), fire, { class: 'primary', disabled: !move }),
  );
}
