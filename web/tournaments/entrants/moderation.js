// What an organiser can do about an entrant: hide their name, bar them, or erase a pupil.

import { api, everyItem } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { confirm } from '../../ui/dialogs.js';
import { isBot, playerName } from '../../ui/names.js';
import { toast } from '../../ui/notices.js';
import { button } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { card } from '../widgets.js';

/** @import { Entrant, Player } from '../../core/api-types.js' */
/** @import { LiveEvent } from '../event/live.js' */

/** @param {LiveEvent} live @returns {Promise<Player[]>} */
export const readBars = async (live) =>
  live.runsWholeEvent ? everyItem(`${live.wholePath}/bars`) : [];

/** @param {LiveEvent} live @param {Entrant} entrant */
const toggleHidden = (live, { id, hidden }) =>
  api.patch(`${live.wholePath}/entrants/${id}`, { hidden: !hidden });

/** @param {LiveEvent} live @param {Entrant} entrant */
async function bar(live, { id, name }) {
  if (await confirm(t('barQuestion', { name }), t('bar'), t('barDetail')))
    await api.put(`${live.wholePath}/bars/${id}`);
}

/** @param {LiveEvent} live @param {Entrant} entrant */
async function erase(live, { id, name }) {
  if (!(await confirm(t('eraseQuestion', { name }), t('eraseForGood'), t('eraseDetail')))) return;
  await api.delete(`${live.wholePath}/entrants/${id}`);
  toast(t('pupilErased'));
}

/**
 * Each action's label and task.
 * @param {LiveEvent} live @param {Entrant} entrant @param {Player[]} bars
 */
export function moderationActions(live, entrant, bars) {
  if (!live.runsWholeEvent || isBot(entrant.id)) return [];
  const { organiser, co_organisers } = live.whole;
  const unbarrable = [organiser, ...co_organisers, ...bars.map(({ id }) => id)];
  return [
    { label: t(entrant.hidden ? 'showName' : 'hideName'), task: toggleHidden },
    ...(unbarrable.includes(entrant.id) ? [] : [{ label: t('bar'), task: bar }]),
    ...(entrant.on_roster ? [{ label: t('erasePupil'), task: erase }] : []),
  ];
}

/** @param {LiveEvent} live @param {Player} player */
function barRow(live, player) {
  async function lift() {
    await api.delete(`${live.wholePath}/bars/${player.id}`);
    await live.refresh();
  }
  const name = playerName(player);
  return h(
    'li',
    { key: player.id },
    h('bdi', {}, name),
    button(t('liftBar'), lift, { class: 'small', 'aria-label': `${t('liftBar')}: ${name}` }),
  );
}

/** @param {LiveEvent} live @param {Player[]} bars */
export const barsCard = (live, bars) =>
  bars.length > 0 &&
  card(
    t('barredPlayers'),
    h('p', { class: 'muted' }, t('barredHint')),
    h(
      'ul',
      { class: 'list' },
      bars.map((player) => barRow(live, player)),
    ),
  );
