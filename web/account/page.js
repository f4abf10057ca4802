import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { formatTime } from '../core/i18n.js';
import { me, setIdentity } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { drop, unsentResults } from '../tournaments/unsent.js';
import { toast } from '../ui/notices.js';
import { nameInput } from '../ui/sign-up.js';
import { button, confirm, copyField, field, form } from '../ui/widgets.js';
import { signOut } from './sign-out.js';
import { t } from './strings.js';

function deviceCard() {
  const result = h('div', { class: 'stack', tabindex: -1 }, h('div', {}, button(t('getLink'), getLink, { class: 'primary' })));
  async function getLink() {
    const { link, code, expires_at: expiry } = await api.post('/players/me/link');
    fill(result, copyField(t('link'), location.origin + link), copyField(t('orType'), code), h('small', {}, t('expires', { time: formatTime(expiry) })));
  }
  return h('section', { class: 'card stack' }, h('h2', {}, t('otherDevice')), h('p', {}, t('otherDeviceDetail')), result);
}

async function erase() {
  if (!(await confirm(t('eraseQuestion'), t('erase'), t('eraseDetail')))) return;
  unsentResults().forEach(drop);
  await api.delete('/players/me');
  navigate('/');
  setIdentity(null);
}

/** @param {import('../core/types.js').Page} page */
export default function account({ root, setTitle }) {
  const player = me();
  if (!player) return navigate('/sign-in', { replace: true });
  const name = nameInput(player.name);
  const rename = async () => {
    setIdentity({ ...player, name: (await api.patch('/players/me', { name: name.value })).name });
    toast(t('renamed'));
  };
  setTitle(t('account'));
  return fill(root,
    h('div', { class: 'narrow stack' },
      h('div', { class: 'row between' }, h('h1', {}, t('account')), h('a', { href: `/players/${player.id}` }, t('profile'))),
      form({ class: 'card stack' }, rename, field(t('name'), name), h('div', {}, h('button', {}, t('rename')))),
      deviceCard(),
      h('details', { class: 'card' }, h('summary', {}, t('showToken')), copyField(t('token'), player.token)),
      h('div', { class: 'row between' }, button(t('signOut'), signOut), button(t('erase'), erase, { class: 'danger' }))));
}
