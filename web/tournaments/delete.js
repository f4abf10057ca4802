// Deleting an event for good.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { navigate } from '../core/router.js';
import { cancelOr, openDialog } from '../ui/dialogs.js';
import { bind, field, textInput } from '../ui/fields.js';
import { toast } from '../ui/notices.js';
import { button, form } from '../ui/widgets.js';
import { t } from './strings.js';
import { drop, unsentResults } from './unsent.js';
import { card } from './widgets.js';

/** @import { LiveEvent } from './event/live.js' */

const LOSSES = /** @type {const} */ (['results', 'pupils', 'games', 'links']);

/** @param {string} text */
const loosely = (text) => text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();

/** @param {LiveEvent} live @param {string} typedName */
async function deleteEvent(live, typedName) {
  const { name } = live.event;
  if (loosely(typedName) !== loosely(name)) throw new Error(t('nameDiffers'));
  await api.delete(live.path);
  unsentResults()
    .filter(({ event }) => event === live.event.id)
    .forEach(drop);
  toast(t('deleted', { name }));
  await navigate('/tournaments', { replace: true });
}

/** @param {LiveEvent} live */
function askDelete(live) {
  const draft = { name: '' };
  openDialog(t('deleteQuestion', { name: live.event.name }), (close) =>
    form(
      { class: 'stack' },
      () => deleteEvent(live, draft.name),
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

/** @param {LiveEvent} live */
export const deleteCard = (live) =>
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
      button(t('deleteEvent'), () => askDelete(live), { class: 'danger' }),
    ),
  );
