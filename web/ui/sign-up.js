import { isServerClosed } from '../core/account.js';
import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me, setIdentity } from '../core/identity.js';
import { tabStorage } from '../core/tab-storage.js';
import { openForm } from './dialogs.js';
import { bind, field, textInput } from './fields.js';
import { t } from './strings.js';

/** @import { Identity } from '../core/types.js' */
/** @import { Binding } from './fields.js' */

/** @param {Binding<string>} name */
export const nameInput = (name, { required = true } = {}) =>
  textInput(name, { required, maxlength: 64, autocomplete: 'nickname' });

/** @param {Binding<string>} code */
export const codeField = (code) =>
  field(
    t('signInCode'),
    textInput(code, {
      required: true,
      placeholder: 'XXXX-XXXX-XXXX-XXXX',
      autocomplete: 'off',
      autocapitalize: 'characters',
      spellcheck: 'false',
    }),
    t('signInCodeHint'),
  );

/** @param {string} typed a code, or a whole link that was pasted @returns {Promise<Identity>} */
export function redeemCode(typed) {
  const [code, link] = typed.split('#');
  return api.post('/sign-in', link ? { link } : { code });
}

/** What a visitor has typed as their name. It goes with them from page to page until they sign up. */
export const typedName = () => tabStorage('typed-name');

/** @param {string} name */
async function signUp(name) {
  const player = await api.post('/players', { name });
  typedName().write(null);
  setIdentity(player);
}

function askForName() {
  const draft = { name: typedName().read() ?? '' };
  return openForm({
    title: t('askName'),
    action: t('continue'),
    submit: () => signUp(draft.name),
    fields: () => field(t('yourName'), nameInput(bind(draft, 'name')), t('nameHint')),
  }).closed;
}

function askForCode() {
  const draft = { code: '' };
  return openForm({
    title: t('signIn'),
    action: t('continue'),
    submit: async () => setIdentity(await redeemCode(draft.code)),
    fields: () => [h('p', {}, t('closedServer')), codeField(bind(draft, 'code'))],
  }).closed;
}

/**
 * The signed-in player. A visitor is signed up under `name`, or else asked for one, or for a code
 * if the server is closed; null if they decline.
 */
export async function requirePlayer(name = '') {
  if (me()) return me();
  if (await isServerClosed()) await askForCode();
  else await (name.trim() ? signUp(name) : askForName());
  return me();
}
