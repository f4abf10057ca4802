// Sheets for the wall. They are read once and dated, so that what is printed is what was checked.

import { h } from '../../core/dom.js';
import { formatTime } from '../../core/i18n.js';
import { t as common } from '../../ui/strings.js';
import { empty } from '../../ui/widgets.js';
import { tiebreakKey } from '../columns.js';
import { t } from '../strings.js';
import { dataTable, linkButton } from '../widgets.js';
import { followForPaper, paperHeader, printButton } from './paper.js';
import { SHEETS } from './sheets.js';

/** @import { LiveEvent } from '../event/live.js' */
/** @import { Sheet, SheetName } from './sheets.js' */
/** @typedef {{ live: LiveEvent, name: SheetName, sheets: Sheet[], readAt: string }} State */

/** @param {State} state @param {Sheet} sheet */
const sheetView = ({ live, readAt }, { title, columns, rows, byes, tiebreaks }) =>
  h(
    'section',
    { class: 'sheet' },
    h('header', { class: 'row between' }, h('span', {}, live.title), h('small', {}, readAt)),
    h('h2', {}, title),
    dataTable(title, columns, rows),
    byes?.map(({ kind, name }) => h('p', {}, `${kind}: `, h('bdi', {}, name))),
    tiebreaks && tiebreakKey(tiebreaks),
  );

/** @param {State} state */
function view(state) {
  const { live, name } = state;
  const final = name === 'pairings' && live.final;
  const sheets = state.sheets.map((sheet) => sheetView(state, sheet));
  return [
    paperHeader(
      live,
      t(`sheet.${name}`),
      final && linkButton(`/tournaments/${final.id}/print/pairings`, t('finalPairings')),
      sheets.length > 0 && printButton(),
    ),
    sheets.length ? h('div', { class: 'sheets' }, sheets) : empty(t('nothingToPrint')),
  ];
}

/** @param {import('../../core/types.js').Page} page */
export default async function printable(page) {
  if (!Object.hasOwn(SHEETS, page.params.sheet)) throw new Error(common('notFoundDetail'));
  const name = /** @type {SheetName} */ (page.params.sheet);
  const live = await followForPaper(page);
  const sheets = await SHEETS[name](live, page.query);
  const state = { live, name, sheets, readAt: formatTime(new Date().toISOString()) };
  return { title: () => `${t(`sheet.${name}`)} · ${live.title}`, view: () => view(state) };
}
