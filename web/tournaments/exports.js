// Sheets to print and files to download.

import { API } from '../core/api.js';
import { h } from '../core/dom.js';
import { language } from '../core/i18n.js';
import { bind, check } from '../ui/fields.js';
import { framed } from './event/frame.js';
import { LiveEvent } from './event/live.js';
import { t } from './strings.js';
import { card, linkButton } from './widgets.js';

/** @import { SheetName } from './print/sheets.js' */
/** @typedef {{ live: LiveEvent, usesSemicolons: boolean }} State */

const REPORTS = /** @type {const} */ ([
  'standings',
  'crosstable',
  'rounds',
  'games',
  'schools',
  'entrants',
]);

/** @param {LiveEvent} live */
function printCard({ path, groups, isOrganiser }) {
  /** @param {SheetName | 'slips'} name */
  function sheet(name) {
    const title = t(`sheet.${name}`);
    const attributes = { class: 'small', 'aria-label': `${t('open')}: ${title}` };
    return h(
      'li',
      {},
      h('span', {}, title, h('small', {}, t(`sheetHint.${name}`))),
      linkButton(`${path}/print/${name}`, t('open'), attributes),
    );
  }
  const isSplit = groups.length > 0;
  return card(
    t('print'),
    h(
      'ul',
      { class: 'list' },
      isSplit && sheet('groups'),
      sheet('pairings'),
      sheet('standings'),
      isSplit && sheet('group-standings'),
      sheet('schools'),
      isOrganiser && sheet('slips'),
    ),
  );
}

/** @param {string} title @param {Record<string, string>} addresses by the name of their format */
function fileRow(title, addresses) {
  const links = Object.entries(addresses).map(([format, href]) =>
    linkButton(href, format, {
      class: 'small',
      download: true,
      'aria-label': `${title}, ${format}`,
    }),
  );
  return h('li', {}, h('span', {}, title), h('span', { class: 'row unwrapped' }, links));
}

/** @param {State} state */
function downloadCard(state) {
  const { path, event, groups } = state.live;
  const base = API + path;
  const delimiter = state.usesSemicolons ? '&delimiter=semicolon' : '';
  const reports = REPORTS.map((name) =>
    fileRow(t(`report.${name}`), {
      Excel: `${base}/${name}?format=xlsx`,
      CSV: `${base}/${name}?format=csv${delimiter}`,
    }),
  );
  const hasTrf = !groups.length && event.table_size === 2;
  return card(
    t('download'),
    h('p', {}, linkButton(`${base}/workbook`, t('workbook'), { class: 'primary', download: true })),
    h(
      'ul',
      { class: 'list' },
      reports,
      hasTrf && fileRow(t('report.trf'), { TRF: `${base}/standings?format=trf` }),
    ),
    check(t('semicolons'), bind(state, 'usesSemicolons'), t('semicolonsHint')),
  );
}

/** @param {State} state */
const view = (state) => h('div', { class: 'columns' }, printCard(state.live), downloadCard(state));

/** @param {import('../core/types.js').Page} page */
export default async function exports(page) {
  const state = { live: await LiveEvent.follow(page), usesSemicolons: language === 'pt' };
  return framed(state.live, 'exports', () => view(state));
}
