// One graph's weights as a table of buttons: arrow keys move, and + and - play.

import { entityName, signed } from '../../boards/entities.js';
import { edgeKey } from '../../boards/graph.js';
import { matrixOf, weightClass } from '../../boards/matrix.js';
import { t as boardText } from '../../boards/strings.js';
import { classes, h } from '../../core/dom.js';
import { focusOn } from '../../core/focus.js';
import { inGraph } from '../describe.js';
import { t } from './strings.js';

/** @import { GraphomicMatch } from '../../core/types.js' */
/** @typedef {{ graph: number, from: number, to: number }} Entry */

/** @type {Record<string, number[] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, number | undefined>} */
const DELTAS = { '+': 1, '=': 1, '-': -1 };

/**
 * @param {GraphomicMatch} match @param {number} graph
 * @param {{ chosen?: Entry, lit: Set<string>, worn: Set<string>, isBarred(entry: Entry): boolean,
 *   choose(entry: Entry): void, adapt(entry: Entry, delta: number): void }} options
 */
export function matrixTable(match, graph, { chosen, lit, worn, isBarred, choose, adapt }) {
  const { entities, graphs } = match.state;
  const tabStop = chosen?.graph === graph ? chosen : { from: 0, to: 0 };
  /** @param {number} from @param {number} to */
  const idOf = (from, to) => `entry-${graph}-${edgeKey(from, to)}`;

  /** @param {KeyboardEvent} event @param {Entry} entry */
  function onkeydown(event, entry) {
    const [step, delta] = [STEPS[event.key], DELTAS[event.key]];
    if ((!step && !delta) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (delta && !event.repeat) adapt(entry, delta);
    if (!step) return;
    const [from, to] = [entry.from + step[0], entry.to + step[1]].map(
      (index) => (index + entities.length) % entities.length,
    );
    choose({ graph, from, to });
    focusOn(idOf(from, to));
  }

  return matrixOf(inGraph(match, boardText('matrix'), graph), entities, (from, to) => {
    const entry = { graph, from, to };
    const weight = graphs[graph][from][to];
    const isTabStop = tabStop.from === from && tabStop.to === to;
    return h(
      'button',
      {
        type: 'button',
        class: classes(
          'entry',
          weightClass(weight),
          lit.has(edgeKey(from, to)) && 'lit',
          worn.has(edgeKey(from, to)) && 'worn',
          isBarred(entry) && 'barred',
        ),
        tabindex: isTabStop ? 0 : -1,
        id: idOf(from, to),
        'aria-pressed': isTabStop && tabStop === chosen,
        'aria-label': t('entry', {
          from: entityName(entities, from),
          to: entityName(entities, to),
          weight: signed(weight),
        }),
        onclick: () => choose(entry),
        onkeydown: (event) => onkeydown(event, entry),
      },
      signed(weight),
    );
  });
}
