// Starts a match with any rules. `?game=`, `?mode=` and `?invite=PLAYER` preset the form.

import { isPupil } from '../core/account.js';
import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { visitMemory } from '../core/visit-memory.js';
import { RulesDraft } from '../rules/draft.js';
import { rulesForm } from '../rules/form.js';
import { bind, check, field, select } from '../ui/fields.js';
import { BOT_OPTIONS, GAMES, playerName } from '../ui/names.js';
import { requirePlayer } from '../ui/sign-up.js';
import { form } from '../ui/widgets.js';
import { start } from './start.js';
import { t } from './strings.js';

/** @import { Page, Player } from '../core/types.js' */
/** @import { Mode } from './start.js' */

/**
 * @typedef {object} State
 * @property {RulesDraft} draft
 * @property {Player | null} guest Who is being challenged.
 * @property {Mode} mode
 * @property {string} level
 * @property {number | string} seat
 * @property {boolean} rated
 * @property {boolean} isPrivate
 * @property {boolean} isPupil Her matches are always private.
 */

/** @type {[number | string, string][]} */
const SEATS = [
  [0, t('seatFirst')],
  [1, t('seatSecond')],
  ['random', t('seatRandom')],
];

/** @param {Pick<State, 'guest' | 'isPupil'>} state @returns {Mode[]} */
function modesFor({ guest, isPupil }) {
  if (guest) return ['challenge'];
  return isPupil
    ? ['bot', 'friend', 'pairing', 'screen']
    : ['bot', 'friend', 'lobby', 'pairing', 'screen'];
}

/** @param {State} state */
async function submit({ draft, guest, mode, ...choices }) {
  if (!(await requirePlayer())) return;
  const { game, rules, clock } = draft.value();
  const { preset } = draft;
  const setup = { game, clock, ...(preset ? { preset } : { rules }) };
  try {
    await start(mode, setup, { ...choices, players: draft.players, invite: guest?.id });
  } catch (error) {
    draft.noteRefusal(error);
    throw error;
  }
}

/** @param {State} state */
function privacyField(state) {
  if (state.isPupil) return h('small', {}, t('pupilsPlayPrivately'));
  const isChosenHere = !['lobby', 'pairing'].includes(state.mode);
  return isChosenHere && check(t('private'), bind(state, 'isPrivate'), t('privateHint'));
}

/** @param {State} state */
function opponentFields(state) {
  const { mode, guest } = state;
  /** @type {[Mode, string][]} */
  const modes = modesFor(state).map((each) => [
    each,
    t(`mode.${each}`, { name: playerName(guest) }),
  ]);
  return [
    h(
      'div',
      { class: 'fields' },
      field(t('opponent'), select(modes, bind(state, 'mode'))),
      mode === 'bot' && field(t('level'), select(BOT_OPTIONS, bind(state, 'level'))),
      !['pairing', 'screen'].includes(mode) && field(t('seat'), select(SEATS, bind(state, 'seat'))),
    ),
    !['bot', 'screen'].includes(mode) && check(t('rated'), bind(state, 'rated')),
    privacyField(state),
  ];
}

/** @param {State} state */
const choicesOf = ({ mode, level, seat, rated, isPrivate }) => ({
  mode,
  level,
  seat,
  rated,
  isPrivate,
});

/** @param {State} state @param {ReturnType<typeof visitMemory>} memory */
const view = (state, memory) =>
  h(
    'div',
    { class: 'narrow stack', effect: memory.keeping(choicesOf(state)) },
    h('h1', {}, t('newMatch')),
    form(
      { class: 'card stack' },
      () => submit(state),
      rulesForm(state.draft),
      opponentFields(state),
      h('button', { class: 'primary' }, t('start')),
    ),
  );

/** @param {Page} page */
export default async function newMatch({ query }) {
  const invite = query.get('invite');
  const [draft, guest, isOnRoster] = await Promise.all([
    RulesDraft.load(GAMES.find((game) => game === query.get('game'))),
    invite ? api.get(`/players/${encodeURIComponent(invite)}`) : null,
    isPupil(),
  ]);
  const players = { guest, isPupil: isOnRoster };
  const modes = modesFor(players);
  const mode = modes.find((each) => each === query.get('mode')) ?? modes[0];
  const memory = visitMemory('choices');
  /** @type {State} */
  const state = {
    ...players,
    draft,
    mode,
    level: 'easy',
    seat: 0,
    rated: false,
    isPrivate: false,
    ...memory.recalled,
  };
  return { title: () => t('newMatch'), view: () => view(state, memory) };
}
