// One table of a round: its seats, its result, and the buttons that change it.

import { classes, h, memo } from '../../core/dom.js';
import { isOpen } from '../event/progress.js';
import { review } from '../event/unsaved-panel.js';
import { t } from '../strings.js';
import { linkButton, seatedPerson } from '../widgets.js';
import { gameTitle, refusalText, score } from '../words.js';
import { hasQuickEntry, labelOf, rowId } from './desk.js';
import { canClear, clear, enterByPointer, enterInDialog, pressKey } from './entering.js';
import { playAgain } from './play-again.js';

/** @import { Attributes } from '../../core/dom-types.js' */
/** @import { Entry } from '../unsent.js' */
/** @import { Desk, Row } from './desk.js' */
/** @typedef {{ isOrganiser: boolean, isQuick: boolean }} Visitor */

/** @param {Row} row */
const isSaving = ({ entry }) => !!entry && !entry.refusal;

/**
 * The row has a key for each of these, so Tab passes them by.
 * @param {string} label @param {() => unknown} onclick @param {Attributes} [attributes]
 */
const rowButton = (label, onclick, attributes) =>
  h('button', { class: 'small', tabindex: -1, onclick, ...attributes }, label);

/** @param {Desk} desk @param {Row} row @param {boolean} isQuick */
function sides(desk, row, isQuick) {
  const { live } = desk;
  return row.table.entrants.map((id, seat) => {
    const hasWon = !!row.result?.winners.includes(seat);
    const content = [
      isQuick && seat < 9 && h('kbd', { 'aria-hidden': true }, seat + 1),
      seatedPerson(live.event, seat, live.entrants.get(id)),
      hasWon && !isSaving(row) && h('span', { class: 'tick', 'aria-hidden': true }, '✓'),
    ];
    if (!isQuick) return h('div', { class: classes('side', hasWon && 'won') }, content);
    const onclick = () => enterByPointer(desk, row, { winners: [seat] });
    // Keyed by the entrant, so that a press cannot give the win to someone just swapped in.
    const attributes = { key: id, class: 'side', tabindex: -1, 'aria-pressed': hasWon, onclick };
    return h('button', attributes, content);
  });
}

/** @param {Row} row */
function remark(row) {
  if (isSaving(row)) return t('notSavedYet');
  if (!row.result) return t('noResult');
  return row.table.undecided ? t('undecided') : row.result.forfeit && t('forfeit');
}

/**
 * Online, clearing a result starts a new match.
 * @param {Desk} desk @param {Row} row @param {boolean} isQuick
 */
function undoButton(desk, row, isQuick) {
  if (isQuick) return rowButton(t('clear'), () => clear(desk, row), { disabled: !row.result });
  const hasBegun = row.table.matches.length > 0 || !!row.result;
  return rowButton(t('playAgain'), () => playAgain(desk, row), {
    tabindex: 0,
    disabled: !hasBegun || !!row.entry,
  });
}

/** @param {Desk} desk @param {Row} row @param {Visitor} visitor */
function resultCell(desk, row, { isOrganiser, isQuick }) {
  const { table, result } = row;
  const isDraw = !!result && !result.winners.length && !result.forfeit;
  const match = table.matches.at(-1);
  return h(
    'div',
    { class: 'table-result' },
    h(
      'span',
      { class: 'score' },
      h('strong', {}, result && score(result, table.entrants.length)),
      h('small', {}, remark(row)),
    ),
    isQuick &&
      rowButton(t('draw'), () => enterByPointer(desk, row, { winners: [] }), {
        'aria-pressed': isDraw,
      }),
    match &&
      linkButton(`/matches/${match}`, t(isOpen(table) ? 'watch' : 'replay'), {
        key: match,
        class: 'small',
      }),
    isOrganiser && [
      canClear(desk, row) && undoButton(desk, row, isQuick),
      rowButton(t('more'), () => enterInDialog(desk, row)),
    ],
  );
}

/** Online, the replay's match has the seats already. @param {Desk} desk @param {Row} row */
const replayNote = ({ live }, { table, entry }) =>
  table.undecided &&
  !entry &&
  live.event.play === 'board' &&
  h('p', { class: 'notice' }, t('startsReplay', { name: live.namesOf(table.entrants)[1] }));

/** @param {Desk} desk @param {Row} row */
const numberCell = ({ live }, { table: { pairing, game } }) =>
  h(
    'span',
    { class: 'table-number' },
    h('span', {}, pairing),
    live.event.games > 1 && h('small', {}, gameTitle(game)),
  );

/** @param {Entry} entry */
const refusalNotice = (entry) =>
  h(
    'p',
    { class: 'notice error row between' },
    h('span', {}, `${t('notSaved')} ${refusalText(entry.refusal)}`),
    h('button', { class: 'small', onclick: () => review(entry) }, t('review')),
  );

/** @param {Desk} desk @param {Row} row @param {Visitor} visitor */
function tableRow(desk, row, visitor) {
  /** @type {Attributes} */
  const keyboard = {
    tabindex: 0,
    onkeydown: (event) => pressKey(desk, row, event),
    onblur: () => (desk.isForfeit = false),
  };
  const attributes = {
    id: rowId(row),
    class: classes('table-row', row.table.pairing % 2 > 0 && 'odd', isSaving(row) && 'unsent'),
    role: 'group',
    'aria-label': `${labelOf(desk, row)}: ${desk.live.namesOf(row.table.entrants).join(', ')}`,
    ...(visitor.isOrganiser ? keyboard : { tabindex: -1 }),
  };
  return h(
    'div',
    attributes,
    numberCell(desk, row),
    h('div', { class: 'sides' }, sides(desk, row, visitor.isQuick)),
    resultCell(desk, row, visitor),
    replayNote(desk, row),
    row.entry?.refusal && refusalNotice(row.entry),
  );
}

/**
 * A round can have thousands of tables, and a key changes one.
 * @param {Desk} desk @param {Row[]} rows
 */
export function tableRows(desk, rows) {
  const { live } = desk;
  const visitor = { isOrganiser: live.isOrganiser, isQuick: hasQuickEntry(live) };
  return rows.map((row) => {
    const people = row.table.entrants.map((id) => live.entrants.get(id));
    const shows = [row.table, row.entry, people, visitor, labelOf(desk, row), canClear(desk, row)];
    return memo({ key: row.path, shows, view: () => tableRow(desk, row, visitor) });
  });
}
