// The home page's main panel: a game, a name, and one click to play.

import { h } from '../core/dom.js';
import { visitMemory } from '../core/visit-memory.js';
import { graphomicPicture, slimetrailPicture } from '../rules/pictures.js';
import { offeredPresets } from '../rules/presets.js';
import { presetName } from '../rules/strings.js';
import { bind, field, select } from '../ui/fields.js';
import { BOT_OPTIONS, gameName } from '../ui/names.js';
import { typedName } from '../ui/sign-up.js';
import { button, form } from '../ui/widgets.js';
import { joinByCode, joinCodeInput } from './join.js';
import { nameField, requireNamedPlayer } from './name.js';
import { start } from './start.js';
import { t } from './strings.js';

/** @import { Game } from '../core/types.js' */
/** @typedef {ReturnType<typeof newQuickStart>} QuickStart */

const OTHER_MODES = /** @type {const} */ (['friend', 'pairing', 'screen']);
// prettier-ignore
const PICTURES = {
  slimetrail: slimetrailPicture(5, 'e5', 'd4 d3 c4 b3 c2'),
  graphomic: graphomicPicture([[0, 2, 0], [0, 0, -1], [1, 0, 0]], [[0, 1]]),
};

/** @param {Game} game */
const withFirstPreset = (game) => ({ game, preset: offeredPresets(game)[0].name });

/** @param {Game[]} games @param {boolean} isPupil */
export function newQuickStart(games, isPupil) {
  const memory = visitMemory('quick-start');
  /** @type {{ game?: string, preset?: string, level?: string, code?: string }} */
  const { game: gameChosen, ...choices } = memory.recalled ?? {};
  return {
    games,
    isPupil,
    memory,
    ...withFirstPreset(games.find(({ name }) => name === gameChosen) ?? games[0]),
    level: 'easy',
    code: '',
    ...choices,
    /** @type {string} */
    name: typedName().read() ?? '',
  };
}

/** @param {QuickStart} state */
const keepChoices = ({ memory, game, preset, level, code }) =>
  memory.keeping({ game: game.name, preset, level, code });

/** @param {QuickStart} state @param {import('./start.js').Mode} mode */
async function play(state, mode) {
  const { game, preset, level, isPupil } = state;
  /** @type {any} */
  const rules = game.presets.find((each) => each.name === preset)?.rules;
  if (!(await requireNamedPlayer(state))) return;
  const options = { players: rules.players ?? 2, level, isPupil };
  await start(mode, { game: game.name, preset }, options);
}

/** @param {QuickStart} state @param {Game} game */
const gameChoice = (state, game) =>
  h(
    'label',
    { class: 'game-choice' },
    h('input', {
      type: 'radio',
      name: 'game',
      checked: game === state.game,
      oninput: () => Object.assign(state, withFirstPreset(game)),
    }),
    h('span', { class: 'picture', 'aria-hidden': true }, PICTURES[game.name]),
    h('strong', {}, gameName(game.name)),
    h('small', {}, t(game.name)),
  );

/** @param {QuickStart} state */
function playForm(state) {
  /** @type {[string, string][]} */
  const presets = offeredPresets(state.game).map(({ name }) => [name, presetName(name)]);
  return form(
    { class: 'stack' },
    () => play(state, 'bot'),
    nameField(state),
    h(
      'div',
      { class: 'pair' },
      field(t('rules'), select(presets, bind(state, 'preset'))),
      field(t('level'), select(BOT_OPTIONS, bind(state, 'level'))),
    ),
    h(
      'div',
      { class: 'pair modes' },
      h('button', { class: 'primary' }, t('mode.bot')),
      OTHER_MODES.map((mode) => button(t(`mode.${mode}`), () => play(state, mode))),
    ),
  );
}

/** @param {QuickStart} state */
function joinForm(state) {
  const id = 'join-code';
  return form(
    { class: 'field join' },
    async () => (await requireNamedPlayer(state)) && joinByCode(state),
    h('label', { for: id }, t('code')),
    h('div', { class: 'joined' }, joinCodeInput(state, id), h('button', {}, t('join'))),
  );
}

/** @param {QuickStart} state */
export const quickStartPanel = (state) =>
  h(
    'div',
    { class: 'card quick-start', effect: keepChoices(state) },
    h(
      'div',
      { class: 'game-choices', role: 'radiogroup', 'aria-label': t('game') },
      state.games.map((game) => gameChoice(state, game)),
    ),
    h(
      'div',
      { class: 'stack' },
      playForm(state),
      h(
        'div',
        { class: 'row between links' },
        h('a', { href: `/new?game=${state.game.name}` }, t('more')),
        h('a', { href: '/rules' }, t('howToPlay')),
      ),
      joinForm(state),
    ),
  );
