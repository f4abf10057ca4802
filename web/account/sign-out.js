// Leaving this browser, for nobody or for another player.

import { h } from '../core/dom.js';
import { forgetToken, me, setIdentity } from '../core/identity.js';
import { drop, unsentResults } from '../tournaments/unsent.js';
import { toast } from '../ui/notices.js';
import { t as common } from '../ui/strings.js';
import { button, dialog } from '../ui/widgets.js';
import { outlook, revoke } from './revocation.js';
import { t } from './strings.js';

/** @import { Identity } from '../core/types.js' */

/** How the signed-in player can come back, and what is lost if they cannot. */
export async function wayBack() {
  const found = await outlook();
  const name = me()?.name ?? '';
  /** @param {string} text */
  const warning = (text) => h('p', { class: 'notice warning' }, text);
  if (!found) return [warning(t('wayBackUnknown', { name }))];
  if (found.is_on_roster) return [h('p', {}, t('wayBackSlip', { name }))];
  return [
    found.other_tokens ? h('p', {}, t('wayBackDevice', { name })) : warning(t('noWayBack', { name })),
    found.sole_organiser_of > 0 && warning(t('soleOrganiser', { name, n: found.sole_organiser_of })),
  ];
}

/** Asks first. */
export async function signOut() {
  const [player, warnings, unsent] = [me(), await wayBack(), unsentResults()];
  if (!player || me()?.token !== player.token) return;
  const { token } = player;
  async function leave() {
    unsentResults().forEach(drop);
    // Closing the tab while the server is being told must not leave the token behind.
    addEventListener('pagehide', () => forgetToken(token), { once: true });
    const isRevoked = await revoke(token);
    forgetToken(token);
    toast(t(isRevoked ? 'signedOut' : 'signedOutOffline'));
  }
  /** @type {HTMLDialogElement} */
  const element = dialog(t('signOutQuestion'), warnings,
    unsent.length > 0 && h('p', { class: 'notice error' }, t('unsentResults', { n: unsent.length }), ' ', h('a', { href: `/tournaments/${unsent[0].event}/rounds` }, t('seeThem'))),
    h('div', { class: 'row end' }, button(common('cancel'), () => element.close()), button(t('signOut'), leave, { class: 'primary' })));
}

/** Signs out whoever was here. @param {Identity} player */
export function replacePlayer(player) {
  const earlier = me();
  if (earlier) revoke(earlier.token);
  setIdentity(player);
}
