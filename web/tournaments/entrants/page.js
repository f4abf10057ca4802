// The list of entrants, under the forms that add to it.

import { h } from '../../core/dom.js';
import { me } from '../../core/identity.js';
import { isBot, personName } from '../../ui/names.js';
import { button } from '../../ui/widgets.js';
import { groupColumns } from '../columns.js';
import { framed } from '../event/frame.js';
import { LiveEvent } from '../event/live.js';
import { latestRound } from '../event/progress.js';
import { newSearch, searchField, searchResults } from '../search.js';
import { t } from '../strings.js';
import { linkButton, person } from '../widgets.js';
import { askEdits } from './edit.js';
import { rosterForms } from './forms.js';
import { inviteesCard, readInvitees } from './invitations.js';
import { latecomerButton } from './latecomer.js';
import { barsCard, readBars } from './moderation.js';
import { newRoster } from './roster.js';

/** @import { Entrant, Invitee, Player, Round } from '../../core/api-types.js' */
/** @import { Search } from '../search.js' */
/** @import { Column } from '../widgets.js' */
/** @import { Roster } from './roster.js' */

/**
 * @typedef {object} State
 * @property {LiveEvent} live
 * @property {Entrant[]} entrants
 * @property {Player[]} bars Empty for all but the event's organisers.
 * @property {Invitee[]} invitees Likewise.
 * @property {Round[]} rounds The latest, for an organiser of an event under way.
 * @property {Search} search
 * @property {Roster} roster
 */

/** @param {Entrant} entrant */
const nameCell = (entrant) => [
  person(entrant),
  entrant.withdrawn && h('span', { class: 'badge warning' }, t('withdrawn')),
  entrant.left_out && h('span', { class: 'badge warning' }, t('leftOut')),
  entrant.byes.map(({ round }) => h('span', { class: 'badge' }, t('byeIn', { n: round }))),
];

/** @param {State} state @param {Entrant} entrant */
const editButton = (state, entrant) =>
  button(t('edit'), () => askEdits(state.live, entrant, state.bars), {
    class: 'small',
    'aria-label': `${t('edit')}: ${entrant.name}`,
  });

/** @param {Entrant} entrant */
function challengeButton({ id, name, hidden }) {
  const isNameless = hidden || name === personName('(erased)');
  if (id === me()?.id || isBot(id) || isNameless) return null;
  return linkButton(`/new?invite=${id}`, t('challenge'), {
    class: 'small',
    'aria-label': `${t('challenge')}: ${name}`,
  });
}

/** @param {State} state */
function columnsOf(state) {
  const { live, entrants } = state;
  /** @type {Column<Entrant>[]} */
  const columns = [{ title: t('name'), class: 'entrant', cell: nameCell }, ...groupColumns(live)];
  if (entrants.some(({ rating }) => rating != null)) {
    columns.push({ title: t('rating'), class: 'number rating', cell: (row) => row.rating });
  }
  if (live.isOrganiser) {
    columns.push({ title: t('edit'), class: 'number', cell: (row) => editButton(state, row) });
  } else if (entrants.some(({ id }) => id === me()?.id)) {
    columns.push({ title: t('challenge'), class: 'number', cell: challengeButton });
  }
  return columns;
}

/** Only a Swiss takes entries once it has started. @param {LiveEvent} live */
const takesEntries = ({ event, stages }) =>
  event.status !== 'finished' && !event.final && (event.format === 'swiss' || !latestRound(stages));

/** @param {State} state */
function byeNotice({ live, rounds }) {
  const latecomer = latecomerButton(live, rounds);
  return (
    latecomer && h('p', { class: 'notice row between' }, h('span', {}, t('byeIsFree')), latecomer)
  );
}

/** @param {State} state */
async function read(state) {
  const { live } = state;
  const isUnderWay = live.isOrganiser && live.event.status === 'playing' && !live.final;
  [state.entrants, state.bars, state.invitees, state.rounds] = await Promise.all([
    live.readReport('entrants'),
    readBars(live),
    readInvitees(live),
    live.readRounds(isUnderWay ? latestRound(live.stages) : 0),
  ]);
}

/** @param {State} state */
function view(state) {
  const { live, entrants, search, roster } = state;
  const forms = live.isOrganiser && takesEntries(live) && rosterForms(roster);
  const isLate = live.event.status !== 'open';
  return [
    byeNotice(state),
    forms && isLate ? h('details', {}, h('summary', {}, t('latecomers')), forms) : forms,
    inviteesCard(live, state.invitees),
    h(
      'div',
      { class: 'card stack' },
      searchField(search),
      searchResults(search, t('tab.entrants'), columnsOf(state), entrants),
      entrants.some((it) => it.left_out) && h('small', {}, t('leftOutHint')),
    ),
    barsCard(live, state.bars),
  ];
}

/** @param {import('../../core/types.js').Page} page */
export default async function entrants(page) {
  const live = await LiveEvent.follow(page);
  /** @type {State} */
  const state = {
    live,
    entrants: [],
    bars: [],
    invitees: [],
    rounds: [],
    search: newSearch(),
    roster: newRoster(live),
  };
  await live.keepFresh(() => read(state));
  return framed(live, 'entrants', () => view(state));
}
