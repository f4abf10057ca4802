// The part of the settings page that lists who runs an event.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { bind, field, textInput } from '../ui/fields.js';
import { playerLink } from '../ui/names.js';
import { button, form } from '../ui/widgets.js';
import { askHandOver } from './hand-over.js';
import { t } from './strings.js';
import { card } from './widgets.js';

/** @import { Player } from '../core/api-types.js' */
/** @import { LiveEvent } from './event/live.js' */

/**
 * @typedef {object} Organisers
 * @property {string} profileLink As typed.
 * @property {Promise<unknown>} lastChange
 */

const PLAYER_ID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/i;

/** @returns {Organisers} */
export const newOrganisers = () => ({
  profileLink: '',
  lastChange: Promise.resolve(),
});

/** The owner comes first. @param {LiveEvent} live */
export const organiserIds = ({ event }) => [event.organiser, ...event.co_organisers];

/**
 * The list is sent whole. So each change waits for the last, and starts from the server's list.
 * @param {LiveEvent} live @param {Organisers} state @param {(ids: string[]) => string[]} change
 */
function changeList(live, state, change) {
  async function save() {
    const { co_organisers } = await api.get(live.path);
    await api.patch(live.path, { co_organisers: change(co_organisers) });
    await live.refresh();
  }
  return (state.lastChange = state.lastChange.then(save, save));
}

/** @param {LiveEvent} live @param {Organisers} state */
function addForm(live, state) {
  async function add() {
    const id = PLAYER_ID.exec(state.profileLink)?.[0];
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

/** @param {LiveEvent} live @param {Organisers} state @param {Player} player */
function removeButton(live, state, player) {
  const remove = () => changeList(live, state, (ids) => ids.filter((id) => id !== player.id));
  return button(t('remove'), remove, {
    class: 'small',
    'aria-label': `${t('remove')}: ${player.name}`,
  });
}

/** @param {LiveEvent} live @param {Player} player */
const handOverButton = (live, player) =>
  button(t('handOver'), () => askHandOver(live, player), {
    class: 'small',
    'aria-label': `${t('handOver')}: ${player.name}`,
  });

/** @param {LiveEvent} live @param {Organisers} state */
export function organisersCard(live, state) {
  const namesOthers = live.event.organiser === me()?.id;
  const mayHandOver = live.isOwner && !live.parent;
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
          mayHandOver && !player.erased && handOverButton(live, player),
          namesOthers && removeButton(live, state, player),
        ),
    ),
  );
  return card(
    t('organisers'),
    h('p', { class: 'muted' }, t('organisersHint')),
    h('ul', { class: 'list' }, rows),
    namesOthers && addForm(live, state),
    namesOthers && mayHandOver && h('small', {}, t('handOverHint')),
  );
}
