// A Graphomic matrix as a table, whose headings stay in view while it scrolls.

import { h } from '../core/dom.js';
import { entityMark } from './entities.js';
import { t } from './strings.js';

/** @import { Child } from '../core/dom-types.js' */

/** @param {number} weight */
export const weightClass = (weight) => (weight > 0 ? 'positive' : weight < 0 && 'negative');

/**
 * @param {string} label
 * @param {string[]} kinds of the entities
 * @param {(from: number, to: number) => Child} entry
 */
export const matrixOf = (label, kinds, entry) =>
  h(
    'div',
    { class: 'matrix-frame' },
    h(
      'table',
      { class: 'matrix', 'aria-label': label, style: { '--size': kinds.length + 1 } },
      h(
        'thead',
        {},
        h(
          'tr',
          {},
          h('td', { class: 'muted', title: t('fromTo') }, '↱'),
          kinds.map((_, to) => h('th', { scope: 'col' }, entityMark(kinds, to))),
        ),
      ),
      h(
        'tbody',
        {},
        kinds.map((_, from) =>
          h(
            'tr',
            {},
            h('th', { scope: 'row' }, entityMark(kinds, from)),
            kinds.map((_, to) => h('td', {}, entry(from, to))),
          ),
        ),
      ),
    ),
  );
