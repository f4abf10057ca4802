// The form that imports a roster from a spreadsheet.

import { h } from '../../core/dom.js';
import { bind, field, select } from '../../ui/fields.js';
import { form } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { importFile } from './roster.js';

/** @import { Host, Roster } from './roster.js' */

const FILE_ID = 'roster-file';

/** Not kept in the state, since choosing the same file again fires no event. */
function chosenFile() {
  const { files } = /** @type {HTMLInputElement} */ (document.getElementById(FILE_ID));
  return /** @type {File} */ (files?.[0]);
}

/** @param {Roster<Host>} roster @param {string} [hint] names the columns */
export function fileForm(roster, hint = t('rosterHint')) {
  const file = h('input', {
    // Each import leaves a new, empty input.
    key: roster.filesImported,
    id: FILE_ID,
    type: 'file',
    required: true,
    accept: '.csv,.xlsx,.xls,.ods,.tsv,.txt',
  });
  /** @type {[string | null, string][]} */
  const charsets = [
    ['', 'UTF-8'],
    ['windows-1252', t('windowsCharset')],
  ];
  return form(
    { class: 'stack' },
    () => importFile(roster, chosenFile()),
    field(t('rosterFile'), file, hint),
    roster.charset !== null &&
      field(t('charset'), select(charsets, bind(roster, 'charset')), t('charsetHint')),
    h('p', {}, h('button', { class: 'primary' }, t('import'))),
  );
}
