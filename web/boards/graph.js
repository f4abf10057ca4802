// Draws one Graphomic matrix as arrows between entities. Negative edges are dashed.

import { classes, h, svg } from '../core/dom.js';
import { HEAD_LENGTH, NODE_RADIUS, frameOf, polar } from './arrows.js';
import { entityClass, entityName, entitySign, signed } from './entities.js';
import { MOST_ON_A_RING, layOutRing, sketchRing } from './ring.js';
import { layOutSpotlight } from './spotlight.js';
import { t } from './strings.js';

/** @import { Layout } from './arrows.js' */
/** @typedef {{ graphs: number[][][], entities: string[], adventurers?: { at: number }[] }} State */
/** @typedef {Layout['arrows'][number]} Arrow */

/**
 * @typedef {object} Options
 * @property {number} [graph]
 * @property {Set<string>} [lit] The keys of the edges that stand out.
 * @property {Set<string>} [worn] Those that a law changed. They are drawn even at 0.
 * @property {number} [chosen] An entity that stands out.
 * @property {number} [focus] The one entity whose edges are drawn.
 * @property {boolean} [isSmall] A thumbnail has weights only while they can be read.
 * @property {(entity: number) => unknown} [onpick]
 */

const MOST_WEIGHED_IN_A_THUMBNAIL = 6;

/** @param {number} from @param {number} to */
export const edgeKey = (from, to) => `${from}-${to}`;

/** @param {number[][]} pairs */
export const edgeKeys = (pairs) => new Set(pairs.map(([from, to]) => edgeKey(from, to)));

/** @param {Arrow} arrow @param {string} look */
function shaft({ weight, line, tip }, look) {
  const end = line[line.length - 1];
  const turn = (Math.atan2(tip[1] - end[1], tip[0] - end[0]) * 180) / Math.PI;
  const points = line.map((point) => point.map((value) => value.toFixed(1))).join(' ');
  return svg(
    'g',
    { class: look },
    svg('polyline', { points, 'stroke-width': 1.5 + Math.abs(weight) / 6 }),
    svg('polygon', {
      points: `0,0 ${-HEAD_LENGTH},-5 ${-HEAD_LENGTH},5`,
      transform: `translate(${tip}) rotate(${turn})`,
    }),
  );
}

/** @param {Arrow} arrow @param {string} look */
function weightLabel({ weight, label }, look) {
  if (!label) return null;
  const { centre, width, height } = label;
  return svg(
    'g',
    { class: look, transform: `translate(${centre})` },
    svg('rect', { x: -width / 2, y: -height / 2, width, height, rx: height / 2 }),
    svg('text', {}, signed(weight)),
  );
}

/** @param {State} state @param {number} entity @param {number} outward */
function adventurersAt({ entities, adventurers = [] }, entity, outward) {
  const seats = adventurers.flatMap(({ at }, seat) => (at === entity ? [seat] : []));
  return seats.map((seat, place) => {
    const transform = `translate(${polar(outward + 1 - 0.75 * place, NODE_RADIUS + 3)})`;
    return svg(
      'g',
      { class: `adventurer ${entityClass(entities, seat)}`, transform },
      svg('rect', { x: -7.5, y: -7.5, width: 15, height: 15, rx: 4 }),
      svg('text', {}, entitySign(entities, seat)),
    );
  });
}

/** @param {State} state @param {Options} options */
function layOut({ graphs, entities }, { graph = 0, worn, focus, isSmall }) {
  const edges = graphs[graph].flatMap((row, from) =>
    row.flatMap((weight, to) =>
      weight || worn?.has(edgeKey(from, to)) ? { from, to, weight } : [],
    ),
  );
  const count = entities.length;
  if (focus !== undefined) return layOutSpotlight(focus, edges);
  const isSketch = count > (isSmall ? MOST_WEIGHED_IN_A_THUMBNAIL : MOST_ON_A_RING);
  return isSketch ? sketchRing(count, edges) : layOutRing(count, edges);
}

/** @param {State} state @param {Options} [options] */
export function graphDrawing(state, options = {}) {
  const { lit, worn, chosen, focus, onpick } = options;
  const layout = layOut(state, options);
  const { nodes, arrows } = layout;
  const { left, top, width, height } = frameOf(layout);
  /** @param {Arrow} arrow */
  const lookOf = ({ from, to, weight }) =>
    classes(
      'edge',
      weight < 0 && 'negative',
      weight === 0 && 'gone',
      lit?.has(edgeKey(from, to)) && 'lit',
      worn?.has(edgeKey(from, to)) && 'worn',
    );
  /** @param {Layout['nodes'][number]} node */
  const vertex = ({ entity, centre, outward }) =>
    svg(
      'g',
      {
        class: classes('node', entityClass(state.entities, entity), entity === chosen && 'chosen'),
        transform: `translate(${centre})`,
        onclick: onpick && (() => onpick(entity)),
      },
      svg('circle', { r: NODE_RADIUS }),
      svg('text', {}, entitySign(state.entities, entity)),
      adventurersAt(state, entity, outward),
    );
  const n = arrows.filter(({ weight }) => weight).length;

  return svg(
    'svg',
    {
      class: classes('graph-drawing', onpick && 'pickable'),
      viewBox: [left, top, width, height].join(' '),
      style: { '--width': Math.round(width) },
      role: 'img',
      'aria-label':
        focus === undefined
          ? t('graph', { n })
          : t('spotlight', { n, name: entityName(state.entities, focus) }),
    },
    arrows.map((arrow) => shaft(arrow, lookOf(arrow))),
    nodes.map(vertex),
    arrows.map((arrow) => weightLabel(arrow, lookOf(arrow))),
  );
}

/**
 * A drawing that scrolls sooner than shrink past what can be read.
 * @param {State} state @param {Options} options
 */
export const legibleGraph = (state, options) =>
  h(
    'div',
    { class: 'scroll legible', tabindex: 0, role: 'group', 'aria-label': t('drawing') },
    graphDrawing(state, options),
  );
