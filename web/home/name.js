// The home page's name field. It stays after it has signed a visitor up, since a search can be
// stopped or a code refused, and the name that it shows is the one that plays.

import { rename } from '../core/account.js';
import { me } from '../core/identity.js';
import { field } from '../ui/fields.js';
import { nameInput, requirePlayer, typedName } from '../ui/sign-up.js';
import { t } from './strings.js';

/** `newcomer` is the id of the player who signed up here. @typedef {{ name: string, newcomer?: string }} Naming */

/** @param {Naming} state */
const isAsking = ({ newcomer }) => !me() || me()?.id === newcomer;

/** @param {Naming} state */
export function nameField(state) {
  /** @param {string} name */
  function set(name) {
    state.name = name;
    if (!me()) typedName().write(name);
  }
  const input = nameInput({ value: state.name, set }, { required: false });
  return isAsking(state) && field(t('yourName'), input);
}

/** The player, under the name in the field; null if a visitor declines to give one. @param {Naming} state */
export async function requireNamedPlayer(state) {
  const name = state.name.trim();
  if (!me()) state.newcomer = (await requirePlayer(name))?.id;
  else if (isAsking(state) && name && name !== me()?.name) await rename(name);
  state.name = me()?.name ?? state.name;
  return me();
}
