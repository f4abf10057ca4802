// Draws one Graphomic matrix as arrows between entities. Negative edges are dashed.

import { classes, svg } from '../core/dom.js';
import { entityClass, entitySign, signed } from './entities.js';
import { NODE_RADIUS, layOutRing, polar } from './ring.js';
import { t } from './strings.js';

/** @import { GraphomicState } from '../core/types.js' */
/** @typedef {Pick<GraphomicState, 'graphs' | 'entities' | 'adventurers'>} State */
/** @typedef {ReturnType<typeof layOutRing>['edges'][number]} Edge */

/**
 * @typedef {object} Options
 * @property {number} [graph]
 * @property {Set<string>} [lit] The keys of the edges that stand out.
 * @property {number} [chosen] An entity that stands out.
 * @property {(entity: number) => unknown} [onpick]
 */

/** @param {number} from @param {number} to */
export const edgeKey = (from, to) => `${from}-${to}`;

/** @param {Edge} edge @param {string} look */
function arrow({ weight, d, tip, end }, look) {
  const turn = (Math.atan2(tip[1] - end[1], tip[0] - end[0]) * 180) / Math.PI;
  const transform = `translate(${tip}) rotate(${turn})`;
  return svg(
    'g',
    { class: look },
    svg('path', { d, 'stroke-width': 1.8 + Math.abs(weight) / 4 }),
    svg('polygon', { points: '0,0 -12,-6 -12,6', transform }),
  );
}

/** @param {Edge} edge @param {string} look */
const weightLabel = ({ weight, label }, look) =>
  svg(
    'g',
    { class: look, transform: `translate(${label})` },
    svg('rect', { x: -14, y: -9, width: 28, height: 18, rx: 9 }),
    svg('text', {}, signed(weight)),
  );

/** @param {State} state @param {number} entity @param {number} angle */
function adventurersAt({ entities, adventurers = [] }, entity, angle) {
  const seats = adventurers.flatMap(({ at }, seat) => (at === entity ? [seat] : []));
  return seats.map((seat, place) => {
    const transform = `translate(${polar(angle + 1.1 + 0.75 * place, NODE_RADIUS + 4)})`;
    return svg(
      'g',
      { class: `adventurer ${entityClass(entities, seat)}`, transform },
      svg('rect', { x: -8, y: -8, width: 16, height: 16, rx: 4 }),
      svg('text', {}, entitySign(entities, seat)),
    );
  });
}

/** @param {State} state @param {Options} [options] */
export function graphDrawing(state, { graph = 0, lit, chosen, onpick } = {}) {
  const { angles, centres, edges, viewBox } = layOutRing(state.graphs[graph]);
  /** @param {Edge} edge */
  const lookOf = ({ from, to, weight }) =>
    classes('edge', weight < 0 && 'negative', lit?.has(edgeKey(from, to)) && 'lit');
  /** @param {number[]} centre @param {number} entity */
  const node = (centre, entity) =>
    svg(
      'g',
      {
        class: classes('node', entityClass(state.entities, entity), entity === chosen && 'chosen'),
        transform: `translate(${centre})`,
        onclick: onpick && (() => onpick(entity)),
      },
      svg('circle', { r: NODE_RADIUS }),
      svg('text', {}, entitySign(state.entities, entity)),
      adventurersAt(state, entity, angles[entity]),
    );

  return svg(
    'svg',
    {
      class: classes('graph-drawing', onpick && 'pickable'),
      viewBox,
      role: 'img',
      'aria-label': t('graph', { n: edges.length }),
    },
    edges.map((edge) => arrow(edge, lookOf(edge))),
    edges.map((edge) => weightLabel(edge, lookOf(edge))),
    centres.map(node),
  );
}
