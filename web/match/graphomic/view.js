// Each graph as a matrix beside its drawing, with the controls for the seat that can act.

import { entityName } from '../../boards/entities.js';
import { edgeKey, graphDrawing } from '../../boards/graph.js';
import { fill, h, useStyles } from '../../core/dom.js';
import { button } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { matrixTable } from './matrix.js';
import { itemList, otherMoves } from './other-moves.js';
import { reachable } from './reach.js';
import { judgement, rulesInForce, seatDetail, witnessList } from './summary.js';

/** @import { GraphomicMatch } from '../../core/types.js' */
/** @import { Controls, Scene, View } from '../types.js' */
/** @import { Entry } from './matrix.js' */

const HEAVIEST = 10;

/** @param {number[]} walk */
const edgesOf = (walk) => walk.slice(1).map((to, index) => [walk[index], to]);

/** What a choice in a dialog rests on: the phase, and the edges within the seat's reach. @param {Scene<GraphomicMatch>} scene */
const footing = ({ seat, match: { state } }) =>
  seat !== undefined && [seat, state.phase, state.graphs.map((matrix) => reachable(matrix, seat).map((entity) => matrix[entity]))].join();

/** The winning paths, or else what the last move touched. @param {Scene<GraphomicMatch>} scene @param {number} graph */
function litEdges({ match, event }, graph) {
  const { witnesses = [] } = match.state;
  const move = event?.move;
  const touched = { adapt: [[move?.from, move?.to]], weaken: [[event?.seat, move?.to]], fire: move?.edges }[String(move?.type)] ?? [];
  /** @type {number[][]} */
  const edges = witnesses.length
    ? witnesses.filter((witness) => witness.graph === graph).flatMap(({ path, cycle }) => [...edgesOf(path), ...edgesOf(cycle?.entities ?? [])])
    : (move?.graph ?? 0) === graph ? touched : [];
  return new Set(edges.map(([from, to]) => edgeKey(from, to)));
}

/** @param {GraphomicMatch} first @param {Controls} controls @returns {Promise<View>} */
export async function graphomicView(first, { play }) {
  await useStyles('match/graphomic/graphomic.css');
  const { entities } = first.state;
  /** @type {Scene<GraphomicMatch>} */
  let scene = { match: first, legal: [] };
  /** @type {Entry | undefined} */
  let chosen;
  /** The first of two clicks on a drawing. @type {{ graph: number, entity: number } | undefined} */
  let source;
  let outdated = new AbortController();
  // These outlive a redraw, so that a wide matrix stays scrolled.
  const panes = first.state.graphs.map(() => ({ table: h('div', { class: 'scroll' }), bar: h('div', { class: 'adapt-bar' }), picture: h('div') }));
  const [moves, notes] = [h('div', { class: 'stack tight' }), h('div', { class: 'stack' })];

  /** @param {Entry} entry */
  const isBarred = ({ from, to }) => !first.rules.own_edges && (from === scene.seat || to === scene.seat);
  /** @param {Entry} entry @param {number} delta */
  const adapt = (entry, delta) => play({ type: 'adapt', ...entry, delta });
  /** @param {Entry} entry */
  function choose(entry) {
    chosen = entry;
    source = undefined;
    draw();
  }
  /** @param {number} graph @param {number} entity */
  function pickEntity(graph, entity) {
    if (source?.graph === graph) return choose({ graph, from: source.entity, to: entity });
    source = { graph, entity };
    draw();
  }

  /** @param {number} graph */
  function adaptBar(graph) {
    const { seat, match } = scene;
    const entry = chosen;
    if (seat === undefined) return null;
    if (entry?.graph !== graph) return h('small', {}, t('pickEntry'));
    if (isBarred(entry)) return h('small', {}, t('ownEdge'));
    const weight = match.state.graphs[graph][entry.from][entry.to];
    /** @param {number} delta @param {string} sign @param {string} label */
    const control = (delta, sign, label) => {
      const disabled = Math.abs(weight + delta) > HEAVIEST || match.state.players[seat].weakening_owed;
      return button(sign, () => adapt(entry, delta), { class: 'primary', title: label, disabled });
    };
    return [control(-1, '−1', t('lower')), h('strong', {}, `${entityName(entities, entry.from)} → ${entityName(entities, entry.to)}`), control(1, '+1', t('raise'))];
  }

  function draw() {
    panes.forEach(({ table, bar, picture }, graph) => {
      const lit = litEdges(scene, graph);
      const onpick = scene.seat === undefined ? undefined : (/** @type {number} */ entity) => pickEntity(graph, entity);
      fill(table, matrixTable(scene.match, graph, { chosen, lit, isBarred, choose, adapt }));
      fill(bar, adaptBar(graph));
      fill(picture, graphDrawing(scene.match.state, { graph, lit, onpick, chosen: source?.graph === graph ? source.entity : undefined }));
    });
    fill(moves, otherMoves(scene, play, outdated.signal));
    fill(notes, witnessList(scene.match), itemList(scene, play, outdated.signal));
  }

  return {
    element: h('div', { class: 'stack graphomic-view', tabindex: -1 },
      panes.map(({ table, bar, picture }, graph) =>
        h('section', { class: 'pane', style: { '--size': entities.length + 1 } },
          panes.length > 1 && h('h3', {}, t('graphN', { n: graph + 1 })),
          h('div', { class: 'stack tight' }, table, bar),
          picture)),
      moves,
      notes),
    draw(next) {
      if (next.seat !== scene.seat) chosen = source = undefined;
      if (footing(next) !== footing(scene)) {
        outdated.abort();
        outdated = new AbortController();
      }
      scene = next;
      draw();
    },
    seatDetail,
    judgement,
    rules: rulesInForce(first.rules),
  };
}
