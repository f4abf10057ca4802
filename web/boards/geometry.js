import { api } from '../core/api.js';
import { fitted } from './lettering.js';

/** @import { Geometry, Graph, Grid, Match, SlimetrailRules } from '../core/types.js' */

/** A board's room, as height over width. On a phone, height is cheap: the page scrolls anyway. */
const [UPRIGHT_ROOM, LEVEL_ROOM] = [4, 0.8];
/** What a phone's page puts round a board, and a cell's least width, as `boards.css` has it. */
const [FRAME_PX, LEAST_CELL_PX] = [66, 44];

/** @param {number} file @param {number} rank */
export const cellName = (file, rank) => String.fromCharCode(97 + file) + (rank + 1);

/**
 * A grid is drawn as tiles, so it needs no edges and no request.
 * @param {Grid} grid
 * @returns {Geometry}
 */
export function gridGeometry({ type, width, height }) {
  const vertices = Array.from({ length: width * height }, (_, index) => {
    const [file, rank] = [Math.floor(index / height), index % height];
    return {
      name: cellName(file, rank),
      ...(type === 'hex'
        ? { x: file - rank / 2, y: (rank * Math.sqrt(3)) / 2 }
        : { x: file, y: rank }),
    };
  });
  return { vertices, edges: [] };
}

/**
 * A graph that came with positions keeps the way up that its author chose.
 * @param {Geometry} geometry as the server lays it out @param {Graph} board
 * @returns {Geometry}
 */
function fittedToScreen({ vertices, edges }, { positions }) {
  const isPlaced = Object.keys(positions ?? {}).length > 0;
  const shape = innerWidth < innerHeight ? UPRIGHT_ROOM : LEVEL_ROOM;
  const columns = (innerWidth - FRAME_PX) / LEAST_CELL_PX;
  return { edges, vertices: fitted(vertices, isPlaced ? undefined : { shape, columns }) };
}

/** For a graph that is in no match yet. @param {Graph} board */
export const graphGeometry = async (board) =>
  fittedToScreen(await api.post('/boards', board), board);

/** @param {Match<SlimetrailRules>} match @returns {Promise<Geometry>} */
export async function loadGeometry({ id, rules: { board } }) {
  return board.type === 'graph'
    ? fittedToScreen(await api.get(`/matches/${id}/board`), board)
    : gridGeometry(board);
}
