// A championship's name, limit and organisers, and deleting it.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { deleteCard } from '../tournaments/delete.js';
import { newOrganisers, organiserIds, organisersCard } from '../tournaments/organisers.js';
import { card } from '../tournaments/widgets.js';
import { toast } from '../ui/notices.js';
import { form } from '../ui/widgets.js';
import { championshipFields } from './fields.js';
import { framed } from './frame.js';
import { LiveChampionship } from './live.js';
import { t } from './strings.js';

/** @import { Organisers } from '../tournaments/organisers.js' */

/**
 * @typedef {object} State
 * @property {LiveChampionship} live
 * @property {{ name?: string, school_limit?: number | null }} edits Only these are saved.
 * @property {Organisers} organisers
 */

/** @param {State} state */
async function save(state) {
  const sent = state.edits;
  await api.patch(state.live.path, sent);
  await state.live.refresh();
  // What was typed meanwhile is still to be saved.
  if (state.edits === sent) state.edits = {};
  toast(t('saved'));
}

/** @param {State} state */
function optionsForm(state) {
  const shown = { ...state.live.event, ...state.edits };
  /** @param {State['edits']} edit */
  const set = (edit) => (state.edits = { ...state.edits, ...edit });
  return form(
    { class: 'stack' },
    () => save(state),
    championshipFields(
      { value: shown.name, set: (name) => set({ name }) },
      { value: shown.school_limit ?? null, set: (school_limit) => set({ school_limit }) },
    ),
    h('p', {}, h('button', { class: 'primary' }, t('save'))),
  );
}

/** @param {State} state */
const view = (state) =>
  h(
    'div',
    { class: 'columns' },
    card(t('tab.settings'), optionsForm(state)),
    h(
      'div',
      { class: 'stack' },
      organisersCard(state.live, state.organisers, t),
      state.live.isOwner && deleteCard(state.live, t),
    ),
  );

/** @param {import('../core/types.js').Page} page */
export default async function settings(page) {
  const live = await LiveChampionship.follow(page);
  /** @type {State} */
  const state = { live, edits: {}, organisers: newOrganisers() };
  await live.keepFresh(() => live.players.learn(organiserIds(live)));
  return framed(live, 'settings', () => view(state));
}
