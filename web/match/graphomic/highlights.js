// The edges that stand out in a graph.

/** @import { MatchEvent } from '../../core/types.js' */
/** @typedef {Pick<import('./views.js').Scene, 'match' | 'recent' | 'legal' | 'seat'>} Scene */

/** @param {number[]} walk */
const edgesOf = (walk) => walk.slice(1).map((to, index) => [walk[index], to]);

/** @param {MatchEvent | undefined} event @param {number} graph @returns {number[][]} */
function edgesTouched(event, graph) {
  if (!event?.move || (event.move.graph ?? 0) !== graph) return [];
  const { type, from, to, edges } = event.move;
  if (type === 'adapt') return [[from, to]];
  return type === 'weaken' ? [[event.seat, to]] : (edges ?? []);
}

/**
 * The winning paths, the edges of which one must be weakened, or else what the last move touched.
 * @param {Scene} scene
 * @param {number} graph
 */
export function litEdges({ match, recent, legal, seat }, graph) {
  const { witnesses = [] } = match.state;
  if (witnesses.length)
    return witnesses
      .filter((witness) => witness.graph === graph)
      .flatMap(({ path, cycle }) => [...edgesOf(path), ...edgesOf(cycle?.entities ?? [])]);
  const weakenings = legal.filter(({ type }) => type === 'weaken');
  if (!weakenings.length) return edgesTouched(recent.at(-1), graph);
  return weakenings.filter((move) => (move.graph ?? 0) === graph).map(({ to }) => [seat, to]);
}

/** Those that a law has just changed. @param {Scene} scene @param {number} graph */
export const wornEdges = ({ recent }, graph) =>
  recent
    .flatMap(({ effects }) => effects ?? [])
    .flatMap((effect) =>
      effect.type === 'law_applied' && effect.graph === graph ? effect.edges : [],
    )
    .map(({ from, to }) => [from, to]);
