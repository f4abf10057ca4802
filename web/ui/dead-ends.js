// What stands in for a page, or a part of one, that cannot be shown.

import { Problem } from '../core/api.js';
import { h } from '../core/dom.js';
import { isEmbed } from '../core/embedding.js';
import { me } from '../core/identity.js';
import { onConnection } from '../core/socket.js';
import { explain } from './problems.js';
import { t } from './strings.js';

/** @import { Child } from '../core/dom-types.js' */
/** @import { Screen } from '../core/types.js' */

const homeLink = !isEmbed && h('a', { class: 'button', href: '/' }, t('home'));

/** @param {string} heading @param {string} detail @param {Child} [wayOut] @returns {Screen} */
export const deadEnd = (heading, detail, wayOut = homeLink) => ({
  view: () =>
    h(
      'div',
      { class: 'narrow stack' },
      h('h1', {}, heading),
      h('p', {}, detail),
      h('p', { class: 'row' }, wayOut),
    ),
});

export const notFoundScreen = deadEnd(t('notFound'), t('notFoundDetail'));

/** @param {unknown} error */
export const failureNotice = (error) => h('p', { class: 'notice error' }, explain(error));

/** The sign-in page, set to come back to this one. */
export const signInAddress = () =>
  `/sign-in?next=${encodeURIComponent(location.pathname + location.search + location.hash)}`;

/** The server does not say whether it is private or gone. @param {string} detail */
function outOfSight(detail) {
  if (isEmbed) return deadEnd(t('outOfSight'), detail);
  const player = me();
  const advice = player ? t('signedInAs', { name: player.name }) : t('signInToSee');
  return deadEnd(t('outOfSight'), `${detail} ${advice}`, [
    !player && h('a', { class: 'button primary', href: signInAddress() }, t('signIn')),
    homeLink,
  ]);
}

/** @param {unknown} error @param {AbortSignal} signal */
export function errorScreen(error, signal) {
  const mayBePrivate = error instanceof Problem && t.maybe(`outOfSight.${error.code}`);
  if (mayBePrivate) return outOfSight(mayBePrivate);
  if (!(error instanceof Problem && error.isPassing))
    return deadEnd(t('cannotShow'), explain(error));
  // The whole document, since a browser does not ask twice for a module that failed to load.
  const retry = () => location.reload();
  onConnection((isConnected) => isConnected && retry(), signal);
  return deadEnd(t('cannotShow'), explain(error), h('button', { onclick: retry }, t('tryAgain')));
}
