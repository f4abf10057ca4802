// What the layouts of a Graphomic graph share: sizes, curves, and the loop. Units are the drawing's.

/** @typedef {number[]} Point */
/** @typedef {{ from: number, to: number, weight: number }} Edge */
/** @typedef {{ centre: Point, width: number, height: number }} Box */

/**
 * @typedef {object} Route
 * @property {Point[]} line From the rim of one entity to the arrow's head, in short straight steps.
 * @property {Point} tip
 */

/**
 * @typedef {object} Layout
 * @property {{ entity: number, centre: Point, outward: number }[]} nodes `outward` is the angle of
 *   the side that faces away from the rest.
 * @property {(Edge & Route & { label?: Box })[]} arrows
 */

export const NODE_RADIUS = 18;
export const HEAD_LENGTH = 10;
const LOOP_REACH = 46;
const STEPS = 24;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** @param {Point} a @param {Point} b @param {number} share of the way to `b` */
export const between = (a, b, share) => a.map((start, axis) => start + (b[axis] - start) * share);

/** @param {number} angle clockwise from the top @param {number} radius @param {Point} [centre] */
export const polar = (angle, radius, [x, y] = [0, 0]) => [
  x + radius * Math.sin(angle),
  y - radius * Math.cos(angle),
];

/** @param {Point[]} controls @param {number} share @returns {Point} */
function onCurve(controls, share) {
  const fewer = controls.slice(1).map((next, index) => between(controls[index], next, share));
  return fewer.length > 1 ? onCurve(fewer, share) : fewer[0];
}

/** A Bézier curve, as the ends of its steps. @param {Point[]} controls */
export const curve = (controls) =>
  Array.from({ length: STEPS + 1 }, (_, step) => onCurve(controls, step / STEPS));

/**
 * A curve from one entity's centre to another's, cut back to their rims.
 * @param {Point[]} controls
 * @returns {Route}
 */
export function route(controls) {
  const [first, last] = [controls[0], controls[controls.length - 1]];
  /** @param {Point} centre @param {Point} toward @param {number} gap */
  const offRim = (centre, toward, gap) =>
    between(centre, toward, (NODE_RADIUS + gap) / distance(centre, toward));
  const bends = controls.slice(1, -1);
  const approach = bends[bends.length - 1];
  const cut = [offRim(first, bends[0], 0), ...bends, offRim(last, approach, HEAD_LENGTH)];
  return {
    line: curve(cut),
    tip: offRim(last, approach, 1),
  };
}

/** Where a weight is written. @param {Point} centre @param {number} weight @returns {Box} */
export const labelAt = (centre, weight) => ({
  centre,
  width: Math.abs(weight) < 10 ? 26 : 34,
  height: 18,
});

/** @param {Point} centre @param {number} angle @param {number} weight */
export const loop = (centre, angle, weight) => ({
  ...route([centre, ...[-0.6, 0.6].map((turn) => polar(angle + turn, 62, centre)), centre]),
  label: labelAt(polar(angle, LOOP_REACH + 3 * Math.abs(Math.sin(angle)), centre), weight),
});

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) =>
  2 * Math.abs(a.centre[0] - b.centre[0]) < a.width + b.width + 2 &&
  2 * Math.abs(a.centre[1] - b.centre[1]) < a.height + b.height + 2;

/** The rectangle that holds a whole layout. @param {Layout} layout */
export function frameOf({ nodes, arrows }) {
  // Adventurers stand on an entity's rim.
  const side = 2 * (NODE_RADIUS + 11);
  const boxes = [
    ...nodes.map(({ centre }) => ({ centre, width: side, height: side })),
    ...arrows.flatMap(({ line, label }) => [
      { centre: line[STEPS / 2], width: 12, height: 12 },
      ...(label ? [{ ...label, width: label.width + 4, height: label.height + 4 }] : []),
    ]),
  ];
  const left = Math.min(...boxes.map(({ centre, width }) => centre[0] - width / 2));
  const right = Math.max(...boxes.map(({ centre, width }) => centre[0] + width / 2));
  const top = Math.min(...boxes.map(({ centre, height }) => centre[1] - height / 2));
  const bottom = Math.max(...boxes.map(({ centre, height }) => centre[1] + height / 2));
  return { left, top, width: right - left, height: bottom - top };
}
