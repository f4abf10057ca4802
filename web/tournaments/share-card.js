// On an event's front page: the link to pass on, the way to the projector, and the code to embed.

import { h } from '../core/dom.js';
import { heldKey, withKey } from '../core/link-keys.js';
import { snippetPanel } from '../embed/snippet.js';
import { t as embedText } from '../embed/strings.js';
import { readKeyLink } from '../ui/key-link.js';
import { copyField } from '../ui/widgets.js';
import { t } from './strings.js';
import { card, linkButton } from './widgets.js';

/** @import { LiveEvent } from './event/live.js' */

/** The event's key, if the visitor runs it or came by its link. @param {LiveEvent} live */
export async function readWatchKey(live) {
  if (!live.runsWholeEvent) return heldKey(live.event.id);
  return (await readKeyLink(`${live.wholePath}/watch-key`)).current?.key;
}

/** @param {LiveEvent} live @param {string | undefined} key */
function linkToPassOn({ path, whole, runsWholeEvent }, key) {
  if (whole.visibility !== 'private') return copyField(t('eventLink'), location.origin + path);
  if (runsWholeEvent && key)
    return copyField(t('parentsLink'), location.origin + withKey(path, key));
  return h('p', {}, t(runsWholeEvent ? 'privateUntilShared' : 'privateAskOrganiser'));
}

/** @param {LiveEvent} live @param {string | undefined} key */
function embedFold({ event, whole, runsWholeEvent }, key) {
  const isPrivate = whole.visibility === 'private';
  if (isPrivate && !(runsWholeEvent && key)) return null;
  return h(
    'details',
    {},
    h('summary', {}, embedText('heading')),
    snippetPanel({ kind: 'tournament', id: event.id, watchKey: isPrivate ? key : undefined }),
  );
}

/** @param {LiveEvent} live @param {string | undefined} key */
export const shareCard = (live, key) =>
  card(
    t('share'),
    linkToPassOn(live, key),
    h(
      'p',
      { class: 'row' },
      live.runsWholeEvent && linkButton(`${live.wholePath}/sharing`, t('allLinks')),
      linkButton(withKey(`${live.path}/projector`, key), t('projector')),
    ),
    embedFold(live, key),
  );
