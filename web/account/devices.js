// The part of the account page that lists where the player is signed in, and adds a device.

import { api, everyItem, nullIfNotFound } from '../core/api.js';
import { h } from '../core/dom.js';
import { formatTime } from '../core/i18n.js';
import { confirm } from '../ui/dialogs.js';
import { button, copyField } from '../ui/widgets.js';
import { t } from './strings.js';

/** @import { OwnLink, TokenInfo } from '../core/api-types.js' */
/** @typedef {{ tokens: TokenInfo[], personalLink?: OwnLink }} Devices */

/** @returns {Promise<Devices>} */
export const readDevices = async () => ({ tokens: await everyItem('/players/me/tokens') });

/** @param {TokenInfo} token */
const deviceName = ({ browser, system }) =>
  browser && system ? t('browserOn', { browser, system }) : (browser ?? system ?? t('someDevice'));

/** @param {Devices} devices @param {TokenInfo} token */
async function signDeviceOut(devices, token) {
  const question = t('signOutDeviceQuestion', { device: deviceName(token) });
  if (!(await confirm(question, t('signOutDevice'), t('signOutDeviceDetail')))) return;
  await api.delete(`/players/me/tokens/${token.id}`).catch(nullIfNotFound);
  devices.tokens = devices.tokens.filter(({ id }) => id !== token.id);
}

/** @param {Devices} devices @param {TokenInfo} token */
function row(devices, token) {
  const since = t('signedInSince', { time: formatTime(token.created_at) });
  return h(
    'li',
    { key: token.id },
    h('span', {}, deviceName(token), h('small', {}, since)),
    token.current
      ? h('span', { class: 'badge good' }, t('thisDevice'))
      : button(t('signOutDevice'), () => signDeviceOut(devices, token), {
          class: 'small',
          'aria-label': `${t('signOutDevice')}: ${deviceName(token)}, ${since}`,
        }),
  );
}

/** @param {Devices} devices */
function personalLinkPanel(devices) {
  const { personalLink } = devices;
  const getLink = async () => (devices.personalLink = await api.post('/players/me/link'));
  if (!personalLink) return h('div', {}, button(t('getLink'), getLink));
  return [
    copyField(t('link'), location.origin + personalLink.link),
    copyField(t('orType'), personalLink.code),
    h('small', {}, t('expires', { time: formatTime(personalLink.expires_at) })),
  ];
}

/** @param {Devices} devices */
export const devicesCard = (devices) =>
  h(
    'section',
    { class: 'card stack', tabindex: -1 },
    h('h2', {}, t('devices')),
    h(
      'ul',
      { class: 'list' },
      devices.tokens.map((token) => row(devices, token)),
    ),
    h('h3', {}, t('otherDevice')),
    h('p', {}, t('otherDeviceDetail')),
    h('div', { class: 'stack', tabindex: -1 }, personalLinkPanel(devices)),
  );
