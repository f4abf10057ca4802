// The list of what can be printed.

import { h } from '../../core/dom.js';
import { t } from '../strings.js';
import { card, linkButton } from '../widgets.js';

/** @import { SheetName } from './sheets.js' */
/** @typedef {SheetName | 'slips' | 'certificates' | 'school-sheets'} Printout */

/** @param {string} path @param {Printout} name */
function printoutRow(path, name) {
  const title = t(`sheet.${name}`);
  const attributes = { class: 'small', 'aria-label': `${t('open')}: ${title}` };
  return h(
    'li',
    { key: name },
    h('span', {}, title, h('small', {}, t(`sheetHint.${name}`))),
    linkButton(`${path}/print/${name}`, t('open'), attributes),
  );
}

/** @param {string} path of a tournament or a championship @param {(Printout | false)[]} names */
export const printCard = (path, names) =>
  card(
    t('print'),
    h(
      'ul',
      { class: 'list' },
      names.map((name) => name && printoutRow(path, name)),
    ),
  );
