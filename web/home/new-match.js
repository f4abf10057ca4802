// Starts a match with any rules. `?game=`, `?mode=` and `?invite=PLAYER` preset the form.

import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { rulesForm } from '../rules/form.js';
import { BOT_LEVELS, GAMES, botLevelName, playerName } from '../ui/names.js';
import { requirePlayer } from '../ui/sign-up.js';
import { check, field, form, select } from '../ui/widgets.js';
import { start } from './start.js';
import { t } from './strings.js';

/** @import { Mode } from './start.js' */

/** @param {import('../core/types.js').Page} page */
export default async function newMatch({ root, query, setTitle }) {
  const invite = query.get('invite');
  const [rules, guest] = await Promise.all([
    rulesForm({ game: GAMES.find((game) => game === query.get('game')) }),
    invite && api.get(`/players/${encodeURIComponent(invite)}`),
  ]);
  /** @type {Mode[]} */
  const modes = guest ? ['challenge'] : ['bot', 'friend', 'lobby', 'pairing', 'screen'];
  const mode = select(modes.map((each) => [each, t(`mode.${each}`, { name: playerName(guest) })]), {
    value: modes.find((each) => each === query.get('mode')),
    onchange: showWhatApplies,
  });
  const level = select(BOT_LEVELS.map((each) => [each, botLevelName(each)]), { value: 'easy' });
  const seat = select([[0, t('seatFirst')], [1, t('seatSecond')], ['random', t('seatRandom')]]);
  const rated = h('input', { type: 'checkbox' });
  const [levelField, seatField, ratedField] = [field(t('level'), level), field(t('seat'), seat), check(t('rated'), rated)];

  function showWhatApplies() {
    levelField.hidden = mode.value !== 'bot';
    seatField.hidden = ['pairing', 'screen'].includes(mode.value);
    ratedField.hidden = ['bot', 'screen'].includes(mode.value);
  }
  async function submit() {
    if (!(await requirePlayer())) return;
    const { game, rules: chosen, clock } = rules.value();
    const preset = rules.preset();
    await start(/** @type {Mode} */ (mode.value), { game, clock, ...(preset ? { preset } : { rules: chosen }) }, {
      players: chosen.players ?? 2,
      level: level.value,
      seat: seat.value === 'random' ? seat.value : Number(seat.value),
      rated: rated.checked,
      invite: guest?.id,
    });
  }

  showWhatApplies();
  setTitle(t('newMatch'));
  fill(root,
    h('div', { class: 'narrow stack' },
      h('h1', {}, t('newMatch')),
      form({ class: 'card stack' }, submit,
        rules.element,
        h('div', { class: 'fields' }, field(t('opponent'), mode), levelField, seatField),
        ratedField,
        h('button', { class: 'primary' }, t('start')))));
}
