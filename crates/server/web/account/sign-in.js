// Exchanges the code of a personal link, typed or after the `#`, for a token.

import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { me, setIdentity } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { field, form } from '../ui/widgets.js';
import { t } from './strings.js';

/** @param {import('../core/types.js').Page} page */
export default function signIn({ root, setTitle }) {
  const linked = location.hash.slice(1);
  // The code must not stay in a shared computer's history.
  history.replaceState(null, '', location.pathname);
  const player = me();
  const code = h('input', { required: true, placeholder: 'XXXX-XXXX-XXXX-XXXX', autocomplete: 'off', autocapitalize: 'characters', spellcheck: 'false', value: linked });
  async function submit() {
    // A whole link may have been pasted.
    setIdentity(await api.post('/sign-in', { code: code.value.split('#').at(-1) }));
    await navigate('/', { replace: true });
  }
  const element = form({ class: 'card stack' }, submit, field(t('code'), code), h('button', { class: 'primary' }, t('signIn')));
  setTitle(t('signIn'));
  fill(root,
    h('div', { class: 'narrow stack', style: { 'max-width': '28rem' } },
      h('h1', {}, t('signIn')),
      element,
      player ? h('p', { class: 'notice warning' }, t('stillSignedIn', { name: player.name })) : h('p', {}, t('newHere'), ' ', h('a', { href: '/' }, t('justPlay')))));
  // Whoever is signed in here may have no other way back.
  if (linked && !player) element.requestSubmit();
}
