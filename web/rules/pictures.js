// Small positions that illustrate the rules.

import { gridGeometry } from '../boards/geometry.js';
import { edgeKeys, graphDrawing } from '../boards/graph.js';
import { slimetrailBoard } from '../boards/slimetrail.js';

/**
 * @param {number} side
 * @param {string} corner
 * @param {string} path the cells that the token has stood on
 * @param {string[]} [hints]
 */
export function slimetrailPicture(side, corner, path, hints = []) {
  const board = { type: /** @type {const} */ ('square'), width: side, height: side };
  const cells = path.split(' ');
  const state = { token: cells[cells.length - 1], slime: cells.slice(0, -1) };
  const rules = { board, goals: [['a1'], [corner]], slime: [] };
  return slimetrailBoard(rules, gridGeometry(board), state, {
    isSmall: true,
    moves: hints.map((to) => ({ to })),
  });
}

/** @param {number[][]} matrix @param {number[][]} [lit] */
export const graphomicPicture = (matrix, lit = []) =>
  graphDrawing({ graphs: [matrix], entities: matrix.map(() => 'player') }, { lit: edgeKeys(lit) });
