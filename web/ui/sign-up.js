import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me, setIdentity } from '../core/identity.js';
import { t } from './strings.js';
import { button, dialog, field, form } from './widgets.js';

/** @import { Identity } from '../core/types.js' */

/** @param {string} [value] */
export const nameInput = (value = '') => h('input', { required: true, maxlength: 64, autocomplete: 'nickname', value });

/**
 * The signed-in player. A visitor is signed up under `name`, or else asked for one; null if they decline.
 * @param {string} [name] @returns {Promise<Identity | null>}
 */
export async function requirePlayer(name = '') {
  if (me()) return me();
  /** @param {string} chosen */
  const signUp = async (chosen) => setIdentity(await api.post('/players', { name: chosen }));
  if (name.trim()) return signUp(name).then(me);
  const input = nameInput();
  /** @type {HTMLDialogElement} */
  const element = dialog(t('askName'),
    form({ class: 'stack' }, () => signUp(input.value).then(() => element.close()),
      field(t('yourName'), input, t('nameHint')),
      h('div', { class: 'row end' }, button(t('cancel'), () => element.close()), h('button', { class: 'primary' }, t('continue')))));
  return new Promise((resolve) => element.addEventListener('close', () => resolve(me())));
}
