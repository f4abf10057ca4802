// The Share dialog: a link for watching, the code for another site, and a picture.

import { api, nullIfNotFound } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { withKey } from '../core/link-keys.js';
import { snippetPanel } from '../embed/snippet.js';
import { t as embedText } from '../embed/strings.js';
import { isRunByMe } from '../tournaments/event/roles.js';
import { openDialog } from '../ui/dialogs.js';
import { keyLinkPanel, qrButton, readKeyLink } from '../ui/key-link.js';
import { t as common } from '../ui/strings.js';
import { button, copyField } from '../ui/widgets.js';
import { picturePanel } from './picture.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @import { Child } from '../core/dom-types.js' */
/** @import { Match } from '../core/types.js' */
/** @typedef {() => { link: Child, embed: Child }} Panels */

/** @param {Match} match @param {string} [watchKey] */
function linkAndSnippet({ id }, watchKey) {
  const address = location.origin + withKey(`/matches/${id}`, watchKey);
  return {
    link: [copyField(t('watchLink'), address), h('div', {}, qrButton(t('watchLink'), address))],
    embed: snippetPanel({ kind: 'match', id, watchKey }),
  };
}

/** @param {Child} link @returns {Panels} */
const withoutKey = (link) => () => ({ link: h('p', {}, link), embed: null });

/** A tournament's game opens with its event's key. @param {Match} match @param {string} event */
async function eventPanels(match, event) {
  const path = `/tournaments/${event}`;
  if (!isRunByMe(await api.get(path).catch(nullIfNotFound))) return withoutKey(t('askOrganiser'));
  const { current } = await readKeyLink(`${path}/watch-key`);
  if (!current)
    return withoutKey([
      t('needsEventKey'),
      ' ',
      h('a', { href: `${path}/sharing` }, t('toEventLinks')),
    ]);
  return () => {
    const { link, embed } = linkAndSnippet(match, current.key);
    return { link: [h('p', {}, t('hasEventKey')), link], embed };
  };
}

/** Only those who own a private match's key give it out. @param {Match} match @returns {Promise<Panels>} */
async function readPanels(match) {
  const { id, visibility, tournament, creator } = match;
  if (visibility !== 'private') return () => linkAndSnippet(match);
  if (tournament) return eventPanels(match, tournament.parent ?? tournament.id);
  const isOwn = ownSeats(match).length > 0 || (!!creator && creator === me()?.id);
  if (!isOwn) return withoutKey(t('askPlayer'));
  const keyLink = await readKeyLink(`/matches/${id}/watch-key`);
  return () => ({
    link: [h('p', {}, t('watchLinkDetail')), keyLinkPanel(keyLink, t('watchLink'))],
    embed: keyLink.current && linkAndSnippet(match, keyLink.current.key).embed,
  });
}

/** @param {string} title @param {Child} content */
const fold = (title, content) => content && h('details', {}, h('summary', {}, title), content);

/** @param {import('./timeline.js').Timeline} timeline */
async function share({ live, shown, step }) {
  const panels = await readPanels(live);
  openDialog(t('share'), (close) => {
    const { link, embed } = panels();
    return [
      h('div', { class: 'stack tight' }, link),
      fold(embedText('heading'), embed),
      fold(t('picture'), picturePanel({ match: shown, step })),
      h('div', { class: 'row end' }, button(common('close'), close)),
    ];
  });
}

/** @param {import('./timeline.js').Timeline} timeline */
export const shareButton = (timeline) =>
  timeline.live.status !== 'aborted' &&
  button(t('share'), () => share(timeline), { class: 'small' });
