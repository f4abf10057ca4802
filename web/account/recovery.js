// The recovery code: a lasting way back in, which the server shows only once.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { saveFile } from '../core/files.js';
import { me, onLeaving } from '../core/identity.js';
import { browserStore } from '../core/storage.js';
import { confirm, openForm } from '../ui/dialogs.js';
import { bind, check } from '../ui/fields.js';
import { qrCode } from '../ui/qr-code.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';

/** The account, or what signing out would leave. @typedef {{ has_recovery_code: boolean }} Holder */

/** Set from when a code is made until its owner says that she has kept it. */
const UNKEPT = 'edgewise.recovery-code-unkept';

onLeaving(() => browserStore.removeItem(UNKEPT));

/** A code whose dialog was dismissed is no way back. @param {Holder} holder */
export const hasKeptCode = (holder) => holder.has_recovery_code && !browserStore.getItem(UNKEPT);

/** @param {{ code: string, link: string }} recovery */
function sheet({ code, link }) {
  const heading = t('recoveryFor', { name: me()?.name ?? '' });
  const instruction = t('recoveryInstruction', { address: `${location.origin}/sign-in` });
  const text = [heading, instruction, code, t('recoveryIsSecret')].join('\r\n\r\n');
  const save = () => saveFile(new Blob([text], { type: 'text/plain' }), t('recoveryFile'));
  return [
    h(
      'div',
      { class: 'stack tight recovery-sheet' },
      h('strong', {}, heading),
      h('small', {}, instruction),
      h('code', {}, code),
      qrCode(location.origin + link),
      h('small', {}, t('recoveryIsSecret'), ' ', t('qrWorksOnce')),
    ),
    h(
      'div',
      { class: 'row' },
      button(t('print'), () => print()),
      button(t('saveAsFile'), save),
    ),
  ];
}

/**
 * Makes a code in place of the last, and has its owner keep it. Says whether she did.
 * @param {Holder} holder is brought up to date
 */
export async function issueRecoveryCode(holder) {
  const mayReplace =
    !hasKeptCode(holder) ||
    (await confirm(t('replaceRecoveryQuestion'), t('newRecovery'), t('replaceRecoveryDetail')));
  if (!mayReplace) return false;
  // Before the request, whose answer may be lost after the old code has stopped working.
  browserStore.setItem(UNKEPT, 'yes');
  const recovery = await api.post('/players/me/recovery-code');
  holder.has_recovery_code = true;
  const draft = { isKept: false };
  await openForm({
    title: t('keepRecovery'),
    action: t('continue'),
    submit: () => browserStore.removeItem(UNKEPT),
    fields: () => [
      h('p', { class: 'no-print' }, t('keepRecoveryDetail')),
      sheet(recovery),
      check(t('recoveryKept'), bind(draft, 'isKept'), undefined, { required: true }),
    ],
  }).closed;
  return hasKeptCode(holder);
}

/** @param {Holder} holder */
export function recoveryButton(holder) {
  const hasCode = hasKeptCode(holder);
  return button(t(hasCode ? 'newRecovery' : 'getRecovery'), () => issueRecoveryCode(holder), {
    key: 'recovery',
    class: hasCode ? null : 'primary',
  });
}
