// The ranking of schools over all the tournaments.

import { h } from '../core/dom.js';
import { schoolColumns } from '../tournaments/columns.js';
import { MOST_ENTRANTS } from '../tournaments/event/progress.js';
import { newSearch, searchField, searchResults } from '../tournaments/search.js';
import { linkButton } from '../tournaments/widgets.js';
import { bind, field, numberInput } from '../ui/fields.js';
import { framed } from './frame.js';
import { LiveChampionship } from './live.js';
import { t } from './strings.js';

/** @import { SchoolStanding } from '../core/api-types.js' */
/** @import { Search } from '../tournaments/search.js' */

/**
 * @typedef {object} State
 * @property {LiveChampionship} live
 * @property {SchoolStanding[]} rows
 * @property {number} best How many of each school count in each tournament. `NaN` for all.
 * @property {Search} search
 */

/** @param {State} state */
const bestQuery = ({ best }) =>
  `best=${Number.isInteger(best) && best >= 1 && best <= MOST_ENTRANTS ? best : ''}`;

/** @param {State} state */
function columnsOf(state) {
  const sheets = `${state.live.path}/print/school-sheets?${bestQuery(state)}`;
  /** @param {SchoolStanding} row */
  const cell = ({ school }) =>
    h(
      'a',
      { class: 'school-link', href: `${sheets}&school=${encodeURIComponent(school)}` },
      h('bdi', {}, school),
    );
  return schoolColumns.map((column) => (column.class === 'entrant' ? { ...column, cell } : column));
}

/** @param {State} state */
function view(state) {
  const { live, rows, search } = state;
  const best = numberInput(bind(state, 'best'), {
    required: false,
    min: 1,
    max: MOST_ENTRANTS,
    placeholder: t('all'),
    onchange: () => live.refresh(),
  });
  /** @param {'schools' | 'school-sheets'} sheet @param {string} label */
  const printLink = (sheet, label) =>
    linkButton(`${live.path}/print/${sheet}?${bestQuery(state)}`, label, { class: 'small' });
  return [
    h('div', { class: 'toolbar' }, field(t('bestCount'), best), searchField(search)),
    h(
      'div',
      { class: 'card stack' },
      h(
        'div',
        { class: 'row between' },
        h('small', {}, t('schoolsHint')),
        h(
          'div',
          { class: 'row' },
          printLink('schools', t('print')),
          printLink('school-sheets', t('sheet.school-sheets')),
        ),
      ),
      searchResults(search, t('tab.schools'), columnsOf(state), rows),
    ),
  ];
}

/** @param {import('../core/types.js').Page} page */
export default async function schools(page) {
  const live = await LiveChampionship.follow(page);
  /** @type {State} */
  const state = { live, rows: [], best: NaN, search: newSearch() };
  await live.keepFresh(
    async () => (state.rows = await live.readReport(`schools?${bestQuery(state)}`)),
  );
  return framed(live, 'schools', () => view(state));
}
