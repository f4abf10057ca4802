// An event's front page: the next step for its organiser, and their own table for an entrant.

import { hasKeptCode, recoveryButton } from '../account/recovery.js';
import { readAccount } from '../core/account.js';
import { Problem } from '../core/api.js';
import { classes, h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { answerPage } from '../ui/invitations.js';
import { groupColumns, standingColumns } from './columns.js';
import { framed } from './event/frame.js';
import { LiveEvent } from './event/live.js';
import { stepPanel } from './event/steps.js';
import { waysBackRow } from './event/undo.js';
import { readInvitation } from './invitation.js';
import { ownCard, readOwnPlace } from './own-card.js';
import { readWatchKey, shareCard } from './share-card.js';
import { t } from './strings.js';
import { card, dataTable } from './widgets.js';
import { entrantCount, stageName } from './words.js';

/** @import { Standing, Tournament } from '../core/api-types.js' */
/** @import { Account } from '../core/types.js' */
/** @import { OwnPlace } from './own-card.js' */

/**
 * @typedef {object} State
 * @property {LiveEvent} live
 * @property {Standing[]} leaders
 * @property {OwnPlace | null} ownPlace
 * @property {Account | null} account An organiser's.
 * @property {string | undefined} watchKey
 */

const LEADERS = 8;

/** @param {State} state */
async function read(state) {
  /** @type {Standing[]} */
  const standings = await state.live.readReport('standings');
  const visitor = me()?.id;
  const isEntered = standings.some(({ entrant }) => entrant === visitor);
  state.ownPlace = isEntered ? await readOwnPlace(state.live, standings) : null;
  state.leaders = standings.slice(0, LEADERS);
}

/** @param {LiveEvent} live */
function stepCard(live) {
  const { text, actions } = stepPanel(live);
  return h(
    'section',
    { class: 'card stack next-step' },
    h('h2', {}, t('nextStep')),
    h('p', {}, text),
    h('div', { class: 'row' }, actions),
    waysBackRow(live),
  );
}

/** @param {State} state */
const leadersCard = ({ live, leaders }) =>
  card(
    t(live.event.status === 'finished' ? 'finalStandings' : 'leaders'),
    dataTable(t('leaders'), standingColumns([], groupColumns(live)), leaders),
    h('p', {}, h('a', { href: `${live.path}/standings` }, t('allStandings'))),
  );

/** For one who came to run an event without creating it. @param {Account} account */
const recoveryNotice = (account) =>
  !hasKeptCode(account) &&
  !account.is_on_roster &&
  h(
    'div',
    { class: 'notice warning row between' },
    h('span', {}, t('keepAccess')),
    recoveryButton(account),
  );

/** @param {Tournament} group */
function groupTile(group) {
  const { id, status, round, rounds, entrants } = group;
  const open = group.open_tables.length;
  const progress = open ? t('openCount', { n: open }) : t('complete');
  const href = `/tournaments/${id}${round ? '/rounds' : ''}`;
  return h(
    'a',
    { key: id, class: classes('group-tile', open > 0 && 'waiting'), href },
    h('strong', {}, stageName(group)),
    h('small', {}, round ? t('roundOf', { n: round, of: rounds }) : entrantCount(entrants)),
    h('small', { class: 'state' }, status === 'playing' ? progress : t(`status.${status}`)),
  );
}

/** @param {State} state */
function view(state) {
  const { live, leaders, ownPlace, account, watchKey } = state;
  const tiles = live.finalAndGroups.map(groupTile);
  return [
    live.isOrganiser && stepCard(live),
    account && recoveryNotice(account),
    ownCard(live, ownPlace),
    h(
      'div',
      { class: 'columns' },
      leaders.some(({ points }) => points > 0) && leadersCard(state),
      shareCard(live, watchKey),
    ),
    tiles.length > 0 && card(t('groups'), h('div', { class: 'grid tiles' }, tiles)),
  ];
}

/** @param {import('../core/types.js').Page} page */
async function openOverview(page) {
  const live = await LiveEvent.follow(page);
  const [account, watchKey] = await Promise.all([
    live.isOrganiser ? readAccount() : null,
    readWatchKey(live),
  ]);
  /** @type {State} */
  const state = { live, leaders: [], ownPlace: null, account, watchKey };
  await live.keepFresh(() => read(state));
  return framed(live, 'overview', () => view(state));
}

/** Someone who is invited to a private event sees no more of it until she accepts. @param {import('../core/types.js').Page} page */
export default async function overview(page) {
  const { pathname } = location;
  try {
    return await openOverview(page);
  } catch (error) {
    const isOutOfSight = error instanceof Problem && error.code === 'unknown_tournament';
    if (!isOutOfSight || !(await readInvitation(page.params.id))) throw error;
    // Not the page's signal, which the socket's refusal may have aborted by now.
    if (location.pathname === pathname) navigate(answerPage(page.params.id), { replace: true });
    return undefined;
  }
}
