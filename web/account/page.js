import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { formatTime } from '../core/i18n.js';
import { me, setIdentity } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { drop, unsentResults } from '../tournaments/unsent.js';
import { confirm } from '../ui/dialogs.js';
import { bind, field } from '../ui/fields.js';
import { toast } from '../ui/notices.js';
import { nameInput } from '../ui/sign-up.js';
import { button, copyField, form } from '../ui/widgets.js';
import { signOut } from './sign-out.js';
import { t } from './strings.js';

/** @import { Identity } from '../core/types.js' */
/** @typedef {{ name: string, personalLink?: import('../core/api-types.js').OwnLink }} State */

/** @param {Identity} player @param {string} name */
async function rename(player, name) {
  const renamed = await api.patch('/players/me', { name });
  setIdentity({ ...player, name: renamed.name });
  toast(t('renamed'));
}

async function erase() {
  if (!(await confirm(t('eraseQuestion'), t('erase'), t('eraseDetail')))) return;
  unsentResults().forEach(drop);
  await api.delete('/players/me');
  navigate('/');
  setIdentity(null);
}

/** @param {State} state */
function deviceCard(state) {
  const { personalLink } = state;
  const getLink = async () => (state.personalLink = await api.post('/players/me/link'));
  return h(
    'section',
    { class: 'card stack' },
    h('h2', {}, t('otherDevice')),
    h('p', {}, t('otherDeviceDetail')),
    h(
      'div',
      { class: 'stack', tabindex: -1 },
      personalLink
        ? [
            copyField(t('link'), location.origin + personalLink.link),
            copyField(t('orType'), personalLink.code),
            h('small', {}, t('expires', { time: formatTime(personalLink.expires_at) })),
          ]
        : h('div', {}, button(t('getLink'), getLink, { class: 'primary' })),
    ),
  );
}

/** @param {Identity} player @param {State} state */
const view = (player, state) =>
  h(
    'div',
    { class: 'narrow stack' },
    h(
      'div',
      { class: 'row between' },
      h('h1', {}, t('account')),
      h('a', { href: `/players/${player.id}` }, t('profile')),
    ),
    form(
      { class: 'card stack' },
      () => rename(player, state.name),
      field(t('name'), nameInput(bind(state, 'name'))),
      h('div', {}, h('button', {}, t('rename'))),
    ),
    deviceCard(state),
    h(
      'details',
      { class: 'card' },
      h('summary', {}, t('showToken')),
      copyField(t('token'), player.token),
    ),
    h(
      'div',
      { class: 'row between' },
      button(t('signOut'), signOut),
      button(t('erase'), erase, { class: 'danger' }),
    ),
  );

export default function account() {
  const player = me();
  if (!player) return navigate('/sign-in', { replace: true });
  /** @type {State} */
  const state = { name: player.name };
  return { title: () => t('account'), view: () => view(player, state) };
}
