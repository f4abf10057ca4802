// Where a Graphomic graph's entities, arrows and weights lie, with the entities on a ring.

/** @typedef {number[]} Point */

export const NODE_RADIUS = 22;
/** How far a loop stands out from its entity's centre. */
const LOOP_REACH = 58;
const MARGIN = LOOP_REACH + 8;
/** How far along its arrow a weight may be written, best first. */
const LABEL_SHARES = [0.4, 0.6, 0.25, 0.75, 0.12];

/** @param {Point} from @param {Point} to @param {number} distance @returns {Point} */
function towards([x, y], [toX, toY], distance) {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** @param {number} angle clockwise from the top @param {number} radius @param {Point} [centre] */
export const polar = (angle, radius, [x, y] = [0, 0]) => [
  x + radius * Math.sin(angle),
  y - radius * Math.cos(angle),
];

/** Bows to one side, so that the edge back does not cover it. @param {Point} a @param {Point} b */
function arc(a, b) {
  const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
  const bow = Math.max(0.13, 26 / length);
  const bend = [(a[0] + b[0]) / 2 + (b[1] - a[1]) * bow, (a[1] + b[1]) / 2 - (b[0] - a[0]) * bow];
  const [start, tip, end] = [
    towards(a, bend, NODE_RADIUS),
    towards(b, bend, NODE_RADIUS + 2),
    towards(b, bend, NODE_RADIUS + 11),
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
  const end = polar(angle + 0.5, NODE_RADIUS + 11, node);
  const [out, back] = [-0.55, 0.55].map((turn) => polar(angle + turn, LOOP_REACH + 10, node));
  const d = `M${polar(angle - 0.5, NODE_RADIUS, node)}C${out} ${back} ${end}`;
  return {
    d,
    end,
    tip: polar(angle + 0.5, NODE_RADIUS + 2, node),
    spots: [polar(angle, LOOP_REACH - 7, node)],
  };
}

/**
 * Gives each arrow the first of its spots that no earlier weight covers.
 * @param {{ spots: Point[] }[]} arrows
 */
function placeLabels(arrows) {
  /** @type {Point[]} */
  const labels = [];
  /** @param {Point} spot */
  const isFree = ([x, y]) =>
    labels.every((other) => Math.abs(other[0] - x) > 29 || Math.abs(other[1] - y) > 19);
  for (const { spots } of arrows) labels.push(spots.find(isFree) ?? spots[0]);
  return labels;
}

/** @param {Point[]} centres */
function viewBoxAround(centres) {
  const [xs, ys] = [0, 1].map((axis) => centres.map((centre) => centre[axis]));
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return [left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top].join(' ');
}

/** @param {number[][]} matrix */
export function layOutRing(matrix) {
  const radius = Math.max(118, matrix.length * 15);
  // Two entities lie side by side.
  const firstAngle = matrix.length === 2 ? -Math.PI / 2 : 0;
  const angles = matrix.map((_, entity) => firstAngle + (2 * Math.PI * entity) / matrix.length);
  const centres = angles.map((angle) => polar(angle, radius));
  /** @param {number} from @param {number} to */
  const route = (from, to) =>
    from === to ? loop(centres[from], angles[from]) : arc(centres[from], centres[to]);
  const arrows = matrix.flatMap((row, from) =>
    row.flatMap((weight, to) => (weight ? { from, to, weight, ...route(from, to) } : [])),
  );
  const labels = placeLabels(arrows);
  return {
    angles,
    centres,
    viewBox: viewBoxAround(centres),
    edges: arrows.map((arrow, index) => ({ ...arrow, label: labels[index] })),
  };
}
