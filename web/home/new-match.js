// Starts a match with any rules. `?game=`, `?mode=` and `?invite=PLAYER` preset the form.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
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
 */

/** @type {[number | string, string][]} */
const SEATS = [
  [0, t('seatFirst')],
  [1, t('seatSecond')],
  ['random', t('seatRandom')],
];

/** @param {Player | null} guest @returns {Mode[]} */
const modesFor = (guest) =>
  guest ? ['challenge'] : ['bot', 'friend', 'lobby', 'pairing', 'screen'];

/** @param {State} state */
async function submit({ draft, guest, mode, level, seat, rated }) {
  if (!(await requirePlayer())) return;
  const { game, rules, clock } = draft.value();
  const { preset } = draft;
  const setup = { game, clock, ...(preset ? { preset } : { rules }) };
  await start(mode, setup, { players: rules.players ?? 2, level, seat, rated, invite: guest?.id });
}

/** @param {State} state */
function opponentFields(state) {
  const { mode, guest } = state;
  /** @type {[Mode, string][]} */
  const modes = modesFor(guest).map((each) => [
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
  ];
}

/** @param {State} state */
const view = (state) =>
  h(
    'div',
    { class: 'narrow stack' },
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
  const [draft, guest] = await Promise.all([
    RulesDraft.load(GAMES.find((game) => game === query.get('game'))),
    invite ? api.get(`/players/${encodeURIComponent(invite)}`) : null,
  ]);
  const modes = modesFor(guest);
  const mode = modes.find((each) => each === query.get('mode')) ?? modes[0];
  /** @type {State} */
  const state = { draft, guest, mode, level: 'easy', seat: 0, rated: false };
  return { title: () => t('newMatch'), view: () => view(state) };
}
