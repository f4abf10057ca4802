// A search by name or school over a long table, of which only the first rows are drawn.

import { h } from '../core/dom.js';
import { formatNumber } from '../core/i18n.js';
import { field, textInput } from '../ui/fields.js';
import { button, empty } from '../ui/widgets.js';
import { t } from './strings.js';
import { dataTable } from './widgets.js';

/** @import { Column } from './widgets.js' */
/** @typedef {{ text: string, limit: number }} Search */

const FIRST_ROWS = 100;
const MORE_ROWS = 500;

/** @returns {Search} */
export const newSearch = (text = '') => ({ text, limit: FIRST_ROWS });

/** @param {string} text */
const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether a text has each of the words, whatever its case and accents. @param {string} words */
export function hasWords(words) {
  const wanted = plain(words).split(/\s+/).filter(Boolean);
  return (/** @type {string} */ text) => wanted.every((word) => plain(text).includes(word));
}

/** @param {Search} search */
export function searchField(search, label = t('search')) {
  /** @param {string} text */
  const set = (text) => Object.assign(search, newSearch(text));
  return field(label, textInput({ value: search.text, set }, { type: 'search' }));
}

/**
 * @template {{ name?: string, school?: string | null }} Row
 * @param {Search} search @param {string} label @param {Column<Row>[]} columns @param {Row[]} rows
 */
export function searchResults(search, label, columns, rows) {
  const fits = hasWords(search.text);
  const found = rows.filter(({ name, school }) => fits([name, school].join(' ')));
  if (!found.length) return empty(t(search.text ? 'nobodyFound' : 'nobodyYet'));
  const counts = { shown: formatNumber(search.limit), all: formatNumber(found.length) };
  return [
    dataTable(label, columns, found.slice(0, search.limit)),
    found.length > search.limit &&
      h(
        'div',
        { class: 'row between' },
        h('small', {}, t('showing', counts)),
        button(t('showMore'), () => (search.limit += MORE_ROWS)),
      ),
  ];
}
