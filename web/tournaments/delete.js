// Deleting a tournament or a championship for good.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { navigate } from '../core/router.js';
import { cancelOr, openDialog } from '../ui/dialogs.js';
import { bind, field, textInput } from '../ui/fields.js';
import { toast } from '../ui/notices.js';
import { button, form } from '../ui/widgets.js';
import { t as tournamentWords } from './strings.js';
import { drop, unsentResults } from './unsent.js';
import { card } from './widgets.js';

/** @import { Owned, Words } from './organisers.js' */

const LOSSES = /** @type {const} */ (['results', 'pupils', 'games', 'links']);

/** @param {string} text */
const loosely = (text) => text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();

/** @param {Owned} live @param {string} typedName @param {Words} t */
async function deleteEvent(live, typedName, t) {
  const { event } = live;
  const { name } = event;
  if (loosely(typedName) !== loosely(name)) throw new Error(t('nameDiffers'));
  await api.delete(live.path);
  const gone = 'tournaments' in event ? event.tournaments : [event];
  unsentResults()
    .filter((entry) => gone.some(({ id }) => id === entry.event))
    .forEach(drop);
  toast(t('deleted', { name }));
  const above = 'championship' in event && event.championship;
  await navigate(above ? `/championships/${above}` : '/tournaments', { replace: true });
}

/** @param {Owned} live @param {Words} t */
function askDelete(live, t) {
  const draft = { name: '' };
  openDialog(t('deleteQuestion', { name: live.event.name }), (close) =>
    form(
      { class: 'stack' },
      () => deleteEvent(live, draft.name, t),
      h('p', { class: 'notice error' }, t('cannotBeUndone')),
      h(
        'ul',
        {},
        LOSSES.map((loss) => h('li', {}, t(`deletes.${loss}`))),
      ),
      field(t('typeName'), textInput(bind(draft, 'name'), { required: true, autocomplete: 'off' })),
      cancelOr(close, h('button', { class: 'danger' }, t('deleteForGood'))),
    ),
  );
}

/** @param {Owned} live @param {Words} [t] */
export const deleteCard = (live, t = tournamentWords) =>
  card(
    t('deleteEvent'),
    h(
      'p',
      { class: 'muted' },
      t('deleteHint'),
      ' ',
      h('a', { href: `${live.path}/exports` }, t('downloadFirst')),
    ),
    h(
      'p',
      {},
      button(t('deleteEvent'), () => askDelete(live, t), { class: 'danger' }),
    ),
  );
