import { api } from '../core/api.js';

/** @import { Geometry, Grid, Match, SlimetrailRules } from '../core/types.js' */

const WIDEST_GRAPH = 24;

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
 * Positions come in any unit. Rescales them so that the closest vertices have room for their names.
 * @param {Geometry} geometry
 */
function spaced({ vertices, edges }) {
  const [xs, ys] = [vertices.map(({ x }) => x), vertices.map(({ y }) => y)];
  const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
  const extent = Math.max(Math.max(...xs) - left, Math.max(...ys) - bottom) || 1;
  const closest = Math.min(
    ...vertices.map((a) =>
      Math.min(...vertices.map((b) => Math.hypot(a.x - b.x, a.y - b.y) || extent)),
    ),
  );
  const scale = Math.min(
    1.5 / closest,
    Math.max(WIDEST_GRAPH, 2 * Math.sqrt(vertices.length)) / extent,
  );
  return {
    edges,
    vertices: vertices.map(({ name, x, y }) => ({
      name,
      x: (x - left) * scale,
      y: (y - bottom) * scale,
    })),
  };
}

/** @param {Match<SlimetrailRules>} match @returns {Promise<Geometry>} */
export async function loadGeometry({ id, rules: { board } }) {
  return board.type === 'graph'
    ? spaced(await api.get(`/matches/${id}/board`))
    : gridGeometry(board);
}
