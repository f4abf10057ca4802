// Leaving this browser, for nobody or for another player.

import { h } from '../core/dom.js';
import { forgetToken, me, setIdentity } from '../core/identity.js';
import { drop, unsentResults } from '../tournaments/unsent.js';
import { cancelOr, openDialog } from '../ui/dialogs.js';
import { toast } from '../ui/notices.js';
import { button } from '../ui/widgets.js';
import { hasKeptCode, recoveryButton } from './recovery.js';
import { fetchOutlook, revoke } from './revocation.js';
import { t } from './strings.js';

/** @import { Identity } from '../core/types.js' */
/** @import { Outlook } from './revocation.js' */

/** @param {string} text */
const warning = (text) => h('p', { class: 'notice warning' }, text);

/**
 * How a player can come back after signing out, and what is lost if they cannot.
 * @param {Identity} player @param {Outlook | undefined} outlook
 */
export function wayBack({ name }, outlook) {
  if (!outlook) return warning(t('wayBackUnknown', { name }));
  if (outlook.is_on_roster) return h('p', {}, t('wayBackSlip', { name }));
  const recovery = h('p', { key: 'recovery' }, recoveryButton(outlook));
  if (hasKeptCode(outlook))
    return [h('p', {}, t('wayBackCode', { name })), !outlook.other_tokens && recovery];
  return [
    outlook.other_tokens
      ? h('p', {}, t('wayBackDevice', { name }))
      : warning(t('noWayBack', { name })),
    outlook.sole_organiser_of > 0 &&
      warning(t('soleOrganiser', { name, n: outlook.sole_organiser_of })),
    recovery,
  ];
}

function unsentWarning() {
  const unsent = unsentResults();
  if (!unsent.length) return null;
  return h(
    'p',
    { class: 'notice error' },
    t('unsentResults', { n: unsent.length }),
    ' ',
    h('a', { href: `/tournaments/${unsent[0].event}/rounds` }, t('seeThem')),
  );
}

/** @param {Identity} player */
export async function leave({ token }) {
  unsentResults().forEach(drop);
  // Closing the tab while the server is being told must not leave the token behind.
  addEventListener('pagehide', () => forgetToken(token), { once: true });
  const isRevoked = await revoke(token);
  forgetToken(token);
  toast(t(isRevoked ? 'signedOut' : 'signedOutOffline'));
}

/** Asks first. */
export async function signOut() {
  const player = me();
  const outlook = await fetchOutlook();
  if (!player || me()?.token !== player.token) return;
  openDialog(t('signOutQuestion'), (close) => [
    wayBack(player, outlook),
    unsentWarning(),
    cancelOr(
      close,
      button(t('signOut'), () => leave(player), { class: 'primary' }),
    ),
  ]);
}

/** Signs out whoever was here. @param {Identity} player */
export function replacePlayer(player) {
  const earlier = me();
  if (earlier) revoke(earlier.token);
  setIdentity(player);
}
