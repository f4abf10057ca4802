// Exchanges a typed code, or the secret after a link's `#`, for a token.

import { isServerClosed } from '../core/account.js';
import { Problem, api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { navigate } from '../core/router.js';
import { bind } from '../ui/fields.js';
import { explain } from '../ui/problems.js';
import { codeField, redeemCode } from '../ui/sign-up.js';
import { t as common } from '../ui/strings.js';
import { button, form } from '../ui/widgets.js';
import { landingAddress } from './landing.js';
import { fetchOutlook, revoke } from './revocation.js';
import { replacePlayer, wayBack } from './sign-out.js';
import { t } from './strings.js';

/** @import { Identity, Page } from '../core/types.js' */

/**
 * @typedef {object} State
 * @property {string} code
 * @property {string} next The page to go on to.
 * @property {boolean} [isClosed] Whether the server takes no new players.
 * @property {Identity} [offered] The link's player, who waits for a yes while another is signed in.
 * @property {unknown} [linkError]
 * @property {import('./revocation.js').Outlook} [outlook]
 */

/** @param {State} state @param {Identity} player */
async function enter({ next }, player) {
  replacePlayer(player);
  await navigate(next === '/' ? await landingAddress() : next, { replace: true });
}

/**
 * Spends the link at once, even with someone signed in, because the browser's history has it.
 * @param {State} state @param {string} link @param {AbortSignal} signal
 */
async function spendLink(state, link, signal) {
  try {
    const player = await api.post('/sign-in', { link });
    state.linkError = undefined;
    if (signal.aborted) revoke(player.token);
    // Whoever is signed in here may have no other way back.
    else if (me() && me()?.id !== player.id) state.offered = player;
    else await enter(state, player);
  } catch (error) {
    state.linkError = error;
  }
}

/** @param {State} state @param {Identity} player */
function offerForm(state, player) {
  function accept() {
    state.offered = undefined;
    return enter(state, player);
  }
  return form(
    { key: 'offer', class: 'card stack' },
    accept,
    h('p', {}, t('linkIsFor', { name: player.name })),
    h('button', { class: 'primary' }, t('signIn')),
  );
}

/** @param {State} state */
const codeForm = (state) =>
  form(
    { class: 'card stack' },
    async () => enter(state, await redeemCode(state.code)),
    codeField(bind(state, 'code')),
    h('button', { class: 'primary' }, t('signIn')),
  );

/** @param {unknown} error @param {() => unknown} retry */
function linkProblem(error, retry) {
  const isSpent = error instanceof Problem && error.code === 'unknown_code';
  return h(
    'p',
    { class: 'notice error', role: 'alert' },
    isSpent
      ? t('linkSpent')
      : [explain(error), ' ', button(common('tryAgain'), retry, { class: 'small' })],
  );
}

/** @param {State} state */
const newcomerHint = ({ isClosed }) =>
  isClosed
    ? h('p', {}, common('closedServer'))
    : h('p', {}, t('newHere'), ' ', h('a', { href: '/' }, t('justPlay')));

/** @param {State} state @param {() => unknown} retryLink */
function view(state, retryLink) {
  const player = me();
  return h(
    'div',
    { class: 'narrow stack', style: { 'max-width': '28rem' } },
    h('h1', {}, t('signIn')),
    state.linkError !== undefined && linkProblem(state.linkError, retryLink),
    state.offered ? offerForm(state, state.offered) : codeForm(state),
    player
      ? [h('p', {}, t('stillSignedIn', { name: player.name })), wayBack(player, state.outlook)]
      : newcomerHint(state),
  );
}

/** @param {Page} page */
export default async function signIn({ query, signal }) {
  const link = location.hash.slice(1);
  history.replaceState(null, '', location.pathname);
  /** @type {State} */
  const state = { code: '', next: /^\/\w.*/.exec(query.get('next') ?? '')?.[0] ?? '/' };

  /** The back button must bring back neither a slip's code nor an offer. */
  function forget() {
    if (state.offered) revoke(state.offered.token);
    Object.assign(state, { code: '', offered: undefined });
    redraw();
  }
  addEventListener('pagehide', forget, { signal });
  signal.addEventListener('abort', forget);

  const useLink = () => spendLink(state, link, signal);
  if (link) await useLink();
  if (me() && !signal.aborted) state.outlook = await fetchOutlook();
  if (!me()) state.isClosed = await isServerClosed().catch(() => false);
  return { title: () => t('signIn'), view: () => view(state, useLink) };
}
