// One sheet: a table under a heading that is repeated on every page that it runs to.

import { classes, h } from '../../core/dom.js';
import { formatTime } from '../../core/i18n.js';
import { empty } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { dataTable } from '../widgets.js';

/** @import { Child } from '../../core/dom-types.js' */
/** @import { Column } from '../widgets.js' */

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {string} [subtitle]
 * @property {Column<any>[]} columns
 * @property {unknown[]} rows
 * @property {Child} [notes] At its foot.
 * @property {boolean} [isDense] For one that is read in the hand, not from a wall.
 */

export const timeNow = () => formatTime(new Date().toISOString());

/** @param {string} event its name @param {string} readAt @param {Sheet} sheet */
const sheetView = (event, readAt, { title, subtitle, columns, rows, notes, isDense }) =>
  h(
    'section',
    { class: classes('sheet', isDense && 'dense') },
    h(
      'header',
      {},
      h('div', { class: 'masthead' }, h('span', {}, event), h('small', {}, readAt)),
      h('h2', {}, title),
      subtitle && h('p', {}, subtitle),
    ),
    h('div', { class: 'sheet-body' }, dataTable(title, columns, rows), notes),
  );

/** @param {string} event its name @param {string} readAt @param {Sheet[]} sheets */
export const sheetsView = (event, readAt, sheets) =>
  sheets.length
    ? h(
        'div',
        { class: 'sheets' },
        sheets.map((sheet) => sheetView(event, readAt, sheet)),
      )
    : empty(t('nothingToPrint'));
