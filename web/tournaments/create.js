// The form for a new tournament.

import { hasKeptCode, issueRecoveryCode } from '../account/recovery.js';
import { isPupil, readAccount } from '../core/account.js';
import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { navigate } from '../core/router.js';
import { useStyles } from '../core/styles.js';
import { RulesDraft } from '../rules/draft.js';
import { rulesForm } from '../rules/form.js';
import { bind, check, field, segmented, textInput } from '../ui/fields.js';
import { requirePlayer } from '../ui/sign-up.js';
import { form } from '../ui/widgets.js';
import { formatDraft, formatFields, formatRequest } from './format-fields.js';
import { sendOnce } from './once.js';
import { privacyFields } from './privacy-fields.js';
import { t } from './strings.js';
import { card } from './widgets.js';

/** @import { Play, Visibility } from '../core/api-types.js' */
/** @typedef {ReturnType<typeof newState>} State */

/** @type {Play[]} */
const PLAYS = ['board', 'online'];

/** @param {RulesDraft} rules */
const newState = (rules) => ({
  name: '',
  play: PLAYS[0],
  visibility: /** @type {Visibility} */ ('private'),
  showsFullNames: false,
  isRated: false,
  advancesItself: false,
  format: formatDraft('swiss'),
  rules,
  once: sendOnce(),
});

/** @param {State} state */
async function submit(state) {
  const { game, rules, clock } = state.rules.value();
  if (game === 'graphomic' && rules.start && rules.players > 2) throw new Error(t('fixedWeights'));
  const { name, play, visibility, showsFullNames, isRated, advancesItself } = state;
  const body = {
    name,
    play,
    game,
    rules,
    visibility,
    full_names: showsFullNames && visibility !== 'private',
    ...formatRequest(state.format),
    ...(play === 'online' && { clock, rated: isRated, auto_advance: advancesItself }),
  };
  if (!(await requirePlayer())) return;
  const account = await readAccount();
  // An event whose only organiser loses her browser could never be run or deleted.
  const needsCode = !hasKeptCode(account) && !account.is_on_roster;
  if (needsCode && !(await issueRecoveryCode(account))) throw new Error(t('recoveryFirst'));
  const event = await state.once(body, (key) => api.post('/tournaments', body, key));
  await navigate(`/tournaments/${event.id}`);
}

/** @param {State} state */
const eventCard = (state) =>
  card(
    t('theEvent'),
    field(t('eventName'), textInput(bind(state, 'name'), { required: true, maxlength: 120 })),
    segmented(
      t('where'),
      PLAYS.map((play) => [play, t(`play.${play}`)]),
      bind(state, 'play'),
    ),
    h('p', { class: 'muted' }, t(`playHint.${state.play}`)),
    state.play === 'online' && [
      check(t('rated'), bind(state, 'isRated'), t('ratedHint')),
      check(t('autoAdvance'), bind(state, 'advancesItself'), t('autoAdvanceHint')),
    ],
  );

/** @param {State} state */
const view = (state) =>
  form(
    { class: 'narrow stack' },
    () => submit(state),
    h('h1', {}, t('newTournament')),
    eventCard(state),
    card(t('whoCanSee'), privacyFields(bind(state, 'visibility'), bind(state, 'showsFullNames'))),
    card(t('format'), formatFields(state.format), h('p', { class: 'notice' }, t('groupsLater'))),
    card(t('theGame'), rulesForm(state.rules, { offersClock: state.play === 'online' })),
    h(
      'div',
      { class: 'row between' },
      h('small', {}, t('fixedLater')),
      h('button', { class: 'primary' }, t('create')),
    ),
  );

export default async function create() {
  const [rules, isOnRoster] = await Promise.all([
    RulesDraft.load(),
    isPupil(),
    useStyles('tournaments/tournaments.css'),
  ]);
  if (isOnRoster) throw new Error(t('notForPupils'));
  const state = newState(rules);
  return { title: () => t('newTournament'), view: () => view(state) };
}
