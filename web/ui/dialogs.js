// Modal dialogs. The open ones are drawn with the page, and leaving the page closes them.

import { h, stateful, uniqueId } from '../core/dom.js';
import { rememberFocus } from '../core/focus.js';
import { redraw } from '../core/redraw.js';
import { onNavigation } from '../core/router.js';
import { t } from './strings.js';
import { button, form } from './widgets.js';

/** @import { Attributes, Child } from '../core/dom-types.js' */
/** @typedef {{ close(): void, closed: Promise<void>, isOpen(): boolean }} Dialog */

/** @type {Set<{ view: () => Child, close: () => void }>} */
const shown = new Set();

/** A part, so that content which fails to draw leaves a dialog that can still be closed. */
const body = stateful(
  () =>
    (/** @type {{ view: () => Child }} */ { view }) =>
      h('div', { class: 'stack' }, view()),
);

export const dialogs = () => [...shown].map(({ view }) => view());

onNavigation(() => shown.forEach(({ close }) => close()));

/**
 * `closed` resolves once the page has the focus back.
 * @param {string} title @param {(close: () => void) => Child} content a view
 * @param {Attributes} [attributes]
 * @returns {Dialog}
 */
export function openDialog(title, content, attributes) {
  const id = uniqueId();
  const rescueFocus = rememberFocus();
  const dialog = { view, close };
  let isOpen = true;
  let onclosed = () => {};
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => (onclosed = resolve));

  function close() {
    isOpen = false;
    redraw();
  }
  /** @param {HTMLDialogElement} element */
  async function showOrClose(element) {
    if (isOpen) return element.showModal();
    // Closing before it is removed lets the browser give the focus back.
    element.close();
    shown.delete(dialog);
    await redraw();
    rescueFocus();
    onclosed();
  }
  function view() {
    return h(
      'dialog',
      {
        ...attributes,
        key: id,
        'aria-labelledby': id,
        onclose: close,
        effect: { when: isOpen, run: showOrClose },
      },
      body({ view: () => [h('h2', { id }, title), content(close)] }),
    );
  }

  shown.add(dialog);
  redraw();
  return { close, closed, isOpen: () => isOpen };
}

/** A dialog's last row. @param {() => void} close @param {Child} action */
export const cancelOr = (close, action) =>
  h('div', { class: 'row end' }, button(t('cancel'), close), action);

/**
 * A dialog with a form, which closes once `submit` succeeds.
 * @param {{ title: string, action: string, submit: () => unknown, fields: () => Child,
 *   attributes?: Attributes }} options
 */
export function openForm({ title, action, submit, fields, attributes }) {
  const dialog = openDialog(
    title,
    (close) =>
      form(
        { class: 'stack' },
        send,
        fields(),
        cancelOr(close, h('button', { class: 'primary' }, action)),
      ),
    attributes,
  );
  async function send() {
    await submit();
    dialog.close();
  }
  return dialog;
}

/** @param {string} question @param {string} action @param {string} [detail] */
export async function confirm(question, action, detail) {
  let isConfirmed = false;
  function accept() {
    isConfirmed = true;
    close();
  }
  const { close, closed } = openDialog(question, () => [
    detail && h('p', {}, detail),
    cancelOr(close, button(action, accept, { class: 'primary' })),
  ]);
  await closed;
  return isConfirmed;
}
