import { api } from '../core/api.js';
import { me, setIdentity } from '../core/identity.js';
import { openForm } from './dialogs.js';
import { bind, field, textInput } from './fields.js';
import { t } from './strings.js';

/** @import { Binding } from './fields.js' */

/** @param {Binding<string>} name */
export const nameInput = (name, { required = true } = {}) =>
  textInput(name, { required, maxlength: 64, autocomplete: 'nickname' });

/** @param {string} name */
const signUp = async (name) => setIdentity(await api.post('/players', { name }));

function askForName() {
  const draft = { name: '' };
  return openForm({
    title: t('askName'),
    action: t('continue'),
    submit: () => signUp(draft.name),
    fields: () => field(t('yourName'), nameInput(bind(draft, 'name')), t('nameHint')),
  }).closed;
}

/**
 * The signed-in player. A visitor is signed up under `name`, or else asked for one; null if they
 * decline.
 */
export async function requirePlayer(name = '') {
  if (!me()) await (name.trim() ? signUp(name) : askForName());
  return me();
}
