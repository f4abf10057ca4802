// Who is ahead: as a list, a crosstable, a knockout's bracket, or by school.

import { h } from '../core/dom.js';
import { bind, field, numberInput, segmented, select } from '../ui/fields.js';
import { bracket, readBracket } from './bracket.js';
import {
  annulmentKey,
  groupColumns,
  roundColumns,
  schoolColumns,
  standingColumns,
  tiebreakKey,
} from './columns.js';
import { framed } from './event/frame.js';
import { LiveEvent } from './event/live.js';
import { MOST_ENTRANTS } from './event/progress.js';
import { newSearch, searchField, searchResults } from './search.js';
import { t } from './strings.js';
import { linkButton } from './widgets.js';
import { stageName } from './words.js';

/** @import { Child } from '../core/dom-types.js' */
/** @import { Search } from './search.js' */

const REPORTS = /** @type {const} */ (['standings', 'crosstable', 'bracket', 'schools']);
/** @typedef {typeof REPORTS[number]} Report */

/**
 * @typedef {object} State
 * @property {LiveEvent} live
 * @property {Report} chosen
 * @property {{ report: Report, rows: any[] }} shown It follows `chosen`, once that has been read.
 * @property {string} stage Whose crosstable is shown.
 * @property {number} best How many of each school count. `NaN` for all.
 * @property {Search} search
 */

/** @param {LiveEvent} live */
const knockoutOf = ({ event, groups, final }) =>
  (groups.length ? [final] : [event]).find((it) => it?.format === 'knockout');

/** @param {State} state */
function schoolsReport({ best }) {
  const isValid = Number.isInteger(best) && best >= 1 && best <= MOST_ENTRANTS;
  return `schools?best=${isValid ? best : ''}`;
}

/** @param {State} state */
async function read(state) {
  // A final can be taken back.
  if (state.chosen === 'bracket' && !knockoutOf(state.live)) state.chosen = 'standings';
  const { live, chosen } = state;
  const knockout = chosen === 'bracket' && knockoutOf(live);
  const rows = knockout
    ? await readBracket(live, knockout.id)
    : await live.readReport(chosen === 'schools' ? schoolsReport(state) : chosen);
  state.shown = { report: chosen, rows };
}

/** A split event's crosstable is that of one group, or of its final. @param {State} state */
const stageOf = ({ live, stage }) =>
  live.finalAndGroups.find(({ id }) => id === stage) ?? live.finalAndGroups[0] ?? live.event;

/** @param {LiveEvent} live @param {Child} key @param {string} sheet */
const footer = (live, key, sheet) =>
  h(
    'div',
    { class: 'row between' },
    key,
    linkButton(`${live.path}/print/${sheet}`, t('print'), { class: 'small' }),
  );

/** @type {Record<Report, (state: State, rows: any[]) => Child>} */
const VIEWS = {
  standings({ live, search }, rows) {
    const { tiebreaks } = live.event;
    const columns = standingColumns(tiebreaks, groupColumns(live));
    return [
      searchResults(search, t('view.standings'), columns, rows),
      annulmentKey(rows),
      footer(live, tiebreakKey(tiebreaks), 'standings'),
    ];
  },

  crosstable(state, all) {
    const { live, search } = state;
    const { id, tiebreaks } = stageOf(state);
    const rows = all.filter((row) => row.tournament === id);
    const columns = standingColumns(tiebreaks, roundColumns(rows));
    return [
      searchResults(search, t('view.crosstable'), columns, rows),
      annulmentKey(rows),
      footer(live, tiebreakKey(tiebreaks), live.groups.length ? 'group-standings' : 'standings'),
    ];
  },

  bracket: ({ live }, rounds) => bracket(live, rounds),

  schools: (state, rows) => [
    searchResults(state.search, t('view.schools'), schoolColumns, rows),
    footer(state.live, h('small', {}, t('schoolsHint')), schoolsReport(state)),
  ],
};

/** @param {State} state */
function toolbar(state) {
  const { live, shown } = state;
  /** @param {Report} report */
  function choose(report) {
    state.chosen = report;
    live.refresh();
  }
  const reports = REPORTS.filter((report) => report !== 'bracket' || knockoutOf(live));
  /** @type {[string, string][]} */
  const stages = live.finalAndGroups.map((stage) => [stage.id, stageName(stage)]);
  const best = numberInput(bind(state, 'best'), {
    required: false,
    min: 1,
    max: MOST_ENTRANTS,
    placeholder: t('all'),
    onchange: () => live.refresh(),
  });
  return h(
    'div',
    { class: 'toolbar' },
    segmented(
      t('view'),
      reports.map((report) => [report, t(`view.${report}`)]),
      { value: state.chosen, set: choose },
    ),
    shown.report === 'crosstable' &&
      stages.length > 0 &&
      field(t('group'), select(stages, bind(state, 'stage'))),
    shown.report === 'schools' && field(t('bestCount'), best),
    shown.report !== 'bracket' && searchField(state.search),
  );
}

/** @param {State} state */
function view(state) {
  const { report, rows } = state.shown;
  return [
    toolbar(state),
    h('div', { key: report, class: 'card stack' }, VIEWS[report](state, rows)),
  ];
}

/** @param {import('../core/types.js').Page} page */
export default async function standings(page) {
  const live = await LiveEvent.follow(page);
  /** @type {State} */
  const state = {
    live,
    chosen: 'standings',
    shown: { report: 'standings', rows: [] },
    stage: live.finalAndGroups[0]?.id ?? '',
    best: NaN,
    search: newSearch(),
  };
  await live.keepFresh(() => read(state));
  return framed(live, 'standings', () => view(state));
}
