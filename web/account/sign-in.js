// Exchanges a typed code, or the secret after a link's `#`, for a token.

import { Problem, api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { explain } from '../ui/problems.js';
import { t as common } from '../ui/strings.js';
import { button, field, form } from '../ui/widgets.js';
import { revoke } from './revocation.js';
import { replacePlayer, wayBack } from './sign-out.js';
import { t } from './strings.js';

/** @import { Identity } from '../core/types.js' */

/** @param {Identity} player */
function enter(player) {
  replacePlayer(player);
  return navigate('/', { replace: true });
}

/** @param {import('../core/types.js').Page} page */
export default async function signIn({ root, signal, setTitle }) {
  const link = location.hash.slice(1);
  history.replaceState(null, '', location.pathname);
  const code = h('input', { required: true, placeholder: 'XXXX-XXXX-XXXX-XXXX', autocomplete: 'off', autocapitalize: 'characters', spellcheck: 'false' });
  async function submit() {
    // A whole link may have been pasted.
    const [typed, pasted] = code.value.split('#');
    await enter(await api.post('/sign-in', pasted ? { link: pasted } : { code: typed }));
  }
  const codeForm = form({ class: 'card stack' }, submit, field(t('code'), code), h('button', { class: 'primary' }, t('signIn')));
  const body = h('div', { class: 'stack' }, codeForm);
  // The back button must not bring a slip's code back.
  addEventListener('pagehide', () => (code.value = ''), { signal });

  /** Whoever is signed in here may have no other way back, so the link's player waits for a yes. @param {Identity} player */
  function offer(player) {
    let isTaken = false;
    const decline = () => isTaken || revoke(player.token);
    if (signal.aborted) return decline();
    signal.addEventListener('abort', decline);
    addEventListener('pagehide', () => (decline(), fill(body, codeForm)), { signal });
    const accept = () => ((isTaken = true), enter(player));
    return fill(body, form({ class: 'card stack' }, accept, h('p', {}, t('linkIsFor', { name: player.name })), h('button', { class: 'primary' }, t('signIn'))));
  }

  /** At once, even with someone signed in: the browser's history has the link, so it must be spent. */
  async function useLink() {
    try {
      const player = await api.post('/sign-in', { link });
      await (signal.aborted || (me() && me()?.id !== player.id) ? offer(player) : enter(player));
    } catch (error) {
      const isSpent = error instanceof Problem && error.code === 'unknown_code';
      const problem = isSpent ? t('linkSpent') : [explain(error), ' ', button(common('tryAgain'), useLink, { class: 'small' })];
      fill(body, h('p', { class: 'notice error', role: 'alert' }, problem), codeForm);
    }
  }

  setTitle(t('signIn'));
  if (link) await useLink();
  if (signal.aborted) return;
  const player = me();
  const footer = player
    ? [h('p', {}, t('stillSignedIn', { name: player.name })), await wayBack()]
    : h('p', {}, t('newHere'), ' ', h('a', { href: '/' }, t('justPlay')));
  fill(root, h('div', { class: 'narrow stack', style: { 'max-width': '28rem' } }, h('h1', {}, t('signIn')), body, footer));
}
