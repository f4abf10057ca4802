// The shapes of a Slimetrail board, and where its vertices lie in the drawing.

import { svg } from '../core/dom.js';

/** @import { Geometry } from '../core/types.js' */
/** @typedef {ReturnType<typeof layOut>} Layout */

/** The distance between neighbouring cells. */
const UNIT = 100;
const MARGIN = 56;
const LETTERED_MARGIN = 86;
const HEXAGON = [0, 1, 2, 3, 4, 5]
  .map((corner) => [54 * Math.sin((corner * Math.PI) / 3), 54 * Math.cos((corner * Math.PI) / 3)])
  .join(' ');

/** @param {string} type of board @param {Geometry} geometry @param {boolean} isSmall */
export function layOut(type, { vertices }, isSmall = false) {
  const points = new Map(vertices.map(({ name, x, y }) => [name, [x * UNIT, -y * UNIT]]));
  const [xs, ys] = [0, 1].map((axis) => [...points.values()].map((point) => point[axis]));
  const margin = isSmall ? MARGIN : LETTERED_MARGIN;
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - MARGIN];
  const width = Math.max(...xs) + (type === 'graph' ? margin : MARGIN) - left;
  const height = Math.max(...ys) + margin - top;
  /** @param {string} name */
  const at = (name) => points.get(name) ?? [0, 0];
  return {
    type,
    viewBox: [left, top, width, height].join(' '),
    columns: width / UNIT,
    rows: height / UNIT,
    at,
    /** @param {string} name */
    transform: (name) => `translate(${at(name)})`,
    /** How far across the board a vertex lies, from 0 to 1. @param {string} name */
    across: (name) => (at(name)[0] - left) / width,
  };
}

/** @param {string} type of board */
export function tile(type) {
  if (type === 'graph') return svg('circle', { class: 'tile', r: 44 });
  if (type === 'hex') return svg('polygon', { class: 'tile', points: HEXAGON });
  return svg('rect', { class: 'tile', x: -47, y: -47, width: 94, height: 94, rx: 13 });
}

/**
 * Blue is a circle and Red a diamond.
 * @param {number} seat
 * @param {number} size
 * @param {string} className
 */
export function sideShape(seat, size, className) {
  if (seat === 0) return svg('circle', { class: className, r: size });
  const side = 1.74 * size;
  return svg('rect', {
    class: className,
    x: -side / 2,
    y: -side / 2,
    width: side,
    height: side,
    rx: size / 6,
    transform: 'rotate(45)',
  });
}
