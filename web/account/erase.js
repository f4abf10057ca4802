// Erasing one's own account.

import { api, everyItem } from '../core/api.js';
import { h } from '../core/dom.js';
import { me, setIdentity } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { drop, unsentResults } from '../tournaments/unsent.js';
import { confirm, openDialog } from '../ui/dialogs.js';
import { toast } from '../ui/notices.js';
import { t as common } from '../ui/strings.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';

/** @import { Tournament } from '../core/api-types.js' */

/** @param {number} count how many events the server says that she runs alone */
async function readEventsToSettle(count) {
  /** @type {Tournament[]} */
  const events = await everyItem('/players/me/tournaments');
  const id = me()?.id ?? '';
  const run = events.filter((it) => it.organiser === id || it.co_organisers.includes(id));
  const alone = run.filter(({ co_organisers }) => !co_organisers.length);
  // An event still lists an organiser who has been erased, so it may not look like hers alone.
  return alone.length < count ? run : alone;
}

/** @param {Tournament[]} events */
function explainSoleOrganiser(events) {
  const rows = events.map(({ id, name }) =>
    h('li', {}, h('a', { href: `/tournaments/${id}/settings` }, name)),
  );
  openDialog(t('settleEventsFirst'), (close) => [
    h('p', {}, t('settleEventsDetail')),
    h('ul', { class: 'list' }, rows),
    h('div', { class: 'row end' }, button(common('close'), close)),
  ]);
}

export async function eraseAccount() {
  const { sole_organiser_of: count } = await api.get('/sign-out');
  if (count > 0) return explainSoleOrganiser(await readEventsToSettle(count));
  if (!(await confirm(t('eraseQuestion'), t('erase'), t('eraseDetail')))) return;
  unsentResults().forEach(drop);
  await api.delete('/players/me');
  navigate('/');
  setIdentity(null);
  toast(t('erased'), { isLasting: true });
}
