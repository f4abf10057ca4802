// What a visitor can do about another player: challenge them, or block them.

import { isPupil } from '../core/account.js';
import { api, everyItem, nullIfNotFound } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { block, readBlocks, unblock } from '../ui/blocking.js';
import { t as common } from '../ui/strings.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';

/** @import { Tournament } from '../core/api-types.js' */
/** @import { Player } from '../core/types.js' */
/** @typedef {{ player: Player, isBlocked: boolean, isWithinReach: boolean }} Approach */

/** @param {Player} player */
async function sharesEventWith({ id }) {
  /** @type {Tournament[]} */
  const events = await everyItem('/players/me/tournaments');
  for (const event of events) {
    if (event.organiser === id || event.co_organisers.includes(id)) return true;
    if (await api.get(`/tournaments/${event.id}/entrants/${id}`).catch(nullIfNotFound)) return true;
  }
  return false;
}

/** @param {Player} player @returns {Promise<Approach>} */
export async function readApproach(player) {
  const [blocks, isOnRoster] = await Promise.all([me() && readBlocks(), isPupil()]);
  return {
    player,
    isBlocked: Boolean(blocks?.some(({ id }) => id === player.id)),
    isWithinReach: !isOnRoster || (await sharesEventWith(player)),
  };
}

/** @param {Approach} approach */
async function toggleBlock(approach) {
  const { player, isBlocked } = approach;
  if (isBlocked) await unblock(player);
  approach.isBlocked = !isBlocked && (await block(player));
}

/** @param {Approach} approach */
export function approachButtons(approach) {
  const { player, isBlocked, isWithinReach } = approach;
  return h(
    'div',
    { class: 'row' },
    isWithinReach &&
      !isBlocked &&
      h('a', { class: 'button primary', href: `/new?invite=${player.id}` }, t('challenge')),
    me() &&
      button(common(isBlocked ? 'unblock' : 'block'), () => toggleBlock(approach), {
        key: 'block',
      }),
  );
}
