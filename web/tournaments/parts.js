// Pieces that several tournament pages share.

import { fill, h } from '../core/dom.js';
import { formatNumber } from '../core/i18n.js';
import { t as common } from '../ui/strings.js';
import { button, dialog, empty, field, form } from '../ui/widgets.js';
import { t } from './strings.js';

/** @import { Attributes, Child } from '../core/dom.js' */

const PAGE_ROWS = 100;

/**
 * @template Row
 * @typedef {{ title: string, cell: (row: Row) => Child, class?: string, hint?: string }} Column
 */

/** @template Row @param {string} label @param {Column<Row>[]} columns @param {Row[]} rows */
export const dataTable = (label, columns, rows) =>
  h(
    'div',
    { class: 'scroll', tabindex: 0, role: 'group', 'aria-label': label, 'data-key': label },
    h(
      'table',
      { class: 'table' },
      h(
        'thead',
        {},
        h(
          'tr',
          {},
          columns.map(({ title, hint, class: kind }) =>
            h(
              'th',
              { scope: 'col', class: kind },
              hint ? h('abbr', { title: hint }, title) : title,
            ),
          ),
        ),
      ),
      h(
        'tbody',
        {},
        rows.map((row) =>
          h(
            'tr',
            {},
            columns.map((column) => h('td', { class: column.class }, column.cell(row))),
          ),
        ),
      ),
    ),
  );

/** A search box over a long list, of which only the first rows are drawn. @param {() => unknown} redraw */
export function finder(redraw) {
  let shown = PAGE_ROWS;
  const input = h('input', { type: 'search', oninput: () => ((shown = PAGE_ROWS), redraw()) });
  const list = h('div', { class: 'stack' });
  /** @template Row @param {string} label @param {Column<Row>[]} columns @param {Row[]} rows */
  function show(label, columns, rows) {
    const more = () => ((shown += 5 * PAGE_ROWS), redraw());
    fill(
      list,
      rows.length
        ? dataTable(label, columns, rows.slice(0, shown))
        : empty(t(input.value ? 'nobodyFound' : 'nobodyYet')),
      rows.length > shown &&
        h(
          'div',
          { class: 'row between' },
          h(
            'small',
            {},
            t('showing', { shown: formatNumber(shown), all: formatNumber(rows.length) }),
          ),
          button(t('showMore'), more),
        ),
    );
  }
  return { input, search: field(t('search'), input), list, show };
}

/** @param {number | string} value @param {number} min @param {number} max @param {Attributes} [attributes] */
export const numberInput = (value, min, max, attributes) =>
  h('input', { type: 'number', required: true, min, max, value, ...attributes });

/** @param {boolean} [checked] */
export const checkbox = (checked = false) => h('input', { type: 'checkbox', checked });

/** A dialog that closes once `submit` succeeds. @param {string} title @param {string} action @param {() => unknown} submit @param {Child[]} children */
export function ask(title, action, submit, ...children) {
  const send = async () => {
    await submit();
    element.close();
  };
  /** @type {HTMLDialogElement} */
  const element = dialog(
    title,
    form(
      { class: 'stack' },
      send,
      ...children,
      h(
        'div',
        { class: 'row end' },
        button(common('cancel'), () => element.close()),
        h('button', { class: 'primary' }, action),
      ),
    ),
  );
  return element;
}

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) =>
  h('section', { class: 'card stack' }, h('h2', {}, title), ...children);

/** @param {string} href @param {string} label @param {string} [kind] */
export const linkButton = (href, label, kind = '') =>
  h('a', { class: `button ${kind}`, href, 'data-key': href }, label);

/** @param {{ name: string, school: string | null } | undefined} entrant */
export const person = (entrant) =>
  h(
    'span',
    { class: 'person' },
    h('bdi', {}, entrant?.name),
    entrant?.school && h('small', {}, h('bdi', {}, entrant.school)),
  );

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Redraws only if `state` has changed, so that others' results do not take a button from under a click.
 * @param {Element} element @param {unknown} state @param {() => Child} content
 */
export function update(element, state, content) {
  const text = JSON.stringify(state);
  if (drawn.get(element) === text) return;
  drawn.set(element, text);
  fill(element, content());
}
