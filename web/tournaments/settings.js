// What can still be changed about a tournament.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { check, field, numberInput, textInput } from '../ui/fields.js';
import { toast } from '../ui/notices.js';
import { button, form } from '../ui/widgets.js';
import { deleteCard } from './delete.js';
import { finish } from './event/actions.js';
import { framed } from './event/frame.js';
import { LiveEvent } from './event/live.js';
import { askFinalists } from './event/promotion.js';
import { newOrganisers, organiserIds, organisersCard } from './organisers.js';
import { privacyFields } from './privacy-fields.js';
import { t } from './strings.js';
import { card } from './widgets.js';

/** @import { Tournament } from '../core/api-types.js' */
/** @import { Binding } from '../ui/fields.js' */
/** @import { Organisers } from './organisers.js' */

/**
 * @typedef {object} State
 * @property {LiveEvent} live
 * @property {Map<keyof Tournament, any>} edits Only these are saved. The other fields follow
 *   what colleagues save.
 * @property {Organisers} organisers
 */

const MINUTE_MS = 60_000;
const MOST_MINUTES = 30 * 24 * 60;

/**
 * @template {keyof Tournament} Name
 * @param {State} state @param {Name} name @returns {Binding<Tournament[Name]>}
 */
const bindOption = ({ live, edits }, name) => ({
  value: edits.get(name) ?? live.event[name],
  set: (value) => (value === live.event[name] ? edits.delete(name) : edits.set(name, value)),
});

/** @param {Binding<number>} duration in milliseconds @param {number} leastMs */
const minutesInput = ({ value, set }, leastMs) =>
  numberInput(
    { value: value / MINUTE_MS, set: (minutes) => set(Math.round(minutes * MINUTE_MS)) },
    { min: leastMs / MINUTE_MS, max: MOST_MINUTES, step: 'any' },
  );

/** @param {State} state */
async function save({ live, edits }) {
  const sent = [...edits];
  live.event = await api.patch(live.path, Object.fromEntries(sent));
  await live.refresh();
  // What was typed meanwhile is still to be saved.
  for (const [name, value] of sent) if (edits.get(name) === value) edits.delete(name);
  toast(t('saved'));
}

/** @param {State} state */
function optionsForm(state) {
  const { event, final } = state.live;
  const isOnline = event.play === 'online';
  const hasKnockout = [event, final].some((it) => it?.format === 'knockout');
  const name = textInput(bindOption(state, 'name'), { required: true, maxlength: 120 });
  const noShow = minutesInput(bindOption(state, 'no_show_ms'), 1000);
  const replays = numberInput(bindOption(state, 'replays'), { min: 0, max: 10 });
  return form(
    { class: 'stack' },
    () => save(state),
    field(t('eventName'), name),
    !event.parent && [
      h('h3', {}, t('whoCanSee')),
      privacyFields(bindOption(state, 'visibility'), bindOption(state, 'full_names')),
      h('h3', {}, t('entryAndRounds')),
      check(t('signUp'), bindOption(state, 'sign_up'), t('signUpHint')),
    ],
    check(t('autoAdvance'), bindOption(state, 'auto_advance'), t('autoAdvanceHint')),
    field(t('pause'), minutesInput(bindOption(state, 'break_ms'), 0)),
    isOnline && field(t('noShow'), noShow, t('noShowHint')),
    isOnline && hasKnockout && field(t('replays'), replays, t('replaysHint')),
    h('p', {}, h('button', { class: 'primary' }, t('save'))),
  );
}

/** @param {LiveEvent} live */
const outOfTimeCard = (live) =>
  card(
    t('outOfTime'),
    h('p', { class: 'muted' }, t('outOfTimeHint')),
    h(
      'div',
      { class: 'row' },
      live.groups.length > 0 && !live.final && button(t('setUpFinal'), () => askFinalists(live)),
      button(t('finishEarly'), () => finish(live, { early: true }), { class: 'danger' }),
    ),
  );

/** @param {State} state */
const view = (state) =>
  h(
    'div',
    { class: 'columns' },
    h(
      'div',
      { class: 'stack' },
      card(t('tab.settings'), optionsForm(state)),
      state.live.event.status !== 'finished' && outOfTimeCard(state.live),
    ),
    h(
      'div',
      { class: 'stack' },
      organisersCard(state.live, state.organisers),
      state.live.isOwner && !state.live.parent && deleteCard(state.live),
    ),
  );

/** @param {import('../core/types.js').Page} page */
export default async function settings(page) {
  const live = await LiveEvent.follow(page);
  if (!live.isOrganiser) throw new Error(t('organisersOnly'));
  /** @type {State} */
  const state = { live, edits: new Map(), organisers: newOrganisers() };
  await live.keepFresh(() => live.players.learn(organiserIds(live)));
  return framed(live, 'settings', () => view(state));
}
