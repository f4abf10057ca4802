// A Graphomic graph with its entities on a ring. Arrows bend round the entities in their way, and
// the ring grows until every weight has a place of its own.

import {
  HEAD_LENGTH,
  NODE_RADIUS,
  between,
  distance,
  labelAt,
  loop,
  overlap,
  polar,
  route,
} from './arrows.js';

/** @import { Box, Edge, Layout, Point } from './arrows.js' */

/** Beyond this many entities, a ring is too large to read. */
export const MOST_ON_A_RING = 12;
/** Between an arrow and an entity that it passes. */
const CLEARANCE = 12;
/** How far the middles of an arrow and of the arrow back lie from the line between them. */
const LANE = 14;
const GROWTH = 1.08;

/**
 * @param {Point} a @param {Point} b
 * @param {number} bow how far its middle lies to the right, seen from `a`
 */
function arc(a, b, bow) {
  const [x, y] = between(a, b, 0.5);
  const share = (2 * bow) / distance(a, b);
  return route([a, [x - (b[1] - a[1]) * share, y + (b[0] - a[0]) * share], b]);
}

/**
 * The bow of an arrow that goes some places clockwise, and so has the ring's middle to its right.
 * @param {Point[]} centres @param {number} places
 */
function clearingBow(centres, places) {
  const passed = centres.slice(1, places);
  /** @param {number} bow */
  const isClear = (bow) =>
    arc(centres[0], centres[places], bow).line.every((point) =>
      passed.every((centre) => distance(point, centre) >= NODE_RADIUS + CLEARANCE),
    );
  let bow = -LANE;
  while (!isClear(bow)) bow += 2;
  return bow;
}

/** @param {number} count @param {Edge[]} edges @param {number} radius @returns {Layout} */
function ring(count, edges, radius) {
  // Two entities lie side by side.
  const firstAngle = count === 2 ? -Math.PI / 2 : 0;
  const nodes = Array.from({ length: count }, (_, entity) => {
    const outward = firstAngle + (2 * Math.PI * entity) / count;
    return { entity, outward, centre: polar(outward, radius) };
  });
  const centres = nodes.map(({ centre }) => centre);
  const bows = centres.slice(0, count / 2 + 1).map((_, n) => n && clearingBow(centres, n));
  /** @param {Edge} edge */
  function routeOf({ from, to, weight }) {
    if (from === to) return loop(centres[from], nodes[from].outward, weight);
    const places = (to - from + count) % count;
    const isClockwise = places <= count / 2;
    const span = isClockwise ? places : count - places;
    const hasPartner = edges.some((other) => other.from === to && other.to === from);
    // Of a pair, the one that goes anticlockwise takes the inner lane. Alone, one that crosses the
    // ring is as straight as it can be.
    const alone = span > 1 ? Math.max(bows[span], 0) : bows[span];
    const inward = hasPartner ? bows[span] + (isClockwise ? 0 : 2 * LANE) : alone;
    return arc(centres[from], centres[to], isClockwise ? inward : -inward);
  }
  return { nodes, arrows: edges.map((edge) => ({ ...edge, ...routeOf(edge) })) };
}

/** @param {Box} box @param {Point} point */
const gap = ({ centre, width, height }, [x, y]) =>
  Math.hypot(
    Math.max(Math.abs(x - centre[0]) - width / 2, 0),
    Math.max(Math.abs(y - centre[1]) - height / 2, 0),
  );

/**
 * Writes each weight on its arrow, clear of entities, heads and other weights, and where the fewest
 * other arrows pass. Says whether all found a place.
 * @param {Layout} layout
 */
function placeLabels({ nodes, arrows }) {
  const taken = arrows.flatMap(({ label }) => label ?? []);
  const heads = arrows.map(({ line, tip }) => between(line[line.length - 1], tip, 0.5));
  /** @param {Box} box */
  const isFree = (box) =>
    !taken.some((other) => overlap(box, other)) &&
    nodes.every(({ centre }) => gap(box, centre) > NODE_RADIUS) &&
    heads.every((head) => gap(box, head) > HEAD_LENGTH / 4);
  /** @param {Box} box */
  function arrowsUnder({ centre: [x, y], width, height }) {
    /** @param {Point} point */
    const isUnder = (point) =>
      Math.abs(point[0] - x) < width / 2 + 2 && Math.abs(point[1] - y) < height / 2 + 2;
    return arrows.filter(({ line }) => line.some(isUnder)).length;
  }
  /** A weight that hugs an entity seems to be that entity's. @param {Box} box */
  const crowding = (box) =>
    nodes.some(({ centre }) => gap(box, centre) < NODE_RADIUS + 6) ? 0.3 : 0;
  /** @param {Layout['arrows'][number]} arrow */
  const span = ({ line, tip }) => distance(line[0], tip);

  // A short arrow has the fewest places to choose from.
  for (const arrow of arrows.filter(({ label }) => !label).sort((a, b) => span(a) - span(b))) {
    const places = arrow.line
      .map((point, step) => ({
        box: labelAt(point, arrow.weight),
        along: step / arrow.line.length,
      }))
      .filter(({ box }) => isFree(box))
      .map(({ box, along }) => ({
        box,
        cost: arrowsUnder(box) + crowding(box) + Math.abs(along - 0.45),
      }));
    if (!places.length) return false;
    arrow.label = places.reduce((best, place) => (place.cost < best.cost ? place : best)).box;
    taken.push(arrow.label);
  }
  return true;
}

/** Up to about 12 entities fit a phone. @param {number} count of entities */
const leastRadius = (count) => Math.max(62, Math.min(18 + 15 * count, 130), 12.5 * count);

/** @param {number} count of entities @param {Edge[]} edges */
export function layOutRing(count, edges) {
  for (let radius = leastRadius(count); ; radius *= GROWTH) {
    const layout = ring(count, edges, radius);
    if (placeLabels(layout)) return layout;
  }
}

/** With no weights, for a thumbnail. @param {number} count @param {Edge[]} edges @returns {Layout} */
export function sketchRing(count, edges) {
  const { nodes, arrows } = ring(count, edges, leastRadius(count));
  return { nodes, arrows: arrows.map((arrow) => ({ ...arrow, label: undefined })) };
}
