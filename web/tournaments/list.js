// The visitor's own tournaments, and the public ones.

import { isPupil } from '../core/account.js';
import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { formatTime } from '../core/i18n.js';
import { me } from '../core/identity.js';
import { useStyles } from '../core/styles.js';
import { button, empty } from '../ui/widgets.js';
import { t } from './strings.js';
import { linkButton } from './widgets.js';
import { statusBadge, summary } from './words.js';

/** @import { Tournament } from '../core/api-types.js' */
/** @typedef {{ path: string, events: Tournament[], next: string | null }} Listing */

/** @param {Listing} listing */
async function readMore(listing) {
  const after = encodeURIComponent(listing.next ?? '');
  const { items, next } = await api.get(`${listing.path}?limit=24&after=${after}`);
  listing.events.push(...items);
  listing.next = next;
  return listing;
}

/** @param {string} path */
const readListing = (path) => readMore({ path, events: [], next: null });

/** @param {Tournament} event */
const eventCard = (event) =>
  h(
    'a',
    { key: event.id, class: 'card stack tight', href: `/tournaments/${event.id}` },
    h(
      'div',
      { class: 'row between' },
      statusBadge(event),
      h('small', {}, formatTime(event.created_at)),
    ),
    h('h3', {}, event.name),
    h('small', {}, summary(event)),
  );

/** @param {string} title @param {Listing} listing @param {string} whenEmpty */
function section(title, listing, whenEmpty) {
  const cards = listing.events.map(eventCard);
  return h(
    'section',
    { class: 'stack', tabindex: -1 },
    h('h2', {}, title),
    cards.length
      ? h('div', { class: 'grid', style: { '--column': '19rem' } }, cards)
      : empty(whenEmpty),
    listing.next &&
      h(
        'div',
        {},
        button(t('showMore'), () => readMore(listing)),
      ),
  );
}

/** @param {{ own: Listing | null, open: Listing, mayCreate: boolean }} state */
const view = ({ own, open, mayCreate }) => [
  h(
    'header',
    { class: 'row between' },
    h(
      'div',
      { class: 'stack tight' },
      h('h1', {}, t('tournaments')),
      h('p', { class: 'muted' }, t('pitch')),
    ),
    mayCreate && linkButton('/tournaments/new', t('newTournament'), { class: 'primary' }),
  ),
  own && section(t('yours'), own, t('noneOfYours')),
  section(t('publicOnes'), open, t('nonePublic')),
];

export default async function list() {
  const [own, open, isOnRoster] = await Promise.all([
    me() && readListing('/players/me/tournaments'),
    readListing('/tournaments'),
    isPupil(),
    useStyles('tournaments/tournaments.css'),
  ]);
  return { title: () => t('tournaments'), view: () => view({ own, open, mayCreate: !isOnRoster }) };
}
