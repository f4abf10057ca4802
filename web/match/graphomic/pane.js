// One graph as a matrix beside its drawing, with the buttons that adapt an entry.

import { entityName } from '../../boards/entities.js';
import { edgeKey, graphDrawing } from '../../boards/graph.js';
import { h, memo } from '../../core/dom.js';
import { button } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { matrixTable } from './matrix.js';

/** @import { MatchEvent } from '../../core/types.js' */
/** @import { Entry } from './matrix.js' */
/** @import { Choice, Scene } from './views.js' */

const HEAVIEST = 10;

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
 * The winning paths, or else what the last move touched.
 * @param {Scene} scene
 * @param {number} graph
 */
function litEdges({ match, event }, graph) {
  const { witnesses = [] } = match.state;
  const winning = witnesses
    .filter((witness) => witness.graph === graph)
    .flatMap(({ path, cycle }) => [...edgesOf(path), ...edgesOf(cycle?.entities ?? [])]);
  const edges = witnesses.length ? winning : edgesTouched(event, graph);
  return new Set(edges.map(([from, to]) => edgeKey(from, to)));
}

/** @param {Scene} scene @param {Entry} entry */
const isBarred = ({ match, seat }, { from, to }) =>
  !match.rules.own_edges && (from === seat || to === seat);

/** @param {Scene} scene @param {Entry} entry @param {number} delta */
const adapt = ({ play }, entry, delta) => play({ type: 'adapt', ...entry, delta });

/** @param {Choice} choice @param {Entry} entry */
function chooseEntry(choice, entry) {
  choice.entry = entry;
  choice.source = undefined;
}

/** @param {Choice} choice @param {number} graph @param {number} entity */
function pickEntity(choice, graph, entity) {
  if (choice.source?.graph === graph)
    chooseEntry(choice, { graph, from: choice.source.entity, to: entity });
  else choice.source = { graph, entity };
}

/** @param {Choice} choice @param {Scene} scene @param {number} graph */
function adaptBar({ entry }, scene, graph) {
  const {
    seat,
    match: { state },
  } = scene;
  if (seat === undefined) return null;
  if (entry?.graph !== graph) return h('small', {}, t('pickEntry'));
  if (isBarred(scene, entry)) return h('small', {}, t('ownEdge'));
  const weight = state.graphs[graph][entry.from][entry.to];
  /** @param {number} delta @param {string} label @param {string} title */
  const control = (delta, label, title) => {
    const disabled = Math.abs(weight + delta) > HEAVIEST || state.players[seat].weakening_owed;
    return button(label, () => adapt(scene, entry, delta), { class: 'primary', title, disabled });
  };
  const ends = [entry.from, entry.to].map((entity) => entityName(state.entities, entity));
  return [
    control(-1, '−1', t('lower')),
    h('strong', {}, ends.join(' → ')),
    control(1, '+1', t('raise')),
  ];
}

/**
 * A clock redraws the page each second, and the largest graph has a thousand entries.
 * @param {Choice} choice @param {Scene} scene @param {number} graph
 */
export function pane(choice, scene, graph) {
  const { match, seat } = scene;
  const lit = litEdges(scene, graph);
  const position = [match.rules, match.state, seat, [...lit]];
  const matrix = () =>
    matrixTable(match, graph, {
      lit,
      chosen: choice.entry,
      isBarred: (entry) => isBarred(scene, entry),
      choose: (entry) => chooseEntry(choice, entry),
      adapt: (entry, delta) => adapt(scene, entry, delta),
    });
  const drawing = () =>
    graphDrawing(match.state, {
      graph,
      lit,
      chosen: choice.source?.graph === graph ? choice.source.entity : undefined,
      onpick: seat === undefined ? undefined : (entity) => pickEntity(choice, graph, entity),
    });
  return h(
    'section',
    { class: 'pane', style: { '--size': match.state.entities.length + 1 } },
    match.state.graphs.length > 1 && h('h3', {}, t('graphN', { n: graph + 1 })),
    h(
      'div',
      { class: 'stack tight' },
      h('div', { class: 'scroll' }, memo({ shows: [position, choice.entry], view: matrix })),
      h('div', { class: 'adapt-bar' }, adaptBar(choice, scene, graph)),
    ),
    h('div', {}, memo({ shows: [position, choice.source], view: drawing })),
  );
}
