// The form for a new tournament.

import { isPupil } from '../core/account.js';
import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { navigate } from '../core/router.js';
import { useStyles } from '../core/styles.js';
import { visitMemory } from '../core/visit-memory.js';
import { RulesDraft } from '../rules/draft.js';
import { rulesForm } from '../rules/form.js';
import { RANGES } from '../rules/graphomic-draft.js';
import { checkOf, numberField } from '../rules/inputs.js';
import { bind, check, field, segmented, textInput } from '../ui/fields.js';
import { form } from '../ui/widgets.js';
import { formatDraft, formatFields, formatRequest } from './format-fields.js';
import { requireOrganiser } from './new-organiser.js';
import { sendOnce } from './once.js';
import { privacyFields } from './privacy-fields.js';
import { t } from './strings.js';
import { card } from './widgets.js';

/** @import { Play, Visibility } from '../core/api-types.js' */

/**
 * @typedef {object} State
 * @property {ReturnType<typeof newChoices>} choices
 * @property {RulesDraft} draft
 * @property {ReturnType<typeof visitMemory>} memory Keeps the choices. The draft keeps itself.
 * @property {ReturnType<typeof sendOnce>} once
 */
/** @typedef {State['choices']} Choices */

/** @type {Play[]} */
const PLAYS = ['board', 'online'];

const newChoices = () => ({
  name: '',
  play: PLAYS[0],
  visibility: /** @type {Visibility} */ ('private'),
  showsFullNames: false,
  isRated: false,
  advancesItself: false,
  format: formatDraft('swiss'),
  isOtherGame: false,
  gameName: '',
});

/** @param {State} state */
const gameOf = ({ choices, draft }) =>
  choices.isOtherGame && choices.play === 'board' ? 'other' : draft.game;

/** @param {State} state */
const turnoutOf = (state) => ({
  tableSize: gameOf(state) === 'graphomic' ? state.draft.players : 2,
});

/** The part of the request that says what is played. @param {State} state */
function gameRequest(state) {
  const { choices, draft } = state;
  if (gameOf(state) === 'other') return { game: 'other', game_name: choices.gameName };
  const { game, rules, clock } = draft.value();
  // Opening weights fit one size of table, and only pairs are always full.
  if (game === 'graphomic' && rules.start && draft.players !== 2)
    throw new Error(t('fixedWeights'));
  return {
    game,
    rules,
    ...(game === 'graphomic' && { table_size: draft.players }),
    ...(choices.play === 'online' && { clock }),
  };
}

/** @param {State} state */
async function submit(state) {
  const { name, play, visibility, showsFullNames, isRated, advancesItself, format } = state.choices;
  const body = {
    name,
    play,
    ...gameRequest(state),
    visibility,
    full_names: showsFullNames && visibility !== 'private',
    ...formatRequest(format, turnoutOf(state)),
    ...(play === 'online' && { rated: isRated, auto_advance: advancesItself }),
  };
  if (!(await requireOrganiser(t('recoveryFirst')))) return;
  try {
    const event = await state.once(body, (key) => api.post('/tournaments', body, key));
    await navigate(`/tournaments/${event.id}`);
  } catch (error) {
    state.draft.noteRefusal(error);
    throw error;
  }
}

/** @param {Choices} choices */
const eventCard = (choices) =>
  card(
    t('theEvent'),
    field(t('eventName'), textInput(bind(choices, 'name'), { required: true, maxlength: 120 })),
    segmented(
      t('where'),
      PLAYS.map((play) => [play, t(`play.${play}`)]),
      bind(choices, 'play'),
    ),
    h('p', { class: 'muted' }, t(`playHint.${choices.play}`)),
    choices.play === 'online' && [
      check(t('rated'), bind(choices, 'isRated'), t('ratedHint')),
      check(t('autoAdvance'), bind(choices, 'advancesItself'), t('autoAdvanceHint')),
    ],
  );

/** The rules' own number of players, which is otherwise folded away. @param {RulesDraft} draft */
const tableSizeField = ({ typed, checks }) =>
  numberField(
    t('tableSize'),
    bind(typed, 'players'),
    checkOf(checks, 'players'),
    RANGES.players,
    t('tableSizeHint'),
  );

/** @param {State} state */
function gameCard(state) {
  const { choices, draft } = state;
  const game = gameOf(state);
  const name = textInput(bind(choices, 'gameName'), { required: true, maxlength: 120 });
  return card(
    t('theGame'),
    game !== 'other' && rulesForm(draft, { offersClock: choices.play === 'online' }),
    game === 'graphomic' && tableSizeField(draft),
    choices.play === 'board' &&
      check(t('anotherGame'), bind(choices, 'isOtherGame'), t('anotherGameHint')),
    game === 'other' && field(t('nameOfGame'), name),
  );
}

/** @param {State} state */
function view(state) {
  const { choices, memory } = state;
  return form(
    { class: 'narrow stack', effect: memory.keeping(choices) },
    () => submit(state),
    h('h1', {}, t('newTournament')),
    eventCard(choices),
    gameCard(state),
    card(
      t('format'),
      formatFields(choices.format, turnoutOf(state)),
      h('p', { class: 'notice' }, t('groupsLater')),
    ),
    card(
      t('whoCanSee'),
      privacyFields(bind(choices, 'visibility'), bind(choices, 'showsFullNames')),
    ),
    h(
      'div',
      { class: 'row between' },
      h('small', {}, t('fixedLater')),
      h('button', { class: 'primary' }, t('create')),
    ),
  );
}

export default async function create() {
  const [draft, isOnRoster] = await Promise.all([
    RulesDraft.load(),
    isPupil(),
    useStyles('tournaments/tournaments.css'),
  ]);
  if (isOnRoster) throw new Error(t('notForPupils'));
  const memory = visitMemory('choices');
  /** @type {State} */
  const state = { choices: memory.recalled ?? newChoices(), draft, memory, once: sendOnce() };
  return { title: () => t('newTournament'), view: () => view(state) };
}
