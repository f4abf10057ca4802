// The dialog in which two entrants of a round change places.

import { api } from '../../core/api.js';
import { openForm } from '../../ui/dialogs.js';
import { bind, field, select } from '../../ui/fields.js';
import { pairingsOf } from '../event/progress.js';
import { sendOnce } from '../once.js';
import { t } from '../strings.js';
import { byeText } from '../words.js';

/** @import { Round } from '../../core/api-types.js' */
/** @import { LiveEvent } from '../event/live.js' */

/**
 * Those at a table with no result, and whoever was given the bye.
 * @param {LiveEvent} live @param {Round} round @returns {[id: string, label: string][]}
 */
function movable(live, { tables, byes, bye_kinds }) {
  const seated = pairingsOf(tables)
    .filter((games) => games.every(({ result }) => !result))
    .flatMap(([{ pairing, entrants }]) => entrants.map((id) => [id, t('tableN', { n: pairing })]));
  const free = byes
    .filter((_, index) => bye_kinds[index] === 'allocated')
    .map((id) => [id, byeText('allocated', live.event)]);
  return [...seated, ...free].map(([id, where]) => [
    id,
    `${where}: ${live.entrants.get(id)?.name}`,
  ]);
}

/** @param {LiveEvent} live @param {Round} round */
export function askSwap(live, round) {
  const entrants = ['', ''];
  const options = movable(live, round);
  const once = sendOnce();
  async function submit() {
    const path = `/tournaments/${round.tournament}/rounds/${round.number}/swap`;
    await once(entrants, (key) => api.post(path, { entrants }, key));
    await live.refresh();
  }
  const fields = () =>
    [t('swapOne'), t('swapOther')].map((label, index) =>
      field(label, select([['', ''], ...options], bind(entrants, index), { required: true })),
    );
  openForm({ title: t('swap'), action: t('swapAction'), submit, fields });
}
