// Passing messages: toasts for everyone, and announcements for screen readers.

import { h } from '../core/dom.js';
import { explain } from './problems.js';
import { t } from './strings.js';

/** @import { Child } from '../core/dom.js' */

const TOAST_MS = 7000;
const ANNOUNCEMENTS_KEPT = 8;

export const toasts = h('div', { class: 'toasts no-print', 'aria-live': 'polite' });
export const announcements = h('div', { id: 'announcements', class: 'sr-only', role: 'log' });

/** @param {string} text */
export function announce(text) {
  announcements.append(h('p', {}, text));
  if (announcements.childElementCount > ANNOUNCEMENTS_KEPT) announcements.firstElementChild?.remove();
}

/** @param {Child} content @param {{ isError?: boolean, isLasting?: boolean }} [options] */
export function toast(content, { isError = false, isLasting = false } = {}) {
  const dismiss = h('button', { class: 'quiet small', 'aria-label': t('close'), onclick: () => element.remove() }, '×');
  /** @type {HTMLElement} */
  const element = h('div', { class: isError ? 'toast error' : 'toast' }, h('span', {}, content), dismiss);
  toasts.append(element);
  if (!isLasting) setTimeout(() => element.remove(), TOAST_MS);
  return element;
}

/** @param {unknown} error */
export const report = (error) => void toast(explain(error), { isError: true });
