// A championship's desk: what is open in every room, and which tournaments wait for their next step.

import { hasKeptCode, recoveryButton } from '../account/recovery.js';
import { readAccount } from '../core/account.js';
import { h } from '../core/dom.js';
import { formatNumber } from '../core/i18n.js';
import { newSearch } from '../tournaments/search.js';
import { linkButton } from '../tournaments/widgets.js';
import { bind, segmented } from '../ui/fields.js';
import { empty } from '../ui/widgets.js';
import { framed } from './frame.js';
import { LiveChampionship } from './live.js';
import { openTablesCard } from './open-tables.js';
import { overLimitText } from './over-limit.js';
import { isPlaying, isWaiting, progressOfAll } from './progress.js';
import { t } from './strings.js';
import { tournamentCard } from './tournament-card.js';

/** @import { Child } from '../core/dom-types.js' */
/** @import { Account } from '../core/types.js' */
/** @import { Search } from '../tournaments/search.js' */
/** @import { Progress } from './progress.js' */

/**
 * @typedef {object} State
 * @property {LiveChampionship} live
 * @property {Account} account
 * @property {Progress[]} tournaments
 * @property {(typeof VIEWS)[number]} shown
 * @property {Search} search
 */

const VIEWS = /** @type {const} */ (['all', 'playing', 'tables']);
const GATHER_MS = 1000;

/** @param {Progress[]} tournaments */
function totals(tournaments) {
  const rooms = tournaments.flatMap((it) => it.rooms);
  const finished = tournaments.filter(({ step }) => step === 'done');
  const figures = /** @type {const} */ ([
    ['openGames', formatNumber(rooms.reduce((sum, room) => sum + room.open_tables.length, 0))],
    ['busyRooms', t('outOf', { n: rooms.filter(isPlaying).length, all: rooms.length })],
    ['waiting', formatNumber(tournaments.filter(isWaiting).length)],
    ['finished', t('outOf', { n: finished.length, all: tournaments.length })],
  ]);
  return h(
    'dl',
    { class: 'totals' },
    figures.map(([name, figure]) =>
      h('div', { class: 'card' }, h('dt', {}, t(`total.${name}`)), h('dd', {}, figure)),
    ),
  );
}

/** @param {string} text @param {Child} action */
const nextStepCard = (text, action) =>
  h(
    'section',
    { class: 'card stack next-step' },
    h('h2', {}, t('nextStep')),
    h('p', {}, text),
    h('div', { class: 'row' }, action),
  );

/** @param {string} text @param {Child} action */
const warning = (text, action) =>
  h('div', { class: 'notice warning row between' }, h('span', {}, text), action);

/** Rooms that are over, or that have yet to be split, would only be in the way. @param {Progress} progress */
function currentRooms({ tournament, rooms, step }) {
  if (['enter', 'start', 'done'].includes(step)) return [];
  return tournament.final ? rooms.filter(({ stage }) => stage === tournament.final) : rooms;
}

/** @param {State} state */
function roomsView({ tournaments, shown, search }) {
  if (shown === 'all') return tournaments.map((it) => tournamentCard(it, currentRooms(it)));
  const playing = tournaments.filter(({ rooms }) => rooms.some(isPlaying));
  if (!playing.length) return empty(t('nothingOpen'));
  if (shown === 'tables') return openTablesCard(playing, search);
  return playing.map((it) => tournamentCard(it, it.rooms.filter(isPlaying)));
}

/** @param {State} state */
function view(state) {
  const { live, account, tournaments } = state;
  const entrants = `${live.path}/entrants`;
  const recovery = !hasKeptCode(account) && warning(t('keepAccess'), recoveryButton(account));
  if (!tournaments.length) {
    return [
      recovery,
      nextStepCard(
        t('startWithRoster'),
        linkButton(entrants, t('importRoster'), { class: 'primary' }),
      ),
    ];
  }
  return [
    recovery,
    live.event.over_limit.length > 0 &&
      warning(overLimitText(live.event), linkButton(entrants, t('seeWho'), { class: 'small' })),
    tournaments.every(({ step }) => step === 'done') &&
      nextStepCard(t('allOver'), [
        linkButton(`${live.path}/print/certificates`, t('sheet.certificates'), {
          class: 'primary',
        }),
        linkButton(`${live.path}/schools`, t('sheet.schools')),
      ]),
    totals(tournaments),
    segmented(
      t('view'),
      VIEWS.map((name) => [name, t(`show.${name}`)]),
      bind(state, 'shown'),
    ),
    roomsView(state),
  ];
}

/** @param {import('../core/types.js').Page} page */
export default async function overview(page) {
  const live = await LiveChampionship.follow(page, GATHER_MS);
  /** @type {State} */
  const state = {
    live,
    account: await readAccount(),
    tournaments: [],
    shown: 'all',
    search: newSearch(),
  };
  await live.keepFresh(async () => {
    state.tournaments = progressOfAll(live.event.tournaments, await live.readReport('rooms'));
  });
  return framed(live, 'overview', () => view(state));
}
