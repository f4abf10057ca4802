// The heading, tabs and warnings around each page of an event.

import { h } from '../../core/dom.js';
import { t as common } from '../../ui/strings.js';
import { t } from '../strings.js';
import { stageName, statusBadge, summary } from '../words.js';
import { outdatedFinalNotice } from './outdated-final.js';
import { shortageNotice } from './shortage.js';
import { stallNotices } from './stalls.js';
import { unsavedPanel } from './unsaved-panel.js';

/** @import { Child } from '../../core/dom-types.js' */
/** @import { Screen } from '../../core/types.js' */
/** @import { LiveEvent } from './live.js' */

const PUBLIC_TABS = /** @type {const} */ ([
  'overview',
  'entrants',
  'rounds',
  'standings',
  'exports',
]);
const ALL_TABS = /** @type {const} */ ([...PUBLIC_TABS, 'sharing', 'history', 'settings']);
/** @typedef {typeof ALL_TABS[number]} Tab */

/** @param {LiveEvent} live */
function header({ event, parent, whole, runsWholeEvent }) {
  const privacy =
    whole.visibility === 'private' && h('span', { class: 'badge' }, common('private'));
  const [above, label] = parent
    ? [`/tournaments/${parent.id}`, parent.name]
    : event.championship && runsWholeEvent
      ? [`/championships/${event.championship}`, t('championship')]
      : ['/tournaments', t('tournaments')];
  return h(
    'header',
    { class: 'stack tight' },
    h('p', {}, h('a', { href: above }, label)),
    h('div', { class: 'row' }, h('h1', {}, stageName(event)), statusBadge(event), privacy),
    h('p', { class: 'muted' }, summary(event)),
  );
}

/** @param {LiveEvent} live @param {Tab} current */
function tabs({ path, parent, isOrganiser }, current) {
  // A group or final is shared by its event's links.
  const own = ALL_TABS.filter((tab) => tab !== 'sharing' || !parent);
  const links = (isOrganiser ? own : PUBLIC_TABS).map((tab) => {
    const href = tab === 'overview' ? path : `${path}/${tab}`;
    return h('a', { href, 'aria-current': tab === current ? 'page' : null }, t(`tab.${tab}`));
  });
  return h('nav', { class: 'tabs event-tabs', 'aria-label': t('sections') }, links);
}

/** @param {LiveEvent} live @param {Tab} tab */
function warnings(live, tab) {
  // While names are still being typed, every field is too small.
  const isFilling = tab === 'entrants' && live.event.status === 'open';
  return h(
    'div',
    { class: 'slot stack', 'aria-live': 'polite' },
    live.isOrganiser && [!isFilling && shortageNotice(live), outdatedFinalNotice(live)],
  );
}

/** @param {LiveEvent} live @param {Tab} tab @param {() => Child} body @returns {Screen} */
export const framed = (live, tab, body) => ({
  title: () => `${t(`tab.${tab}`)} · ${live.title}`,
  view: () => [
    header(live),
    tabs(live, tab),
    unsavedPanel(live),
    stallNotices(live),
    warnings(live, tab),
    h('div', { class: 'stack', tabindex: -1 }, body()),
  ],
});
