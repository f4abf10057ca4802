// What the desk asks and says about a roster.

import { h } from '../core/dom.js';
import { explain } from '../ui/problems.js';
import { t as common } from '../ui/strings.js';
import { button, dialog } from '../ui/widgets.js';
import { t } from './strings.js';

/** @typedef {{ row: number, text: string, reason: string }} Skipped */
/** @typedef {{ items: import('./types.js').Entrant[], warnings: string[], skipped: Skipped[], ignored_columns: { column: string, header: string | null }[] }} Entered */

const ROWS_SHOWN = 20;

/** Gives `skip`, `enter`, or nothing if the organiser cancels. @param {unknown} refusal @returns {Promise<string>} */
export function askAboutRepeats(refusal) {
  /** @type {HTMLDialogElement} */
  const element = dialog(
    t('repeatsQuestion'),
    h('p', {}, explain(refusal)),
    h(
      'div',
      { class: 'row end' },
      button(common('cancel'), () => element.close()),
      button(t('enterRepeats'), () => element.close('enter')),
      button(t('skipRepeats'), () => element.close('skip'), { class: 'primary' }),
    ),
  );
  // It can open under a typist's fingers, and their next Enter must not answer it.
  element.tabIndex = -1;
  element.focus();
  return new Promise((resolve) =>
    element.addEventListener('close', () => resolve(element.returnValue)),
  );
}

/** What was in the roster and is not in the tournament. @param {Entered} entered */
export function leftOut({ skipped, ignored_columns: columns }) {
  const notes = skipped.filter(({ reason }) => reason !== 'already_entered');
  const repeats = skipped.length - notes.length;
  const titles = columns.map(({ column, header }) => header ?? t('columnN', { column }));
  return (
    (skipped.length > 0 || columns.length > 0) &&
    h(
      'div',
      {
        class: `notice stack tight ${notes.length ? 'warning' : ''}`,
        style: { 'overflow-wrap': 'anywhere' },
      },
      repeats > 0 && h('p', {}, t('repeatsSkipped', { n: repeats })),
      notes
        .slice(0, ROWS_SHOWN)
        .map(({ row, text }) => h('p', {}, t('rowSkipped', { row }), ' ', h('bdi', {}, text))),
      notes.length > ROWS_SHOWN && h('p', {}, t('moreSkipped', { n: notes.length - ROWS_SHOWN })),
      columns.length > 0 && h('p', {}, t('columnsIgnored', { columns: titles.join(', ') })),
    )
  );
}
