// Passing messages: toasts for everyone, and announcements for screen readers.

import { classes, h, uniqueId } from '../core/dom.js';
import { onLeaving } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { explain } from './problems.js';
import { t } from './strings.js';

/** @import { Child } from '../core/dom-types.js' */

const TOAST_MS = 7000;
const ANNOUNCEMENTS_KEPT = 8;

/** @type {Set<{ key: string, content: Child, isError: boolean, dismiss: () => void }>} */
const toasts = new Set();
/** @type {{ key: string, text: string }[]} */
let announcements = [];

/** @param {string} text */
export function announce(text) {
  announcements = [...announcements, { key: uniqueId(), text }].slice(-ANNOUNCEMENTS_KEPT);
  redraw();
}

/**
 * Returns a function that dismisses it.
 * @param {Child} content @param {{ isError?: boolean, isLasting?: boolean }} [options]
 */
export function toast(content, { isError = false, isLasting = false } = {}) {
  const shown = { key: uniqueId(), content, isError, dismiss };
  function dismiss() {
    toasts.delete(shown);
    redraw();
  }
  toasts.add(shown);
  redraw();
  if (!isLasting) setTimeout(dismiss, TOAST_MS);
  return dismiss;
}

/** @param {unknown} error */
export const report = (error) => void toast(explain(error), { isError: true });

export const notices = () => [
  h(
    'div',
    { class: 'toasts no-print', 'aria-live': 'polite' },
    [...toasts].map(({ key, content, isError, dismiss }) =>
      h(
        'div',
        { key, class: classes('toast', isError && 'error') },
        h('span', {}, content),
        h('button', { class: 'quiet small', 'aria-label': t('close'), onclick: dismiss }, '×'),
      ),
    ),
  ),
  h(
    'div',
    { id: 'announcements', class: 'sr-only', role: 'log' },
    announcements.map(({ key, text }) => h('p', { key }, text)),
  ),
];

// They were meant for the player who has left.
onLeaving(() => {
  toasts.clear();
  announcements = [];
});
