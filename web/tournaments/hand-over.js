// Making a co-organiser the event's main organiser.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { openForm } from '../ui/dialogs.js';
import { bind, check } from '../ui/fields.js';
import { playerName } from '../ui/names.js';
import { toast } from '../ui/notices.js';

/** @import { Player, Tournament } from '../core/api-types.js' */
/** @import { Owned, Words } from './organisers.js' */

/** @param {Owned} live @param {Player} heir @param {boolean} staysOn @param {Words} t */
async function handOver(live, heir, staysOn, t) {
  /** @type {Tournament} */
  const { co_organisers } = await api.get(live.path);
  const own = me()?.id;
  const others = co_organisers.filter((id) => id !== heir.id && id !== own);
  await api.patch(live.path, {
    organiser: heir.id,
    co_organisers: staysOn && heir.id !== own ? [...others, own] : others,
  });
  toast(t('handedOver', { name: playerName(heir) }));
  await (staysOn ? live.refresh() : navigate('/tournaments'));
}

/**
 * @param {Owned} live @param {Player} heir the visitor herself, if the organiser is erased
 * @param {Words} t
 */
export function askHandOver(live, heir, t) {
  const draft = { staysOn: true };
  const name = playerName(heir);
  openForm({
    title: t('handOverQuestion', { name }),
    action: t('handOver'),
    submit: () => handOver(live, heir, draft.staysOn, t),
    fields: () => [
      h('p', {}, t('handOverDetail', { name })),
      heir.id !== me()?.id && check(t('stayOn'), bind(draft, 'staysOn'), t('stayOnHint')),
    ],
  });
}
