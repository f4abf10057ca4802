// Signing up by a link, or answering an invitation. A link's key opens nothing else, so it is not remembered.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { withKey } from '../core/link-keys.js';
import { navigate } from '../core/router.js';
import { signInAddress } from '../ui/dead-ends.js';
import { bind, field, textInput } from '../ui/fields.js';
import { invitationText } from '../ui/invitations.js';
import { toast } from '../ui/notices.js';
import { requirePlayer } from '../ui/sign-up.js';
import { t as common } from '../ui/strings.js';
import { button, form } from '../ui/widgets.js';
import { readInvitation } from './invitation.js';
import { t } from './strings.js';
import { summary } from './words.js';

/** @import { Invitation, Tournament } from '../core/api-types.js' */
/** @typedef {{ event: Tournament, key: string | undefined, school: string, invitation?: Invitation }} State */

/** @param {State} state */
async function enter({ event, key, school }) {
  if (!(await requirePlayer())) return;
  const path = `/tournaments/${event.id}`;
  await api.post(withKey(`${path}/join`, key), { school: school.trim() || undefined });
  await navigate(path, { replace: true });
}

/** @param {State} state */
async function decline({ event }) {
  await api.post(`/tournaments/${event.id}/decline`, {});
  toast(t('youDeclined'));
  await navigate('/', { replace: true });
}

/** @param {State} state */
function entryForm(state) {
  const player = me();
  return form(
    { class: 'card stack' },
    () => enter(state),
    state.invitation && h('p', { class: 'notice' }, invitationText(state.invitation)),
    player
      ? h('p', {}, t('enteringAs', { name: player.name }))
      : h('p', {}, t('playedBefore'), ' ', h('a', { href: signInAddress() }, common('signIn'))),
    field(t('schoolOptional'), textInput(bind(state, 'school'), { maxlength: 120 })),
    h('button', { class: 'primary' }, t(state.invitation ? 'acceptInvitation' : 'join')),
    state.invitation && button(t('declineInvitation'), () => decline(state)),
  );
}

/** @param {State} state */
function view(state) {
  const { event } = state;
  const isOpen = (event.sign_up || state.invitation) && event.status !== 'finished';
  return h(
    'div',
    { class: 'narrow stack', style: { 'max-width': '28rem' } },
    h('h1', {}, event.name),
    h('p', { class: 'muted' }, summary(event)),
    isOpen ? entryForm(state) : h('p', { class: 'notice warning' }, t('signUpClosed')),
  );
}

/** @param {import('../core/types.js').Page} page */
export default async function join({ params, query }) {
  const [event, invitation] = await Promise.all([
    api.get(`/tournaments/${params.id}`),
    readInvitation(params.id),
  ]);
  /** @type {State} */
  const state = {
    event,
    invitation,
    key: query.get('key') ?? undefined,
    school: '',
  };
  return { title: () => `${t('takePart')} · ${state.event.name}`, view: () => view(state) };
}
