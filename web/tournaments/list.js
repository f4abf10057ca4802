// The visitor's own tournaments, and the public ones.

import { isPupil } from '../core/account.js';
import { api, everyItem } from '../core/api.js';
import { h } from '../core/dom.js';
import { formatTime } from '../core/i18n.js';
import { me } from '../core/identity.js';
import { useStyles } from '../core/styles.js';
import { button, empty } from '../ui/widgets.js';
import { t } from './strings.js';
import { linkButton } from './widgets.js';
import { statusBadge, summary } from './words.js';

/** @import { ChampionshipInBrief, Tournament } from '../core/api-types.js' */

/**
 * @typedef {object} Listing
 * @property {string} path
 * @property {Set<unknown>} championships Those whose tournaments are left out.
 * @property {Tournament[]} events
 * @property {string | null} next
 */

/**
 * @typedef {object} State
 * @property {ChampionshipInBrief[]} championships
 * @property {Listing | null} own
 * @property {Listing} open
 * @property {boolean} mayCreate
 */

const PAGE_SIZE = 24;

/** @param {Listing} listing */
async function readMore(listing) {
  const wanted = listing.events.length + PAGE_SIZE;
  do {
    const after = encodeURIComponent(listing.next ?? '');
    /** @type {{ items: Tournament[], next: string | null }} */
    const { items, next } = await api.get(`${listing.path}?limit=${PAGE_SIZE}&after=${after}`);
    listing.events.push(...items.filter((it) => !listing.championships.has(it.championship)));
    listing.next = next;
  } while (listing.next && listing.events.length < wanted);
  return listing;
}

/** @param {string} path @param {ChampionshipInBrief[]} [championships] */
const readListing = (path, championships = []) =>
  readMore({
    path,
    championships: new Set(championships.map(({ id }) => id)),
    events: [],
    next: null,
  });

/** A championship stands for its tournaments. */
async function readOwn() {
  if (!me()) return { championships: [], own: null };
  const championships = await everyItem('/players/me/championships');
  return { championships, own: await readListing('/players/me/tournaments', championships) };
}

/** @param {import('../core/dom-types.js').Child} cards */
const cardGrid = (cards) => h('div', { class: 'grid', style: { '--column': '19rem' } }, cards);

/** @param {ChampionshipInBrief} championship */
const championshipCard = ({ id, name, created_at }) =>
  h(
    'a',
    { key: id, class: 'card stack tight', href: `/championships/${id}` },
    h(
      'div',
      { class: 'row between' },
      h('span', { class: 'badge' }, t('championship')),
      h('small', {}, formatTime(created_at)),
    ),
    h('h3', {}, name),
  );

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
    cards.length ? cardGrid(cards) : empty(whenEmpty),
    listing.next &&
      h(
        'div',
        {},
        button(t('showMore'), () => readMore(listing)),
      ),
  );
}

/** @param {State} state */
const view = ({ championships, own, open, mayCreate }) => [
  h(
    'header',
    { class: 'row between' },
    h(
      'div',
      { class: 'stack tight' },
      h('h1', {}, t('tournaments')),
      h('p', { class: 'muted' }, t('pitch')),
    ),
    mayCreate &&
      h(
        'div',
        { class: 'row' },
        linkButton('/tournaments/new', t('newTournament'), { class: 'primary' }),
        linkButton('/championships/new', t('newChampionship')),
      ),
  ),
  championships.length > 0 &&
    h(
      'section',
      { class: 'stack' },
      h('h2', {}, t('yourChampionships')),
      cardGrid(championships.map(championshipCard)),
    ),
  own &&
    (own.events.length > 0 || !championships.length) &&
    section(t('yours'), own, t('noneOfYours')),
  section(t('publicOnes'), open, t('nonePublic')),
];

export default async function list() {
  const [own, open, isOnRoster] = await Promise.all([
    readOwn(),
    readListing('/tournaments'),
    isPupil(),
    useStyles('tournaments/tournaments.css'),
  ]);
  return {
    title: () => t('tournaments'),
    view: () => view({ ...own, open, mayCreate: !isOnRoster }),
  };
}
