import { fill, h } from '../core/dom.js';
import { report, toast } from './notices.js';
import { explain } from './problems.js';
import { t } from './strings.js';

/** @import { Attributes, Child } from '../core/dom.js' */

let lastId = 0;
export const uniqueId = () => `id-${++lastId}`;

/**
 * Runs one task at a time for an element. It is not disabled meanwhile, as that would drop the focus.
 * @param {Element} element @param {() => unknown} task @param {(error: unknown) => void} onerror
 */
async function whileBusy(element, task, onerror) {
  if (element.hasAttribute('aria-busy')) return;
  element.setAttribute('aria-busy', 'true');
  try {
    await task();
  } catch (error) {
    onerror(error);
  }
  element.removeAttribute('aria-busy');
}

/** A button whose failure becomes a toast. @param {Child} label @param {(click: MouseEvent) => unknown} task @param {Attributes} [attributes] */
export function button(label, task, attributes = {}) {
  const element = h('button', { type: 'button', 'data-key': typeof label === 'string' ? label : null, ...attributes }, label);
  element.addEventListener('click', (click) => whileBusy(element, () => task(click), report));
  return element;
}

/** A form whose failure shows at its end. @param {Attributes} attributes @param {() => unknown} submit @param {Child[]} children */
export function form(attributes, submit, ...children) {
  const problem = h('p', { class: 'notice error', role: 'alert' });
  const element = h('form', attributes, ...children, problem);
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    fill(problem);
    whileBusy(element, submit, (error) => {
      fill(problem, explain(error));
      problem.scrollIntoView({ block: 'nearest' });
    });
  });
  return element;
}

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export function field(label, control, hint) {
  control.id ||= uniqueId();
  if (hint) control.setAttribute('aria-describedby', `${control.id}-hint`);
  return h('div', { class: 'field' }, h('label', { for: control.id }, label), control, hint && h('small', { id: `${control.id}-hint` }, hint));
}

/** @param {string} label @param {HTMLInputElement} input a checkbox or radio button @param {string} [hint] */
export const check = (label, input, hint) => h('label', { class: 'check' }, input, h('span', {}, label, hint && h('small', {}, hint)));

/** @param {(string | number)[][]} options pairs of value and label @param {Attributes} [attributes] */
export const select = (options, attributes = {}) => h('select', attributes, options.map(([value, label]) => h('option', { value }, label)));

/**
 * Radio buttons drawn as one strip.
 * @template {string} V
 * @param {string} label @param {[V, string][]} options @param {V} value @param {(value: V) => unknown} onchange
 */
export function segmented(label, options, value, onchange) {
  const name = uniqueId();
  return h('div', { class: 'segmented', role: 'radiogroup', 'aria-label': label },
    options.map(([each, text]) =>
      h('label', {}, h('input', { type: 'radio', name, checked: each === value, 'data-key': `${label}-${each}`, onchange: () => onchange(each) }), text)));
}

/** Returns a function that brings the focus back here, or near here if a redraw has replaced the element. */
function bookmarkFocus() {
  /** @type {Element[]} */
  const lineage = [];
  for (let element = document.activeElement; element; element = element.parentElement) lineage.push(element);
  return () => {
    if (lineage[0].isConnected || document.activeElement !== document.body) return;
    const near = lineage.find((element) => element.isConnected);
    const twin = near?.querySelector(`[data-key="${CSS.escape(lineage[0].getAttribute('data-key') ?? '')}"]`);
    /** @type {HTMLElement | null | undefined} */ (twin ?? near?.querySelector('a, button') ?? near?.closest('[tabindex]'))?.focus({ preventScroll: true });
  };
}

/** Opens a modal dialog, which removes itself when closed. @param {string} title @param {Child[]} children */
export function dialog(title, ...children) {
  const id = uniqueId();
  const restoreFocus = bookmarkFocus();
  /** @type {HTMLDialogElement} */
  const element = h('dialog', { 'aria-labelledby': id, onclose: () => (element.remove(), restoreFocus()) }, h('div', { class: 'stack' }, h('h2', { id }, title), ...children));
  addEventListener('routed', () => element.close(), { once: true });
  document.body.append(element);
  element.showModal();
  return element;
}

/** @param {string} question @param {string} action @param {string} [detail] @returns {Promise<boolean>} */
export function confirm(question, action, detail) {
  const element = dialog(question, detail && h('p', {}, detail),
    h('div', { class: 'row end' }, button(t('cancel'), () => element.close()), button(action, () => element.close('yes'), { class: 'primary' })));
  return new Promise((resolve) => element.addEventListener('close', () => resolve(element.returnValue === 'yes')));
}

/** @param {string} label @param {string} value */
export function copyField(label, value) {
  /** @type {HTMLInputElement} */
  const input = h('input', { id: uniqueId(), readonly: true, value, onfocus: () => input.select() });
  async function copy() {
    input.select();
    // There is no clipboard over plain HTTP.
    await navigator.clipboard?.writeText(value);
    toast(t(navigator.clipboard ? 'copied' : 'copyByHand'));
  }
  return h('div', { class: 'field' }, h('label', { for: input.id }, label), h('div', { class: 'joined' }, input, button(t('copy'), copy, { 'data-key': label })));
}

/** @param {string} text */
export const empty = (text) => h('p', { class: 'empty' }, text);
