// One graph, as a matrix beside its drawing.

import { entityName } from '../../boards/entities.js';
import { edgeKeys, legibleGraph } from '../../boards/graph.js';
import { MOST_ON_A_RING } from '../../boards/ring.js';
import { classes, h, memo } from '../../core/dom.js';
import { bind, select } from '../../ui/fields.js';
import { litEdges, wornEdges } from './highlights.js';
import { matrixTable } from './matrix.js';
import { t } from './strings.js';

/** @import { Entry } from './matrix.js' */
/** @import { Choice, Scene } from './views.js' */

/** With more entities, one of them can be looked at alone. */
const MOST_AT_A_GLANCE = 6;

/** @param {Scene} scene @param {Entry} entry */
export const isBarred = ({ match, seat }, { from, to }) =>
  !match.rules.own_edges && (from === seat || to === seat);

/** @param {Scene} scene @param {Entry} entry @param {number} delta */
export const adapt = ({ play }, entry, delta) => play({ type: 'adapt', ...entry, delta });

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

/** The entity whose edges alone are drawn, if any. @param {Choice} choice @param {Scene} scene */
function focusOf({ focus }, { match: { state, result }, ownSeats, seat }) {
  const count = state.entities.length;
  if (focus !== undefined && focus < count && count > MOST_AT_A_GLANCE) return focus;
  return count > MOST_ON_A_RING ? (seat ?? result?.winners[0] ?? ownSeats[0] ?? 0) : undefined;
}

/** @param {Choice} choice @param {string[]} kinds @param {number | undefined} focus */
function focusField(choice, kinds, focus) {
  /** @type {[number | undefined, string][]} */
  const options = kinds.map((_, entity) => [
    entity,
    t('edgesOf', { name: entityName(kinds, entity) }),
  ]);
  if (kinds.length <= MOST_ON_A_RING) options.unshift([undefined, t('allEdges')]);
  return select(
    options,
    { ...bind(choice, 'focus'), value: focus },
    { 'aria-label': t('edgesDrawn') },
  );
}

/**
 * A clock redraws the page each second, and the largest graph has a thousand entries.
 * @param {Choice} choice @param {Scene} scene @param {number} graph
 */
export function pane(choice, scene, graph) {
  const { match, seat } = scene;
  const { entities, graphs, adventurers } = match.state;
  const [lit, worn] = [litEdges(scene, graph), wornEdges(scene, graph)].map(edgeKeys);
  const focus = focusOf(choice, scene);
  const position = [
    match.rules.own_edges,
    entities,
    graphs.length,
    graphs[graph],
    seat,
    [...lit],
    [...worn],
  ];
  /** @param {Entry} entry */
  function choose(entry) {
    chooseEntry(choice, entry);
    if (focus !== undefined && focus !== entry.to) choice.focus = entry.from;
  }
  /** @param {number} entity */
  function onpick(entity) {
    if (focus === undefined) pickEntity(choice, graph, entity);
    else choice.focus = entity;
  }
  const matrix = () =>
    matrixTable(match, graph, {
      lit,
      worn,
      chosen: choice.entry,
      isBarred: (entry) => isBarred(scene, entry),
      choose,
      adapt: (entry, delta) => adapt(scene, entry, delta),
    });
  const drawing = () =>
    legibleGraph(match.state, {
      graph,
      lit,
      worn,
      focus,
      chosen: focus ?? (choice.source?.graph === graph ? choice.source.entity : undefined),
      onpick: seat === undefined && focus === undefined ? undefined : onpick,
    });
  return h(
    'section',
    {
      class: classes('pane', entities.length > MOST_ON_A_RING && 'large'),
      style: { '--size': entities.length + 1 },
    },
    graphs.length > 1 && h('h3', {}, t('graphN', { n: graph + 1 })),
    memo({ shows: [position, focus === undefined || [focus], choice.entry], view: matrix }),
    h(
      'div',
      { class: 'stack tight drawing' },
      entities.length > MOST_AT_A_GLANCE && focusField(choice, entities, focus),
      memo({ shows: [position, adventurers, focus, choice.source], view: drawing }),
    ),
  );
}
