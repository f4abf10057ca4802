// The links that an organiser gives out: for parents, for the projector, for signing up and for other sites.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { withKey } from '../core/link-keys.js';
import { navigate } from '../core/router.js';
import { snippetPanel } from '../embed/snippet.js';
import { t as embedText } from '../embed/strings.js';
import { keyLinkPanel, qrButton, readKeyLink } from '../ui/key-link.js';
import { button, copyField } from '../ui/widgets.js';
import { framed } from './event/frame.js';
import { LiveEvent } from './event/live.js';
import { t } from './strings.js';
import { card } from './widgets.js';

/** @import { KeyLink } from '../ui/key-link.js' */
/** @typedef {{ live: LiveEvent, watch: KeyLink, signUp: KeyLink }} State */

/** @param {string} label @param {string} path */
const plainLink = (label, path) => [
  copyField(label, location.origin + path),
  h('div', {}, qrButton(label, location.origin + path)),
];

/** @param {LiveEvent} live */
const audienceNotice = ({ event: { visibility }, path }) =>
  h(
    'p',
    { class: 'notice' },
    h('strong', {}, `${t(`visibility.${visibility}`)}. `),
    t(`visibilityHint.${visibility}`),
    ' ',
    h('a', { href: `${path}/settings` }, t('changeInSettings')),
  );

/** @param {State} state */
const watchCard = ({ watch }) =>
  card(t('forParents'), h('p', {}, t('parentsLinkHint')), keyLinkPanel(watch, t('parentsLink')));

/** @param {State} state */
function projectorCard({ live, watch: { current } }) {
  const needsKey = live.event.visibility === 'private' && !current;
  return card(
    t('forProjector'),
    h('p', {}, t(needsKey ? 'projectorNeedsKey' : 'projectorLinkHint')),
    !needsKey && plainLink(t('projectorLink'), withKey(`${live.path}/projector`, current?.key)),
  );
}

/** A key would also show full names, so it goes only where nothing shows without it. @param {State} state */
function embedCard({ live: { event }, watch: { current } }) {
  const isPrivate = event.visibility === 'private';
  const watchKey = isPrivate ? current?.key : undefined;
  return card(
    embedText('heading'),
    isPrivate && !watchKey
      ? h('p', {}, t('embedNeedsKey'))
      : snippetPanel({ kind: 'tournament', id: event.id, watchKey }),
  );
}

/** @param {State} state */
function signUpPanel({ live, signUp }) {
  async function allow() {
    await api.patch(live.path, { sign_up: true });
    await live.refresh();
  }
  if (!live.event.sign_up)
    return [h('p', {}, t('signUpIsOff')), h('div', {}, button(t('allowSignUp'), allow))];
  if (live.event.visibility !== 'private')
    return [h('p', {}, t('anyoneSignsUp')), plainLink(t('signUpLink'), `${live.path}/join`)];
  return [h('p', {}, t('signUpLinkHint')), keyLinkPanel(signUp, t('signUpLink'))];
}

/** @param {State} state */
const view = (state) => [
  audienceNotice(state.live),
  h(
    'div',
    { class: 'columns' },
    watchCard(state),
    projectorCard(state),
    state.live.event.status !== 'finished' && card(t('forSigningUp'), signUpPanel(state)),
    embedCard(state),
  ),
];

/** @param {import('../core/types.js').Page} page */
export default async function sharing(page) {
  const live = await LiveEvent.follow(page);
  if (!live.runsWholeEvent) throw new Error(t('organisersOnly'));
  if (live.parent) return navigate(`${live.wholePath}/sharing`, { replace: true });
  const [watch, signUp] = await Promise.all(
    ['watch-key', 'sign-up-key'].map((name) => readKeyLink(`${live.path}/${name}`)),
  );
  return framed(live, 'sharing', () => view({ live, watch, signUp }));
}
