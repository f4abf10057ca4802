// What can still be changed about a tournament.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { msIn, timeField, typedTime } from '../rules/time-field.js';
import { check, field, numberInput, textInput } from '../ui/fields.js';
import { toast } from '../ui/notices.js';
import { button, form } from '../ui/widgets.js';
import { deleteCard } from './delete.js';
import { finish } from './event/actions.js';
import { framed } from './event/frame.js';
import { LiveEvent } from './event/live.js';
import { latestRound } from './event/progress.js';
import { askFinalists } from './event/promotion.js';
import { waysBack } from './event/undo.js';
import { MOST_ROUNDS } from './format-fields.js';
import { newOrganisers, organiserIds, organisersCard } from './organisers.js';
import { privacyFields } from './privacy-fields.js';
import { t } from './strings.js';
import { card } from './widgets.js';

/** @import { Tournament } from '../core/api-types.js' */
/** @import { TypedTime } from '../rules/time-field.js' */
/** @import { Binding } from '../ui/fields.js' */
/** @import { Organisers } from './organisers.js' */
/** @typedef {'break_ms' | 'no_show_ms'} Time */

/**
 * @typedef {object} State
 * @property {LiveEvent} live
 * @property {Map<keyof Tournament, any>} edits Only these are saved. The other fields follow
 *   what colleagues save.
 * @property {Map<Time, TypedTime>} times Those that were edited, as they were typed.
 * @property {Organisers} organisers
 */

/**
 * @template {keyof Tournament} Name
 * @param {State} state @param {Name} name @returns {Binding<Tournament[Name]>}
 */
const bindOption = ({ live, edits }, name) => ({
  value: edits.get(name) ?? live.event[name],
  set: (value) => (value === live.event[name] ? edits.delete(name) : edits.set(name, value)),
});

/** @param {State} state @param {Time} name @returns {Binding<TypedTime>} */
function bindTime(state, name) {
  const option = bindOption(state, name);
  const typed = state.times.get(name);
  // Once saved, it stays in the unit in which it was typed, until a colleague changes it.
  const isCurrent = typed && Object.is(msIn(typed), option.value);
  return {
    value: isCurrent ? typed : typedTime(option.value),
    set(time) {
      state.times.set(name, time);
      option.set(msIn(time));
    },
  };
}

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
function roundsField(state) {
  const { event, groups, final, stages } = state.live;
  if (event.format !== 'swiss' || event.status === 'finished' || final) return null;
  const limits = { min: Math.max(1, latestRound(stages)), max: MOST_ROUNDS };
  const hint = t(groups.length ? 'changeGroupRoundsHint' : 'changeRoundsHint');
  return field(t('roundCount'), numberInput(bindOption(state, 'rounds'), limits), hint);
}

/** @param {State} state */
function optionsForm(state) {
  const { event, final } = state.live;
  const isOnline = event.play === 'online';
  const hasKnockout = [event, final].some((it) => it?.format === 'knockout');
  const name = textInput(bindOption(state, 'name'), { required: true, maxlength: 120 });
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
    roundsField(state),
    check(t('autoAdvance'), bindOption(state, 'auto_advance'), t('autoAdvanceHint')),
    timeField(t('pause'), bindTime(state, 'break_ms'), 0),
    isOnline && timeField(t('noShow'), bindTime(state, 'no_show_ms'), 1000, t('noShowHint')),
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

/** @param {LiveEvent} live */
function waysBackCard(live) {
  const buttons = waysBack(live);
  return buttons.length > 0 && card(t('madeASlip'), h('div', { class: 'row' }, buttons));
}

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
      waysBackCard(state.live),
      organisersCard(state.live, state.organisers),
      state.live.isOwner && !state.live.parent && deleteCard(state.live),
    ),
  );

/** @param {import('../core/types.js').Page} page */
export default async function settings(page) {
  const live = await LiveEvent.follow(page);
  if (!live.isOrganiser) throw new Error(t('organisersOnly'));
  /** @type {State} */
  const state = { live, edits: new Map(), times: new Map(), organisers: newOrganisers() };
  await live.keepFresh(() => live.players.learn(organiserIds(live)));
  return framed(live, 'settings', () => view(state));
}
