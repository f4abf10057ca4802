// Reports as files, in the app's language.

import { h, stateful } from '../core/dom.js';
import { download } from '../core/files.js';
import { language } from '../core/i18n.js';
import { pageKey, withKey } from '../core/link-keys.js';
import { bind, check } from '../ui/fields.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';
import { card } from './widgets.js';

/** @typedef {'standings' | 'crosstable' | 'rounds' | 'games' | 'schools' | 'entrants'} Report */
/** @typedef {{ path: string, reports: readonly Report[], hasTrf?: boolean }} Reports */
/** `recordsOf` is the id of an event that is played online. @typedef {Reports & { recordsOf?: string }} Offer */

/** @param {string} path of a report @param {Record<string, string>} [query] */
export function downloadReport(path, query = {}) {
  const search = new URLSearchParams({ ...query, ...(language === 'pt' && { language }) });
  return download(String(search) ? `${path}?${search}` : path);
}

/** @param {string} title @param {Record<string, () => unknown>} files by the name of their format */
function fileRow(title, files) {
  const buttons = Object.entries(files).map(([format, save]) =>
    button(format, save, { class: 'small', 'aria-label': `${title}, ${format}` }),
  );
  return h('li', {}, h('span', {}, title), h('span', { class: 'row unwrapped' }, buttons));
}

export const downloadCard = stateful(() => {
  const state = { usesSemicolons: language === 'pt' };
  /** @param {Offer} offer */
  return ({ path, reports, hasTrf, recordsOf }) => {
    const csv = { format: 'csv', ...(state.usesSemicolons && { delimiter: 'semicolon' }) };
    const rows = reports.map((name) =>
      fileRow(t(`report.${name}`), {
        Excel: () => downloadReport(`${path}/${name}`, { format: 'xlsx' }),
        CSV: () => downloadReport(`${path}/${name}`, csv),
      }),
    );
    const trf = { TRF: () => download(`${path}/standings?format=trf`) };
    const records = {
      NDJSON: () =>
        download(withKey(`/records?tournament=${recordsOf}`, pageKey()), 'records.ndjson'),
    };
    return card(
      t('download'),
      h(
        'p',
        {},
        button(t('workbook'), () => downloadReport(`${path}/workbook`), { class: 'primary' }),
      ),
      h(
        'ul',
        { class: 'list' },
        rows,
        hasTrf && fileRow(t('report.trf'), trf),
        recordsOf && fileRow(t('report.records'), records),
      ),
      check(t('semicolons'), bind(state, 'usesSemicolons'), t('semicolonsHint')),
    );
  };
});
