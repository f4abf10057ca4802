// A position on a square board, as puzzles and the lesson play it: any free neighbour is a move.

import { gridGeometry } from '../boards/geometry.js';
import { slimetrailBoard } from '../boards/slimetrail.js';
import { t } from './strings.js';

/** @import { Puzzle, SlimetrailMove } from '../core/api-types.js' */
/** @import { Grid, SlimetrailRules } from '../core/types.js' */

/**
 * The earlier slime is drawn as crosses, so that only the moves made here are numbered.
 * @typedef {object} Position
 * @property {Grid} board
 * @property {string[][]} goals
 * @property {string[]} slime
 * @property {string} token
 * @property {number} seat Who is to move.
 */

/** @param {SlimetrailMove[]} moves */
export const cellsOf = (moves) => moves.flatMap((move) => move.to ?? []);

/** @param {Puzzle} puzzle @returns {Position} */
export function positionOf({ rules, moves, seat }) {
  const { board, goals, start } = /** @type {SlimetrailRules & { board: Grid }} */ (rules);
  return { board, goals, seat, ...stateAfter({ slime: [], token: start }, cellsOf(moves)) };
}

/** @param {Pick<Position, 'slime' | 'token'>} position @param {string[]} line */
function stateAfter({ slime, token }, line) {
  const path = [...slime, token, ...line];
  return { slime: path.slice(0, -1), token: path[path.length - 1] };
}

/** @param {string} a @param {string} b */
const areNeighbours = (a, b) =>
  a !== b && [0, 1].every((part) => Math.abs(a.charCodeAt(part) - b.charCodeAt(part)) <= 1);

/** @param {Position} position @param {string[]} line */
export function legalMoves(position, line) {
  const { token, slime } = stateAfter(position, line);
  if (position.goals.flat().includes(token)) return [];
  const names = gridGeometry(position.board).vertices.map(({ name }) => name);
  return names.filter((name) => areNeighbours(token, name) && !slime.includes(name));
}

/**
 * Why the token cannot go to a cell, if it cannot.
 * @param {Position} position @param {string[]} line @param {string} to
 */
export function obstacle(position, line, to) {
  if (legalMoves(position, line).includes(to)) return undefined;
  return t(stateAfter(position, line).slime.includes(to) ? 'isSlimed' : 'isTooFar');
}

/**
 * @param {Position} position
 * @param {string[]} line
 * @param {{ isOnTurn?: boolean, onpick?: (cell: string) => unknown }} [options]
 */
export const boardAfter = (position, line, { isOnTurn, onpick } = {}) =>
  slimetrailBoard(position, gridGeometry(position.board), stateAfter(position, line), {
    seat: position.seat,
    moves: isOnTurn ? legalMoves(position, line).map((to) => ({ to })) : [],
    onpick,
  });
