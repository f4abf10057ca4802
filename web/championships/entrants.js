// A championship's roster: importing it, who is over the limit, and who plays where.

import { h } from '../core/dom.js';
import { focusOn } from '../core/focus.js';
import { detailsFields, detailsOf, detailsRequest } from '../tournaments/entrants/details.js';
import { fileForm } from '../tournaments/entrants/file-form.js';
import { newRoster, queueEntrant } from '../tournaments/entrants/roster.js';
import { newSearch, searchField, searchResults } from '../tournaments/search.js';
import { card, person } from '../tournaments/widgets.js';
import { dotted, gameOf } from '../tournaments/words.js';
import { bind, field, textInput } from '../ui/fields.js';
import { groupName } from '../ui/names.js';
import { form } from '../ui/widgets.js';
import { framed } from './frame.js';
import { LiveChampionship } from './live.js';
import { outcomeNotices } from './outcome.js';
import { overLimitCard } from './over-limit.js';
import { t } from './strings.js';

/** @import { ChampionshipEntrant, Room } from '../core/api-types.js' */
/** @import { Roster } from '../tournaments/entrants/roster.js' */
/** @import { Search } from '../tournaments/search.js' */
/** @import { Column } from '../tournaments/widgets.js' */
/** @import { Binding } from '../ui/fields.js' */

/**
 * @typedef {object} State
 * @property {LiveChampionship} live
 * @property {Roster<LiveChampionship>} roster
 * @property {{ game: string, category: string }} typed Where the next entrant plays.
 * @property {Set<string>} earlierTournaments Those from before this visit, which an undo leaves.
 * @property {ChampionshipEntrant[]} entrants
 * @property {Room[]} rooms
 * @property {Search} search
 */

const NAME_ID = 'entrant-name';

/** @type {Column<ChampionshipEntrant>[]} */
const COLUMNS = [
  {
    title: t('name'),
    class: 'entrant',
    cell: (row) => [
      person(row),
      row.withdrawn && h('span', { class: 'badge warning' }, t('withdrawn')),
    ],
  },
  {
    title: t('tournament'),
    cell: ({ event, tournament_name, stage_name }) =>
      h(
        'a',
        { href: `/tournaments/${event}/entrants` },
        dotted(tournament_name, stage_name && groupName(stage_name)),
      ),
  },
];

/**
 * @param {'gameColumn' | 'category'} label @param {Binding<string>} binding
 * @param {(string | null | undefined)[]} known @param {boolean} required
 */
function suggestingField(label, binding, known, required) {
  const list = `known-${label}`;
  const options = [...new Set(known)].map((value) => value && h('option', { key: value, value }));
  return [
    field(t(label), textInput(binding, { list, required, maxlength: 58, autocomplete: 'off' })),
    h('datalist', { id: list }, options),
  ];
}

/** @param {State} state */
function entrantForm({ live, roster, typed }) {
  const { tournaments } = live.event;
  function add() {
    const entrant = {
      ...detailsRequest(roster.typed),
      game: typed.game,
      category: typed.category.trim() || null,
    };
    queueEntrant(roster, entrant);
    // The next one is likely to be from the same school.
    roster.typed = { ...detailsOf(), school: roster.typed.school };
    focusOn(NAME_ID);
  }
  return form(
    { class: 'stack' },
    add,
    detailsFields(roster.typed, NAME_ID),
    h(
      'div',
      { class: 'fields' },
      suggestingField('gameColumn', bind(typed, 'game'), tournaments.map(gameOf), true),
      suggestingField(
        'category',
        bind(typed, 'category'),
        tournaments.map((it) => it.category),
        false,
      ),
    ),
    h('div', { class: 'row' }, h('button', {}, t('add')), h('small', {}, t('addOneHint'))),
  );
}

/** @param {State} state */
function view(state) {
  const { live, roster, entrants, search } = state;
  return [
    h(
      'div',
      { class: 'columns' },
      card(t('importRoster'), fileForm(roster, t('rosterHint'))),
      card(t('addOne'), entrantForm(state)),
    ),
    h('div', { class: 'slot stack tight', role: 'status' }, outcomeNotices(state)),
    overLimitCard(live, entrants),
    h(
      'div',
      { class: 'card stack' },
      searchField(search),
      searchResults(search, t('tab.entrants'), COLUMNS, entrants),
    ),
  ];
}

/** @param {import('../core/types.js').Page} page */
export default async function entrants(page) {
  const live = await LiveChampionship.follow(page);
  /** @type {State} */
  const state = {
    live,
    roster: newRoster(live),
    typed: { game: '', category: '' },
    earlierTournaments: new Set(live.event.tournaments.map(({ id }) => id)),
    entrants: [],
    rooms: [],
    search: newSearch(),
  };
  await live.keepFresh(async () => {
    [state.entrants, state.rooms] = await Promise.all([
      live.readReport('entrants'),
      live.readReport('rooms'),
    ]);
  });
  return framed(live, 'entrants', () => view(state));
}
