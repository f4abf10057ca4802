// What a flood would score, and by which edges, before it is fired.

import { entitySign, signed } from '../../boards/entities.js';
import { classes, h } from '../../core/dom.js';
import { formatNumber } from '../../core/i18n.js';
import { openDialog } from '../../ui/dialogs.js';
import { inGraph } from '../describe.js';
import { fireOrCancel, pulseDrawing } from './firing.js';
import { t } from './strings.js';

/** @import { Firing } from '../../core/types.js' */
/** @import { Scene } from './views.js' */

/** @param {Scene} scene @param {number} graph @param {Firing} firing */
function forecast(scene, graph, { points, endless, edges }) {
  const trapping = edges.filter(({ on_cycle }) => on_cycle);
  const listed = endless ? trapping : edges;
  const [crossed, trapped] = [edges, trapping].map((list) =>
    list.map(({ from, to }) => [from, to]),
  );
  const verdict = endless ? 'floodEndless' : edges.length ? 'scores' : 'nothingToFire';
  /** @param {Firing['edges'][number]} edge */
  function term(edge) {
    const ends = [edge.from, edge.to].map((end) => entitySign(scene.match.state.entities, end));
    const times = Number(edge.crossings) > 1 ? ` × ${formatNumber(Number(edge.crossings))}` : '';
    return h('li', { class: 'badge' }, `${ends.join(' → ')} ${signed(edge.weight)}${times}`);
  }
  return [
    h(
      'p',
      { class: classes('notice', points <= 0 && 'warning'), role: 'status' },
      t(verdict, { points: signed(points) }),
    ),
    listed.length > 0 &&
      h(
        'ul',
        { class: 'row terms', tabindex: 0, 'aria-label': t('edgesCrossed') },
        listed.map(term),
      ),
    pulseDrawing(scene, graph, crossed, trapped),
  ];
}

/** @param {Scene} scene @param {{ graph?: number }} move */
export function askToFlood(scene, move) {
  const { graph = 0 } = move;
  return openDialog(inGraph(scene.match, t('flood'), graph), (close) => {
    const firing = scene.advice().firings?.find((each) => (each.move.graph ?? 0) === graph);
    return [
      firing && forecast(scene, graph, firing),
      fireOrCancel(scene, Boolean(firing) && move, close),
    ];
  });
}
