// Each game's position as drawings that take whatever room a frame has.

import { loadGeometry } from '../boards/geometry.js';
import { edgeKeys, graphDrawing } from '../boards/graph.js';
import { slimetrailBoard } from '../boards/slimetrail.js';
import { h, memo } from '../core/dom.js';
import { litEdges, wornEdges } from '../match/graphomic/highlights.js';
import { scoreOf } from '../match/graphomic/standing.js';
import { t } from '../match/graphomic/strings.js';

/** @import { Child } from '../core/dom-types.js' */
/** @import { GameName, GraphomicMatch, Match, MatchEvent } from '../core/types.js' */

/**
 * @typedef {object} GamePicture
 * @property {(match: Match, recent: MatchEvent[]) => Child} picture
 * @property {(match: Match, seat: number) => Child} seatDetail
 */

/** @param {Match} first @returns {Promise<GamePicture>} */
async function slimetrail(first) {
  const geometry = await loadGeometry(first);
  return {
    picture: ({ rules, state }) => slimetrailBoard(rules, geometry, state),
    seatDetail: () => null,
  };
}

/** @param {GraphomicMatch} match @param {MatchEvent[]} recent @param {number} graph */
function drawing(match, recent, graph) {
  const scene = { match, recent, legal: [] };
  const [lit, worn] = [litEdges(scene, graph), wornEdges(scene, graph)].map(edgeKeys);
  // A clock redraws the frame each second, and laying a graph out is slow.
  return memo({
    shows: [match.version, match.state.entities, [...lit], [...worn]],
    view: () => graphDrawing(match.state, { graph, lit, worn }),
  });
}

/** @param {GraphomicMatch} match @param {MatchEvent[]} recent */
function drawings(match, recent) {
  const all = match.state.graphs.map((_, graph) => drawing(match, recent, graph));
  if (all.length === 1) return all;
  return all.map((each, graph) =>
    h('figure', {}, h('figcaption', {}, t('graphN', { n: graph + 1 })), each),
  );
}

/** @param {GraphomicMatch} match @param {number} seat */
function standing(match, seat) {
  if (match.status === 'open') return null;
  if (match.state.players[seat].resigned) return h('small', {}, t('resigned'));
  const measure = t(match.rules.points ? 'points' : 'reaches');
  return h('small', {}, `${measure} ${scoreOf(match, seat)}`);
}

/** @returns {Promise<GamePicture>} */
const graphomic = async () => ({
  picture: drawings,
  seatDetail: standing,
});

/** @type {Record<GameName, (first: Match) => Promise<GamePicture>>} */
export const GAME_PICTURES = { slimetrail, graphomic };
