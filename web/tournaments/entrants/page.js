// The list of entrants, under the forms that add to it.

import { h } from '../../core/dom.js';
import { button } from '../../ui/widgets.js';
import { groupColumns } from '../columns.js';
import { framed } from '../event/frame.js';
import { LiveEvent } from '../event/live.js';
import { latestRound } from '../event/progress.js';
import { newSearch, searchField, searchResults } from '../search.js';
import { t } from '../strings.js';
import { person } from '../widgets.js';
import { askEdits } from './edit.js';
import { rosterForms } from './forms.js';
import { newRoster } from './roster.js';

/** @import { Entrant } from '../../core/api-types.js' */
/** @import { Search } from '../search.js' */
/** @import { Column } from '../widgets.js' */
/** @import { Roster } from './roster.js' */
/** @typedef {{ live: LiveEvent, entrants: Entrant[], search: Search, roster: Roster }} State */

/** @param {Entrant} entrant */
const nameCell = (entrant) => [
  person(entrant),
  entrant.withdrawn && h('span', { class: 'badge warning' }, t('withdrawn')),
  entrant.byes.map(({ round }) => h('span', { class: 'badge' }, t('byeIn', { n: round }))),
];

/** @param {LiveEvent} live @param {Entrant} entrant */
const editButton = (live, entrant) =>
  button(t('edit'), () => askEdits(live, entrant), {
    class: 'small',
    'aria-label': `${t('edit')}: ${entrant.name}`,
  });

/** @param {State} state */
function columnsOf({ live, entrants }) {
  /** @type {Column<Entrant>[]} */
  const columns = [{ title: t('name'), class: 'entrant', cell: nameCell }, ...groupColumns(live)];
  if (entrants.some(({ rating }) => rating != null)) {
    columns.push({ title: t('rating'), class: 'number', cell: (row) => row.rating });
  }
  if (live.isOrganiser) {
    columns.push({ title: t('edit'), class: 'number', cell: (row) => editButton(live, row) });
  }
  return columns;
}

/** Only a Swiss takes entries once it has started. @param {LiveEvent} live */
const takesEntries = ({ event, stages }) =>
  event.status !== 'finished' && !event.final && (event.format === 'swiss' || !latestRound(stages));

/** @param {State} state */
function view(state) {
  const { live, entrants, search, roster } = state;
  const forms = live.isOrganiser && takesEntries(live) && rosterForms(roster);
  const isLate = live.event.status !== 'open';
  return [
    forms && isLate ? h('details', {}, h('summary', {}, t('latecomers')), forms) : forms,
    h(
      'div',
      { class: 'card stack' },
      searchField(search),
      searchResults(search, t('tab.entrants'), columnsOf(state), entrants),
    ),
  ];
}

/** @param {import('../../core/types.js').Page} page */
export default async function entrants(page) {
  const live = await LiveEvent.follow(page);
  /** @type {State} */
  const state = { live, entrants: [], search: newSearch(), roster: newRoster(live) };
  await live.keepFresh(async () => (state.entrants = await live.readReport('entrants')));
  return framed(live, 'entrants', () => view(state));
}
