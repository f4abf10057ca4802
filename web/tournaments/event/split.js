// The dialog that splits an event into groups, or splits it afresh.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { openForm } from '../../ui/dialogs.js';
import { bind, check, field, numberInput } from '../../ui/fields.js';
import { sendOnce } from '../once.js';
import { t } from '../strings.js';
import { MOST_ENTRANTS } from './progress.js';

/** @import { Tournament } from '../../core/api-types.js' */
/** @import { LiveEvent } from './live.js' */

const USUAL_SIZE = 12;

/** @param {Tournament} event @param {number} playing @param {number} size the most in a group */
function preview({ format, rounds, table_size }, playing, size) {
  if (!Number.isInteger(size) || size < 2 || size > MOST_ENTRANTS) return null;
  const groups = Math.max(1, Math.min(Math.ceil(playing / size), Math.floor(playing / 2)));
  const [least, most] = [Math.floor(playing / groups), Math.ceil(playing / groups)];
  const sizes = least === most ? least : `${least}–${most}`;
  const lacksOpponents = format === 'swiss' && table_size === 2 && least + (least % 2) <= rounds;
  return [
    h('p', { class: 'notice' }, t('splitPreview', { n: groups, size: sizes })),
    lacksOpponents && h('p', { class: 'notice warning' }, t('groupsTooSmall', { rounds })),
  ];
}

/** Resolves when the dialog closes. @param {LiveEvent} live */
export async function askSplit(live) {
  const playing = (await live.readReport('entrants')).filter((it) => !it.withdrawn).length;
  const { groups } = live;
  const size = groups.length ? Math.max(2, ...groups.map(({ entrants }) => entrants)) : USUAL_SIZE;
  const draft = { size, keep_schools_apart: true };
  const once = sendOnce();
  async function submit() {
    await once(draft, (key) => api.post(`${live.path}/groups`, draft, key));
    await live.refresh();
  }
  const fields = () => [
    field(t('groupSize'), numberInput(bind(draft, 'size'), { min: 2, max: MOST_ENTRANTS })),
    check(t('spreadSchools'), bind(draft, 'keep_schools_apart')),
    h('div', { class: 'stack tight', role: 'status' }, preview(live.event, playing, draft.size)),
    h('small', {}, t(groups.length ? 'splitAgainHint' : 'splitHint')),
  ];
  const title = t(groups.length ? 'splitAgain' : 'split');
  await openForm({ title, action: t('splitAction'), submit, fields }).closed;
}
