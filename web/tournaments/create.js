import { api } from '../core/api.js';
import { fill, h, useStyles } from '../core/dom.js';
import { navigate } from '../core/router.js';
import { rulesForm } from '../rules/form.js';
import { requirePlayer } from '../ui/sign-up.js';
import { check, field, form, segmented } from '../ui/widgets.js';
import { formatFields } from './format-fields.js';
import { sendOnce } from './once.js';
import { card, checkbox } from './parts.js';
import { t } from './strings.js';

/** @param {import('../core/types.js').Page} page */
export default async function create({ root, setTitle }) {
  setTitle(t('newTournament'));
  const [rules] = await Promise.all([rulesForm(), useStyles('tournaments/tournaments.css')]);
  const name = h('input', { required: true, maxlength: 120 });
  const format = formatFields('swiss', 4);
  const [isPublic, rated, advances] = [checkbox(), checkbox(), checkbox()];
  const playHint = h('p', { class: 'muted' });
  const onlineOnly = h(
    'div',
    { class: 'stack' },
    check(t('rated'), rated, t('ratedHint')),
    check(t('autoAdvance'), advances, t('autoAdvanceHint')),
  );
  /** @type {'board' | 'online'} */
  let play = 'board';
  /** @param {'board' | 'online'} chosen */
  function choosePlay(chosen) {
    play = chosen;
    playHint.textContent = t(`playHint.${play}`);
    onlineOnly.hidden = play !== 'online';
    rules.offerClock(play === 'online');
  }
  choosePlay(play);

  const once = sendOnce();
  async function submit() {
    const { clock, ...game } = rules.value();
    if (game.game === 'graphomic' && game.rules.start && game.rules.players > 2)
      throw new Error(t('fixedWeights'));
    const online = play === 'online' && {
      clock,
      rated: rated.checked,
      auto_advance: advances.checked,
    };
    const body = {
      name: name.value,
      play,
      visibility: isPublic.checked ? 'public' : 'unlisted',
      ...game,
      ...format.value(),
      ...online,
    };
    if (!(await requirePlayer())) return;
    const event = await once(body, (headers) => api.post('/tournaments', body, headers));
    await navigate(`/tournaments/${event.id}`);
  }

  fill(
    root,
    form(
      { class: 'narrow stack' },
      submit,
      h('h1', {}, t('newTournament')),
      card(
        t('theEvent'),
        field(t('eventName'), name),
        segmented(
          t('where'),
          [
            ['board', t('play.board')],
            ['online', t('play.online')],
          ],
          play,
          choosePlay,
        ),
        playHint,
        onlineOnly,
        check(t('listPublicly'), isPublic, t('listPubliclyHint')),
      ),
      card(t('format'), format.element, h('p', { class: 'notice' }, t('groupsLater'))),
      card(t('theGame'), rules.element),
      h(
        'div',
        { class: 'row between' },
        h('small', {}, t('fixedLater')),
        h('button', { class: 'primary' }, t('create')),
      ),
    ),
  );
}
