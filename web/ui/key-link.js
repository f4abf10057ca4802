// A link with a key in it, which its owner makes, copies, shows, replaces and withdraws.

import { api, nullIfNotFound } from '../core/api.js';
import { h } from '../core/dom.js';
import { confirm, openDialog } from './dialogs.js';
import { qrCode } from './qr-code.js';
import { t } from './strings.js';
import { button, copyField } from './widgets.js';

/** @typedef {{ path: string, current: { key: string, link: string } | null }} KeyLink */

/** @param {string} path of the key in the API @returns {Promise<KeyLink>} */
export const readKeyLink = async (path) => ({
  path,
  current: await api.get(path).catch(nullIfNotFound),
});

/** @param {KeyLink} keyLink */
const make = async (keyLink) => (keyLink.current = await api.post(keyLink.path));

/** @param {KeyLink} keyLink */
async function replace(keyLink) {
  if (await confirm(t('replaceLinkQuestion'), t('replaceLink'), t('replaceLinkDetail')))
    await make(keyLink);
}

/** @param {KeyLink} keyLink */
async function withdraw(keyLink) {
  if (!(await confirm(t('withdrawLinkQuestion'), t('withdrawLink'), t('withdrawLinkDetail'))))
    return;
  await api.delete(keyLink.path).catch(nullIfNotFound);
  keyLink.current = null;
}

/**
 * Opens a code that is large enough to scan from a screen.
 * @param {string} title @param {string} address
 */
export function qrButton(title, address) {
  const show = () =>
    openDialog(title, (close) => [
      h('div', { style: { '--qr-size': '100%' } }, qrCode(address)),
      h('div', { class: 'row end' }, button(t('close'), close)),
    ]);
  return button(t('qrCode'), show, { class: 'small' });
}

/** @param {KeyLink} keyLink @param {string} label */
export function keyLinkPanel(keyLink, label) {
  const address = keyLink.current && location.origin + keyLink.current.link;
  const controls = address
    ? [
        qrButton(label, address),
        button(t('replaceLink'), () => replace(keyLink), { class: 'small' }),
        button(t('withdrawLink'), () => withdraw(keyLink), { class: 'small danger' }),
      ]
    : button(t('makeLink'), () => make(keyLink), { class: 'primary' });
  return h(
    'div',
    { class: 'stack tight', tabindex: -1 },
    address && copyField(label, address),
    h('div', { class: 'row' }, controls),
  );
}
