// Sheets to print and files to download.

import { h } from '../core/dom.js';
import { download } from '../core/files.js';
import { language } from '../core/i18n.js';
import { bind, check } from '../ui/fields.js';
import { button } from '../ui/widgets.js';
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

/** @param {string} title @param {Record<string, string>} paths by the name of their format */
function fileRow(title, paths) {
  const buttons = Object.entries(paths).map(([format, path]) =>
    button(format, () => download(path), { class: 'small', 'aria-label': `${title}, ${format}` }),
  );
  return h('li', {}, h('span', {}, title), h('span', { class: 'row unwrapped' }, buttons));
}

/** @param {State} state */
function downloadCard(state) {
  const { path, event, groups } = state.live;
  const delimiter = state.usesSemicolons ? '&delimiter=semicolon' : '';
  const reports = REPORTS.map((name) =>
    fileRow(t(`report.${name}`), {
      Excel: `${path}/${name}?format=xlsx`,
      CSV: `${path}/${name}?format=csv${delimiter}`,
    }),
  );
  const hasTrf = !groups.length && event.table_size === 2;
  return card(
    t('download'),
    h(
      'p',
      {},
      button(t('workbook'), () => download(`${path}/workbook`), { class: 'primary' }),
    ),
    h(
      'ul',
      { class: 'list' },
      reports,
      hasTrf && fileRow(t('report.trf'), { TRF: `${path}/standings?format=trf` }),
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
