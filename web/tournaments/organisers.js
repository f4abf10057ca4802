// The part of the settings page that lists who runs a tournament or a championship.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { bind, field, textInput } from '../ui/fields.js';
import { playerLink, playerName } from '../ui/names.js';
import { button, form } from '../ui/widgets.js';
import { askHandOver } from './hand-over.js';
import { playerIdsIn } from './player-ids.js';
import { t } from './strings.js';
import { card } from './widgets.js';

/** @import { Championship, Player, Tournament } from '../core/api-types.js' */
/** @import { LiveEvent } from './event/live.js' */

/**
 * A tournament or a championship, as its organisers' page follows it.
 * @typedef {Pick<LiveEvent, 'path' | 'players' | 'isOwner' | 'refresh'>
 *   & { event: Tournament | Championship }} Owned
 */

/** A championship has its own wording of the tournaments' keys. @typedef {(...call: Parameters<typeof t>) => string} Words */

/**
 * @typedef {object} Organisers
 * @property {string} profileLink As typed.
 * @property {Promise<unknown>} lastChange
 */

/** @returns {Organisers} */
export const newOrganisers = () => ({
  profileLink: '',
  lastChange: Promise.resolve(),
});

/** The owner comes first. @param {Owned} live */
export const organiserIds = ({ event }) => [event.organiser, ...event.co_organisers];

/** @param {Owned} live */
const isInChampionship = ({ event }) => 'championship' in event && !!event.championship;

/**
 * The list is sent whole. So each change waits for the last, and starts from the server's list.
 * @param {Owned} live @param {Organisers} state @param {(ids: string[]) => string[]} change
 */
function changeList(live, state, change) {
  async function save() {
    const { co_organisers } = await api.get(live.path);
    await api.patch(live.path, { co_organisers: change(co_organisers) });
    await live.refresh();
  }
  return (state.lastChange = state.lastChange.then(save, save));
}

/** @param {Owned} live @param {Organisers} state */
function addForm(live, state) {
  async function add() {
    const [id] = playerIdsIn(state.profileLink);
    if (!id) throw new Error(t('notAProfile'));
    await changeList(live, state, (ids) => [...ids, id]);
    state.profileLink = '';
  }
  const link = textInput(bind(state, 'profileLink'), { required: true, autocomplete: 'off' });
  return form(
    { class: 'stack' },
    add,
    field(t('profileLink'), link, t('profileLinkHint')),
    h('p', {}, h('button', {}, t('addOrganiser'))),
  );
}

/** @param {Owned} live @param {Organisers} state @param {Player} player */
function removeButton(live, state, player) {
  async function remove() {
    await changeList(live, state, (ids) => ids.filter((id) => id !== player.id));
    if (isInChampionship(live) && live.event.co_organisers.includes(player.id)) {
      throw new Error(t('staysOrganiser', { name: playerName(player) }));
    }
  }
  return button(t('remove'), remove, {
    class: 'small',
    'aria-label': `${t('remove')}: ${playerName(player)}`,
  });
}

/** @param {Owned} live @param {Player} player @param {Words} words */
const handOverButton = (live, player, words) =>
  button(t('handOver'), () => askHandOver(live, player, words), {
    class: 'small',
    'aria-label': `${t('handOver')}: ${playerName(player)}`,
  });

/** @param {Owned} live @param {Organisers} state @param {Words} [words] */
export function organisersCard(live, state, words = t) {
  const namesOthers = live.event.organiser === me()?.id;
  const isPart = isInChampionship(live) || ('parent' in live.event && !!live.event.parent);
  const mayHandOver = live.isOwner && !isPart;
  const players = organiserIds(live).flatMap((id) => live.players.get(id) ?? []);
  const rows = players.map((player, index) =>
    h(
      'li',
      { key: player.id },
      h('span', {}, playerLink(player), index === 0 && h('small', {}, t('mainOrganiser'))),
      index > 0 &&
        h(
          'span',
          { class: 'row end' },
          mayHandOver && !player.erased && handOverButton(live, player, words),
          namesOthers && removeButton(live, state, player),
        ),
    ),
  );
  return card(
    t('organisers'),
    h('p', { class: 'muted' }, words('organisersHint')),
    isInChampionship(live) && h('p', { class: 'muted' }, t('organisersAreShared')),
    h('ul', { class: 'list' }, rows),
    namesOthers && addForm(live, state),
    namesOthers && mayHandOver && h('small', {}, words('handOverHint')),
  );
}
