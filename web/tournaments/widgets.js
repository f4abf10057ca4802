// Pieces that several tournament pages share.

import { classes, h } from '../core/dom.js';
import { botMark, seatMark } from '../ui/names.js';
import { t } from './strings.js';
import { hasFixedColours } from './words.js';

/** @import { Attributes, Child, Key } from '../core/dom-types.js' */
/** @import { Binding } from '../ui/fields.js' */

/**
 * @template Row
 * @typedef {{ title: string, cell: (row: Row) => Child, class?: string, hint?: string }} Column
 */

/** Of an entrant, a standing, a table or a school. @param {any} row @returns {Key} */
const rowKey = (row) => row.id ?? row.entrant ?? row.number ?? row.school;

/** @template Row @param {string} label @param {Column<Row>[]} columns @param {Row[]} rows */
export function dataTable(label, columns, rows) {
  const headings = columns.map(({ title, hint, class: kind }) =>
    h('th', { scope: 'col', class: kind }, hint ? h('abbr', { title: hint }, title) : title),
  );
  /** @param {Row} row */
  const cells = (row) =>
    columns.map(({ cell, class: kind }) => h('td', { class: kind }, cell(row)));
  const body = rows.map((row) => h('tr', { key: rowKey(row) }, cells(row)));
  return h(
    'div',
    { class: 'scroll', tabindex: 0, role: 'group', 'aria-label': label },
    h('table', { class: 'table' }, h('thead', {}, h('tr', {}, headings)), h('tbody', {}, body)),
  );
}

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) =>
  h('section', { class: 'card stack' }, h('h2', {}, title), children);

/**
 * @param {string} href @param {string} label @param {Attributes & { class?: string }} [attributes]
 */
export const linkButton = (href, label, attributes = {}) =>
  h('a', { key: label, ...attributes, class: classes('button', attributes.class), href }, label);

/** @param {{ id?: string, entrant?: string, name: string, school?: string | null }} [entrant] */
export const person = (entrant) =>
  h(
    'span',
    { class: 'person' },
    h('bdi', {}, botMark(entrant?.id ?? entrant?.entrant), entrant?.name),
    entrant?.school && h('small', {}, h('bdi', {}, entrant.school)),
  );

/**
 * Someone at a table, with their colour or else who starts.
 * @param {import('./words.js').Played} event @param {number} seat @param {Parameters<typeof person>[0]} entrant
 */
export const seatedPerson = (event, seat, entrant) =>
  hasFixedColours(event)
    ? [seatMark(event.game, seat), person(entrant)]
    : [person(entrant), seat === 0 && h('small', { class: 'starts' }, t('movesFirst'))];

/**
 * Binds a checkbox to whether an item is in a set.
 * @template T @param {Set<T>} items @param {T} item @returns {Binding<boolean>}
 */
export const membership = (items, item) => ({
  value: items.has(item),
  set: (isIn) => (isIn ? items.add(item) : items.delete(item)),
});
