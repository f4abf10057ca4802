// Draws one Graphomic matrix as arrows between entities on a ring. Negative edges are dashed.

import { classes, svg } from '../core/dom.js';
import { entityClass, entitySign, signed } from './entities.js';
import { t } from './strings.js';

/** @import { GraphomicState } from '../core/types.js' */
/** @typedef {number[]} Point */

const NODE = 22;
const LOOP = 58;
/** How far along its arrow a weight may be written, best first. */
const LABEL_SHARES = [0.4, 0.6, 0.25, 0.75, 0.12];

/** @param {Point} from @param {Point} to @param {number} distance @returns {Point} */
function towards([x, y], [toX, toY], distance) {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** @param {number} angle clockwise from the top @param {number} radius @param {Point} [centre] */
const polar = (angle, radius, [x, y] = [0, 0]) => [
  x + radius * Math.sin(angle),
  y - radius * Math.cos(angle),
];

/** Bows to one side, so that the edge back does not cover it. @param {Point} a @param {Point} b */
function arc(a, b) {
  const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
  const bow = Math.max(0.13, 26 / length);
  const bend = [(a[0] + b[0]) / 2 + (b[1] - a[1]) * bow, (a[1] + b[1]) / 2 - (b[0] - a[0]) * bow];
  const [start, tip, end] = [
    towards(a, bend, NODE),
    towards(b, bend, NODE + 2),
    towards(b, bend, NODE + 11),
  ];
  const spots = LABEL_SHARES.map((s) =>
    [0, 1].map(
      (axis) => (1 - s) ** 2 * start[axis] + 2 * s * (1 - s) * bend[axis] + s ** 2 * end[axis],
    ),
  );
  return { d: `M${start}Q${bend} ${end}`, tip, end, spots };
}

/** @param {Point} node @param {number} angle */
function loop(node, angle) {
  const end = polar(angle + 0.5, NODE + 11, node);
  const d = `M${polar(angle - 0.5, NODE, node)}C${polar(angle - 0.55, LOOP + 10, node)} ${polar(angle + 0.55, LOOP + 10, node)} ${end}`;
  return { d, end, tip: polar(angle + 0.5, NODE + 2, node), spots: [polar(angle, LOOP - 7, node)] };
}

/** @param {number} from @param {number} to */
export const edgeKey = (from, to) => `${from}-${to}`;

/**
 * @param {Pick<GraphomicState, 'graphs' | 'entities' | 'adventurers'>} state
 * @param {{ graph?: number, lit?: Set<string>, chosen?: number, onpick?: (entity: number) => unknown }} [options]
 *   `lit` holds the keys of edges to stand out
 */
export function graphDrawing(
  { graphs, entities, adventurers = [] },
  { graph = 0, lit, chosen, onpick } = {},
) {
  const radius = Math.max(118, entities.length * 15);
  const angles = entities.map(
    (_, entity) =>
      (2 * Math.PI * entity) / entities.length - (entities.length === 2 ? Math.PI / 2 : 0),
  );
  const nodes = angles.map((angle) => polar(angle, radius));
  const edges = graphs[graph].flatMap((row, from) =>
    row.flatMap((weight, to) => {
      if (weight === 0) return [];
      const look = classes('edge', weight < 0 && 'negative', lit?.has(edgeKey(from, to)) && 'lit');
      return [
        {
          weight,
          look,
          ...(from === to ? loop(nodes[from], angles[from]) : arc(nodes[from], nodes[to])),
        },
      ];
    }),
  );

  /** @type {Point[]} */
  const labels = [];
  for (const { spots } of edges) {
    labels.push(
      spots.find(([x, y]) =>
        labels.every((other) => Math.abs(other[0] - x) > 29 || Math.abs(other[1] - y) > 19),
      ) ?? spots[0],
    );
  }

  /** @param {number} entity */
  const visitors = (entity) =>
    adventurers
      .flatMap(({ at }, seat) => (at === entity ? [seat] : []))
      .map((seat, place) =>
        svg(
          'g',
          {
            class: `adventurer ${entityClass(entities, seat)}`,
            transform: `translate(${polar(angles[entity] + 1.1 + 0.75 * place, NODE + 4)})`,
          },
          svg('rect', { x: -8, y: -8, width: 16, height: 16, rx: 4 }),
          svg('text', {}, entitySign(entities, seat)),
        ),
      );

  const [xs, ys] = [0, 1].map((axis) => nodes.map((node) => node[axis]));
  const [left, top] = [Math.min(...xs) - LOOP - 8, Math.min(...ys) - LOOP - 8];
  const box = [left, top, Math.max(...xs) + LOOP + 8 - left, Math.max(...ys) + LOOP + 8 - top];
  return svg(
    'svg',
    {
      class: classes('graph-drawing', onpick && 'pickable'),
      viewBox: box.join(' '),
      role: 'img',
      'aria-label': t('graph', { n: edges.length }),
    },
    edges.map(({ look, weight, d, tip, end }) => {
      const turn = (Math.atan2(tip[1] - end[1], tip[0] - end[0]) * 180) / Math.PI;
      return svg(
        'g',
        { class: look },
        svg('path', { d, 'stroke-width': 1.8 + Math.abs(weight) / 4 }),
        svg('polygon', {
          points: '0,0 -12,-6 -12,6',
          transform: `translate(${tip}) rotate(${turn})`,
        }),
      );
    }),
    edges.map(({ look, weight }, index) =>
      svg(
        'g',
        { class: look, transform: `translate(${labels[index]})` },
        svg('rect', { x: -14, y: -9, width: 28, height: 18, rx: 9 }),
        svg('text', {}, signed(weight)),
      ),
    ),
    nodes.map((node, entity) =>
      svg(
        'g',
        {
          class: classes('node', entityClass(entities, entity), entity === chosen && 'chosen'),
          transform: `translate(${node})`,
          onclick: onpick && (() => onpick(entity)),
        },
        svg('circle', { r: NODE }),
        svg('text', {}, entitySign(entities, entity)),
        visitors(entity),
      ),
    ),
  );
}
