// Sheets to print and files to download.

import { API } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { language } from '../core/i18n.js';
import { check } from '../ui/widgets.js';
import { frame } from './frame.js';
import { card, checkbox, linkButton } from './parts.js';
import { t } from './strings.js';

const REPORTS = /** @type {const} */ ([
  'standings',
  'crosstable',
  'rounds',
  'games',
  'schools',
  'entrants',
]);

/** @param {import('../core/types.js').Page} page */
export default async function exports(page) {
  const { live, body } = await frame(page, 'exports');
  const isSplit = live.groups.length > 0;
  const semicolons = checkbox(language === 'pt');
  const files = h('ul', { class: 'list' });

  /** @param {string} path @param {string} kind @param {string} title */
  const download = (path, kind, title) =>
    h(
      'a',
      {
        class: 'button small',
        href: `${API}${live.path}/${path}`,
        download: true,
        'aria-label': `${title}, ${kind}`,
      },
      kind,
    );
  const drawFiles = () =>
    fill(
      files,
      REPORTS.map((name) => {
        const title = t(`report.${name}`);
        const csv = `${name}?format=csv${semicolons.checked ? '&delimiter=semicolon' : ''}`;
        return h(
          'li',
          {},
          h('span', {}, title),
          h(
            'span',
            { class: 'row unwrapped' },
            download(`${name}?format=xlsx`, 'Excel', title),
            download(csv, 'CSV', title),
          ),
        );
      }),
      !isSplit &&
        live.event.table_size === 2 &&
        h(
          'li',
          {},
          h('span', {}, t('report.trf')),
          download('standings?format=trf', 'TRF', t('report.trf')),
        ),
    );
  semicolons.addEventListener('change', drawFiles);
  drawFiles();

  /** @param {'pairings' | 'groups' | 'standings' | 'group-standings' | 'schools' | 'slips'} name */
  const sheet = (name) => {
    const link = linkButton(`${live.path}/print/${name}`, t('open'), 'small');
    link.setAttribute('aria-label', `${t('open')}: ${t(`sheet.${name}`)}`);
    return h(
      'li',
      {},
      h('span', {}, t(`sheet.${name}`), h('small', {}, t(`sheetHint.${name}`))),
      link,
    );
  };

  fill(
    body,
    h(
      'div',
      { class: 'columns' },
      card(
        t('print'),
        h(
          'ul',
          { class: 'list' },
          isSplit && sheet('groups'),
          sheet('pairings'),
          sheet('standings'),
          isSplit && sheet('group-standings'),
          sheet('schools'),
          live.isOrganiser && sheet('slips'),
        ),
      ),
      card(
        t('download'),
        h(
          'p',
          {},
          h(
            'a',
            { class: 'button primary', href: `${API}${live.path}/workbook`, download: true },
            t('workbook'),
          ),
        ),
        files,
        check(t('semicolons'), semicolons, t('semicolonsHint')),
      ),
    ),
  );
}
