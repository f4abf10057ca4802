// One entity of a Graphomic graph with its own edges: those that enter it on the left, and those
// that leave it on the right. It is as narrow as a phone, however many entities there are.

import { HEAD_LENGTH, NODE_RADIUS, curve, labelAt, loop } from './arrows.js';

/** @import { Edge, Layout, Point } from './arrows.js' */

const COLUMN = 140;
const ROW = 44;
/** Where an arrow stops being level with its neighbour, and where its weight stands before that. */
const [TURN, WEIGHT] = [80, 94];

/**
 * Level beside the neighbour, so that it passes none of the others in that column.
 * @param {Edge} edge @param {Point} neighbour
 */
function spoke(edge, [x, y]) {
  const side = Math.sign(x);
  const bend = [
    [side * (NODE_RADIUS + HEAD_LENGTH), 0],
    [side * 56, 0],
    [side * 50, y],
    [side * TURN, y],
  ];
  const [hub, rim] = [side * NODE_RADIUS, x - side * NODE_RADIUS];
  const arrow =
    side > 0
      ? { line: [[hub, 0], ...curve(bend), [rim - HEAD_LENGTH, y]], tip: [rim - 1, y] }
      : { line: [[rim, y], ...curve(bend).reverse()], tip: [hub - 1, 0] };
  return { ...edge, ...arrow, label: labelAt([side * WEIGHT, y], edge.weight) };
}

/** @param {number} entity @param {Edge[]} edges of the whole graph @returns {Layout} */
export function layOutSpotlight(entity, edges) {
  /** @type {Layout} */
  const layout = { nodes: [{ entity, centre: [0, 0], outward: Math.PI - 1.2 }], arrows: [] };
  const own = edges.find(({ from, to }) => from === entity && to === entity);
  if (own) layout.arrows.push({ ...own, ...loop([0, 0], 0, own.weight) });
  const entering = edges.filter((edge) => edge !== own && edge.to === entity);
  const leaving = edges.filter((edge) => edge !== own && edge.from === entity);
  for (const column of [entering, leaving]) {
    const side = column === leaving ? 1 : -1;
    column.forEach((edge, row) => {
      const centre = [side * COLUMN, (row - (column.length - 1) / 2) * ROW];
      layout.nodes.push({
        entity: side > 0 ? edge.to : edge.from,
        centre,
        outward: side * 1.6 - 1,
      });
      layout.arrows.push(spoke(edge, centre));
    });
  }
  return layout;
}
