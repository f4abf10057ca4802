import { readAccount, rename } from '../core/account.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { navigate } from '../core/router.js';
import { readBlocks } from '../ui/blocking.js';
import { failureNotice } from '../ui/dead-ends.js';
import { field } from '../ui/fields.js';
import { toast } from '../ui/notices.js';
import { nameInput } from '../ui/sign-up.js';
import { button, copyField, form } from '../ui/widgets.js';
import { challengesCard } from './challenges.js';
import { devicesCard, readDevices } from './devices.js';
import { eraseAccount } from './erase.js';
import { hasKeptCode, recoveryButton } from './recovery.js';
import { signOut } from './sign-out.js';
import { t } from './strings.js';

/** @import { Account, Identity, Player } from '../core/types.js' */
/** @import { Devices } from './devices.js' */
/** @typedef {{ account: Account, blocks: Player[], devices: Devices }} Details */
/** `name` is what was typed, until it is saved. @typedef {{ name?: string, details?: Details, failure?: unknown }} State */

/** @param {State} state */
async function readDetails(state) {
  try {
    const [account, blocks, devices] = await Promise.all([
      readAccount(),
      readBlocks(),
      readDevices(),
    ]);
    state.details = { account, blocks, devices };
  } catch (error) {
    state.failure = error;
  }
  redraw();
}

/** @param {Identity} player @param {State} state */
async function saveName(player, state) {
  await rename(state.name ?? player.name);
  state.name = undefined;
  toast(t('renamed'));
}

/** @param {Identity} player @param {State} state */
const nameForm = (player, state) =>
  form(
    { class: 'card stack' },
    () => saveName(player, state),
    field(
      t('name'),
      nameInput({ value: state.name ?? player.name, set: (name) => (state.name = name) }),
    ),
    h('div', {}, h('button', {}, t('rename'))),
  );

/** @param {Account} account */
const recoveryCard = (account) =>
  h(
    'section',
    { class: 'card stack' },
    h('h2', {}, t('recovery')),
    h('p', {}, t(hasKeptCode(account) ? 'hasRecovery' : 'noRecovery')),
    h('div', {}, recoveryButton(account)),
  );

/**
 * A pupil's name and way back in are her organiser's to give.
 * @param {Identity} player @param {State} state @param {Details} details
 */
const cards = (player, state, details) => [
  details.account.is_on_roster
    ? h('p', { class: 'notice' }, t('pupilAccount'))
    : [nameForm(player, state), recoveryCard(details.account)],
  devicesCard(details.devices),
  challengesCard(details),
  h(
    'details',
    { class: 'card' },
    h('summary', {}, t('showToken')),
    copyField(t('token'), player.token),
  ),
  h('div', {}, button(t('erase'), eraseAccount, { class: 'danger' })),
];

/** @param {Identity} player @param {State} state */
const view = (player, state) =>
  h(
    'div',
    { class: 'narrow stack' },
    h('div', { class: 'row between' }, h('h1', {}, t('account')), button(t('signOut'), signOut)),
    h('p', {}, h('a', { href: `/players/${player.id}` }, t('profile'))),
    state.failure !== undefined && failureNotice(state.failure),
    state.details && cards(player, state, state.details),
  );

export default function account() {
  const player = me();
  if (!player) return navigate('/sign-in', { replace: true });
  /** @type {State} */
  const state = {};
  // Not awaited, since signing out must need no server.
  readDetails(state);
  return { title: () => t('account'), view: () => view(me() ?? player, state) };
}
