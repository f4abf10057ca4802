// The home page's main panel: a game, a name, and one click to play.

import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { graphomicPicture, slimetrailPicture } from '../rules/pictures.js';
import { presetName } from '../rules/strings.js';
import { BOT_LEVELS, botLevelName, gameName } from '../ui/names.js';
import { nameInput, requirePlayer } from '../ui/sign-up.js';
import { button, field, form, select } from '../ui/widgets.js';
import { start } from './start.js';
import { t } from './strings.js';

/** @import { Game } from '../core/types.js' */

const PICTURES = {
  slimetrail: () => slimetrailPicture(5, 'e5', 'd4 d3 c4 b3 c2'),
  graphomic: () => graphomicPicture([[0, 2, 0], [0, 0, -1], [1, 0, 0]], [[0, 1]]),
};

/** @param {Game[]} games */
export function quickStart(games) {
  let game = games[0];
  const name = nameInput();
  const preset = select([]);
  const level = select(BOT_LEVELS.map((each) => [each, botLevelName(each)]), { value: 'easy' });
  const more = h('a', {}, t('more'));
  const code = h('input', { id: 'join-code', required: true, autocomplete: 'off', autocapitalize: 'characters', spellcheck: 'false' });
  name.required = false;

  /** @param {Game} chosen */
  function choose(chosen) {
    game = chosen;
    fill(preset, game.presets.map((each) => h('option', { value: each.name }, presetName(each.name))));
    more.href = `/new?game=${game.name}`;
  }
  /** @param {import('./start.js').Mode} mode */
  async function play(mode) {
    const { rules } = game.presets[preset.selectedIndex];
    // Without points, bots that may act at once often win before the person has moved.
    const takesTurns = mode === 'bot' && game.name === 'graphomic' && !rules.points;
    const chosen = takesTurns ? { rules: { ...rules, order: 'seats' } } : { preset: preset.value };
    if (await requirePlayer(name.value)) await start(mode, { game: game.name, ...chosen }, { players: rules.players ?? 2, level: level.value });
  }
  async function join() {
    if (await requirePlayer(name.value)) await navigate(`/matches/${(await api.post('/join', { code: code.value })).id}`);
  }
  /** @param {Game} each */
  const gameCard = (each) =>
    h('label', { class: 'game-choice' },
      h('input', { type: 'radio', name: 'game', checked: each === game, onchange: () => choose(each) }),
      h('span', { class: 'picture', 'aria-hidden': true }, PICTURES[each.name]()),
      h('strong', {}, gameName(each.name)),
      h('small', {}, t(each.name)));

  choose(game);
  return {
    typedName: () => name.value,
    element: h('div', { class: 'card quick-start' },
      h('div', { class: 'game-choices', role: 'radiogroup', 'aria-label': t('game') }, games.map(gameCard)),
      h('div', { class: 'stack' },
        form({ class: 'stack' }, () => play('bot'),
          !me() && field(t('yourName'), name),
          h('div', { class: 'pair' }, field(t('rules'), preset), field(t('level'), level)),
          h('div', { class: 'pair modes' },
            h('button', { class: 'primary' }, t('mode.bot')),
            /** @type {const} */ (['friend', 'pairing', 'screen']).map((mode) => button(t(`mode.${mode}`), () => play(mode))))),
        h('div', { class: 'row between links' }, more, h('a', { href: '/rules' }, t('howToPlay'))),
        form({ class: 'field join' }, join, h('label', { for: code.id }, t('code')), h('div', { class: 'joined' }, code, h('button', {}, t('join')))))),
  };
}
