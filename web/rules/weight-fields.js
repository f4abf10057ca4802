// Opening weights, typed on the matrix.

import { edgeName, entityName } from '../boards/entities.js';
import { matrixOf, weightClass } from '../boards/matrix.js';
import { classes, h, memo } from '../core/dom.js';
import { focusOn } from '../core/focus.js';
import { textInput } from '../ui/fields.js';
import { readGraphomic, weightName } from './graphomic-draft.js';
import { blocking } from './inputs.js';
import { numberIn } from './reading.js';
import { t } from './strings.js';

/** @import { Entity, TypedGraphomic } from './graphomic-draft.js' */
/** @import { Checks } from './inputs.js' */
/** @import { Faults } from './reading.js' */

/** @type {Record<string, number | undefined>} */
const ROW_STEPS = { ArrowUp: -1, ArrowDown: 1 };
const MOST_MISTAKES_NAMED = 5;

/** @param {TypedGraphomic} typed @param {Faults} mistakes @param {Entity[]} entities @param {number} graph */
function matrix({ weights, on }, mistakes, entities, graph) {
  const kinds = entities.map(({ kind }) => kind);
  /** @param {number} from @param {number} to */
  const nameAt = (from, to) => weightName(graph, entities[from].id, entities[to].id);
  /** @param {number} from @param {number} to */
  const idAt = (from, to) => `weight-${graph}-${from}-${to}`;

  /** Rows of numbers that fit fill the matrix from here. @param {ClipboardEvent} event @param {number} from @param {number} to */
  function paste(event, from, to) {
    const lines = event.clipboardData?.getData('text').trim().split('\n') ?? [];
    const rows = lines.map((line) => line.trim().split(/ *[,;\t] *| +/));
    const fits =
      from + rows.length <= kinds.length && rows.every((row) => to + row.length <= kinds.length);
    if (!fits || rows.flat().length < 2) return;
    event.preventDefault();
    rows.forEach((row, down) =>
      row.forEach((text, across) => (weights[nameAt(from + down, to + across)] = text)),
    );
  }
  /** @param {KeyboardEvent} event @param {number} from @param {number} to */
  function step(event, from, to) {
    const by = ROW_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    focusOn(idAt(from + by, to));
  }
  /** @param {number} from @param {number} to */
  function entry(from, to) {
    const name = nameAt(from, to);
    const value = weights[name] ?? '';
    return textInput(
      { value, set: (text) => (weights[name] = text) },
      {
        key: name,
        id: idAt(from, to),
        class: classes('entry', weightClass(numberIn(value))),
        placeholder: '0',
        autocomplete: 'off',
        'aria-label': t('weightOf', { from: entityName(kinds, from), to: entityName(kinds, to) }),
        'aria-invalid': mistakes[name] ? true : null,
        effect: blocking(mistakes[name]),
        onpaste: (event) => paste(event, from, to),
        onkeydown: (event) => step(event, from, to),
      },
    );
  }
  const faults = kinds.flatMap((_, from) =>
    kinds.flatMap((_, to) => {
      const mistake = mistakes[nameAt(from, to)];
      return mistake ? `${edgeName(kinds, { from, to })}: ${mistake}` : [];
    }),
  );
  const title = on.graphs ? t('graphN', { n: graph + 1 }) : t('weights');
  return h(
    'div',
    { class: 'stack tight' },
    on.graphs && h('strong', {}, title),
    matrixOf(title, kinds, entry),
    h('small', { class: 'fault', role: 'status' }, faults.slice(0, MOST_MISTAKES_NAMED).join('\n')),
  );
}

/** @param {TypedGraphomic} typed @param {Checks} checks */
export function weightFields(typed, { mistakes, refusals }) {
  const { entities, unusedWeights: n } = readGraphomic(typed);
  const shows = [entities, typed.weights, typed.on.graphs];
  return h(
    'fieldset',
    { class: 'stack tight weights' },
    h('legend', {}, t('weights')),
    h('small', {}, t('weightsHint')),
    (typed.on.graphs ? [0, 1] : [0]).map((graph) =>
      memo({ shows, view: () => matrix(typed, mistakes, entities, graph) }),
    ),
    refusals.start && h('small', { class: 'fault' }, refusals.start),
    n > 0 && h('small', { class: 'notice warning' }, t('weightsUnused', { n })),
  );
}
