// The part of the account page that says who may challenge the player.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { unblock } from '../ui/blocking.js';
import { check } from '../ui/fields.js';
import { playerName } from '../ui/names.js';
import { report, toast } from '../ui/notices.js';
import { t as common } from '../ui/strings.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';

/** @import { Account, Player } from '../core/types.js' */
/** @typedef {{ account: Account, blocks: Player[] }} State */

/** @param {Account} account @param {boolean} challenges */
async function setChallenges(account, challenges) {
  account.challenges = challenges;
  try {
    await api.patch('/players/me', { challenges });
    toast(t(challenges ? 'challengesOn' : 'challengesOff'));
  } catch (error) {
    account.challenges = !challenges;
    report(error);
  }
}

/** @param {State} state @param {Player} player */
function blockRow(state, player) {
  async function lift() {
    await unblock(player);
    state.blocks = state.blocks.filter(({ id }) => id !== player.id);
  }
  return h(
    'li',
    { key: player.id },
    h('bdi', {}, playerName(player)),
    button(common('unblock'), lift, {
      class: 'small',
      'aria-label': `${common('unblock')}: ${playerName(player)}`,
    }),
  );
}

/** @param {State} state */
export function challengesCard(state) {
  const { account, blocks } = state;
  const rows = blocks.map((player) => blockRow(state, player));
  return h(
    'section',
    { class: 'card stack', tabindex: -1 },
    h('h2', {}, t('challenges')),
    check(
      t('takeChallenges'),
      { value: account.challenges, set: (isOn) => setChallenges(account, isOn) },
      t(account.is_on_roster ? 'pupilChallengesHint' : 'takeChallengesHint'),
    ),
    h('h3', {}, t('blockedPlayers')),
    rows.length ? h('ul', { class: 'list' }, rows) : h('p', { class: 'muted' }, t('nobodyBlocked')),
  );
}
