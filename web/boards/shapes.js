// The shapes of a Slimetrail board, and where its vertices lie in the drawing.

import { svg } from '../core/dom.js';
import { LINE_HEIGHT, NAME_SIZE, VERTEX_RADIUS, nameLines, reachOf } from './lettering.js';

/** @import { Geometry } from '../core/types.js' */
/** @typedef {ReturnType<typeof layOut>} Layout */

/** The distance between neighbouring cells. */
const UNIT = 100;
const MARGIN = 56;
const LETTERED_MARGIN = 86;
const HEXAGON = [0, 1, 2, 3, 4, 5]
  .map((corner) => [54 * Math.sin((corner * Math.PI) / 3), 54 * Math.cos((corner * Math.PI) / 3)])
  .join(' ');

/**
 * How far the drawing reaches from a vertex: left, up, right and down.
 * @param {string} type of board @param {string} name @param {boolean} isSmall
 */
function marginsOf(type, name, isSmall) {
  if (isSmall) return [MARGIN, MARGIN, MARGIN, MARGIN];
  if (type !== 'graph') return [LETTERED_MARGIN, MARGIN, MARGIN, LETTERED_MARGIN];
  const { side, down } = reachOf(name);
  return [side, VERTEX_RADIUS, side, down].map((reach) => reach * UNIT + 8);
}

/** @param {string} type of board @param {Geometry} geometry @param {boolean} isSmall */
export function layOut(type, { vertices }, isSmall = false) {
  const points = new Map(vertices.map(({ name, x, y }) => [name, [x * UNIT, -y * UNIT]]));
  const boxes = [...points].map(([name, [x, y]]) => {
    const [left, up, right, down] = marginsOf(type, name, isSmall);
    return [x - left, y - up, x + right, y + down];
  });
  const [left, top] = [0, 1].map((side) => Math.min(...boxes.map((box) => box[side])));
  const [right, bottom] = [2, 3].map((side) => Math.max(...boxes.map((box) => box[side])));
  const [width, height] = [right - left, bottom - top];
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
  if (type === 'graph') return svg('circle', { class: 'tile', r: VERTEX_RADIUS * UNIT });
  if (type === 'hex') return svg('polygon', { class: 'tile', points: HEXAGON });
  return svg('rect', { class: 'tile', x: -47, y: -47, width: 94, height: 94, rx: 13 });
}

/** Under a graph's vertex. @param {Layout} layout @param {string} name */
export const vertexName = ({ transform }, name) =>
  svg(
    'text',
    { class: 'vertex-name', transform: transform(name), 'font-size': NAME_SIZE * UNIT },
    nameLines(name).map((line, index) =>
      svg('tspan', { x: 0, y: (VERTEX_RADIUS + (index + 0.5) * LINE_HEIGHT) * UNIT }, line),
    ),
  );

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
