// The forms that add entrants: from a spreadsheet, or one at a time.

import { h } from '../../core/dom.js';
import { focusOn } from '../../core/focus.js';
import { bind, field, select } from '../../ui/fields.js';
import { BOT_LEVELS, botLevelName } from '../../ui/names.js';
import { button, form } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { card } from '../widgets.js';
import { detailsFields, detailsOf, detailsRequest } from './details.js';
import { outcomeNotices } from './outcome.js';
import { addBot, importFile, queueEntrant } from './roster.js';

/** @import { Roster } from './roster.js' */

const FILE_ID = 'roster-file';
const NAME_ID = 'entrant-name';

/** Not kept in the state, since choosing the same file again fires no event. */
function chosenFile() {
  const { files } = /** @type {HTMLInputElement} */ (document.getElementById(FILE_ID));
  return /** @type {File} */ (files?.[0]);
}

/** @param {Roster} roster */
function fileForm(roster) {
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
    field(t('rosterFile'), file, t('rosterHint')),
    roster.charset !== null &&
      field(t('charset'), select(charsets, bind(roster, 'charset')), t('charsetHint')),
    h('p', {}, h('button', { class: 'primary' }, t('import'))),
  );
}

/** @param {Roster} roster */
function entrantForm(roster) {
  function add() {
    queueEntrant(roster, detailsRequest(roster.typed));
    // The next one is likely to be from the same school.
    roster.typed = { ...detailsOf(), school: roster.typed.school };
    focusOn(NAME_ID);
  }
  return form(
    { class: 'stack' },
    add,
    detailsFields(roster.typed, NAME_ID),
    h('p', {}, h('button', {}, t('add'))),
  );
}

/** @param {Roster} roster */
const botPicker = (roster) =>
  h(
    'div',
    { class: 'joined' },
    select(
      BOT_LEVELS.map((level) => [level, botLevelName(level)]),
      bind(roster, 'botLevel'),
      { 'aria-label': t('botLevel') },
    ),
    button(t('addBot'), () => addBot(roster)),
  );

/** @param {Roster} roster */
export const rosterForms = (roster) =>
  h(
    'div',
    { class: 'stack' },
    h(
      'div',
      { class: 'columns' },
      card(t('importRoster'), fileForm(roster)),
      card(
        t('addOne'),
        entrantForm(roster),
        roster.live.event.play === 'online' && botPicker(roster),
      ),
    ),
    h('div', { class: 'slot stack tight', role: 'status' }, outcomeNotices(roster)),
  );
