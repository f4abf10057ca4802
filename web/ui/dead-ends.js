// What stands in for a page, or a part of one, that cannot be shown.

import { Problem } from '../core/api.js';
import { h } from '../core/dom.js';
import { onConnection } from '../core/socket.js';
import { explain } from './problems.js';
import { t } from './strings.js';

/** @import { Screen } from '../core/types.js' */

/** @param {string} heading @param {string} detail @returns {Screen} */
const deadEnd = (heading, detail, wayOut = h('a', { class: 'button', href: '/' }, t('home'))) => ({
  view: () =>
    h(
      'div',
      { class: 'narrow stack' },
      h('h1', {}, heading),
      h('p', {}, detail),
      h('p', {}, wayOut),
    ),
});

export const notFoundScreen = deadEnd(t('notFound'), t('notFoundDetail'));

/** @param {unknown} error */
export const failureNotice = (error) => h('p', { class: 'notice error' }, explain(error));

/** @param {unknown} error @param {AbortSignal} signal */
export function errorScreen(error, signal) {
  if (!(error instanceof Problem && error.isPassing))
    return deadEnd(t('cannotShow'), explain(error));
  // The whole document, since a browser does not ask twice for a module that failed to load.
  const retry = () => location.reload();
  onConnection((isConnected) => isConnected && retry(), signal);
  return deadEnd(t('cannotShow'), explain(error), h('button', { onclick: retry }, t('tryAgain')));
}
