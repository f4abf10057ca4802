// The columns of standings, for the screen, paper and the projector.

import { h } from '../core/dom.js';
import { formatNumber } from '../core/i18n.js';
import { t } from './strings.js';
import { person } from './widgets.js';
import { dotted, formatPoints } from './words.js';

/** @import { LiveEvent } from './event/live.js' */
/** @import { Column } from './widgets.js' */
/** @import { CrosstableCell, CrosstableRow } from '../core/api-types.js' */
/** @import { SchoolStanding, Standing } from '../core/api-types.js' */

/** @type {Column<{ rank: number }>} */
const rank = { title: '#', hint: t('rank'), class: 'number rank', cell: (row) => row.rank };
/** @type {Column<{ points: number }>} */
const points = {
  title: t('points'),
  class: 'number points',
  cell: (row) => formatPoints(row.points),
};

/** @param {Standing} row */
const departureBadge = ({ withdrawn, annulled }) =>
  (withdrawn || annulled) && h('span', { class: 'badge' }, t(annulled ? 'annulled' : 'withdrawn'));

/** @param {Standing[]} rows */
export const annulmentKey = (rows) =>
  rows.some(({ annulled }) => annulled) && h('small', {}, t('annulledHint'));

/**
 * @template {Standing} Row
 * @param {string[]} tiebreaks @param {Column<Row>[]} [middle] @returns {Column<Row>[]}
 */
export const standingColumns = (tiebreaks, middle = []) => [
  rank,
  {
    title: t('name'),
    class: 'entrant',
    cell: (row) => [person(row), departureBadge(row)],
  },
  ...middle,
  points,
  ...tiebreaks.map((name) => ({
    title: name,
    hint: t.maybe(`tiebreak.${name}`),
    class: 'number muted',
    cell: (/** @type {Standing} */ row) =>
      name in row.tiebreaks ? formatNumber(row.tiebreaks[name]) : '',
  })),
];

/** @param {CrosstableCell} cell */
function gameScore({ outcome, points }) {
  if (outcome === 'open') return '…';
  return formatPoints(points) + (outcome.startsWith('forfeit') ? t('forfeitMark') : '');
}

/**
 * The points taken in each game of a round, and the opponents by their line.
 * @param {CrosstableCell[]} games @param {Map<string, CrosstableRow>} rows by entrant
 */
function roundCell(games, rows) {
  const met = games[0].opponents.map((id) => rows.get(id));
  const isAnnulled = games.some(({ annulled }) => annulled);
  const outcomes = isAnnulled
    ? [t('annulledGame')]
    : games.map((it) => t.maybe(`outcome.${it.outcome}`));
  const title = dotted(...outcomes, ...met.map((it) => it?.name));
  const lines = met.map((it) => it?.line).join(', ');
  return h(
    'span',
    { title },
    h('strong', {}, isAnnulled ? '×' : games.map(gameScore).join('+')),
    ' ',
    h('small', {}, met.length ? t('against', { lines }) : '—'),
  );
}

/** @param {CrosstableRow[]} rows of one stage @returns {Column<CrosstableRow>[]} */
export function roundColumns(rows) {
  const byEntrant = new Map(rows.map((row) => [row.entrant, row]));
  const numbers = new Set(rows[0]?.rounds.map(({ round }) => round));
  /** @type {Column<CrosstableRow>[]} */
  const rounds = [...numbers].map((n) => ({
    title: t('roundShort', { n }),
    class: 'cross',
    cell: (row) =>
      roundCell(
        row.rounds.filter(({ round }) => round === n),
        byEntrant,
      ),
  }));
  return [{ title: t('line'), class: 'number muted rank', cell: (row) => row.line }, ...rounds];
}

/**
 * Where each row's points were scored, if the event has groups.
 * @param {LiveEvent} live @returns {Column<{ tournament: string }>[]}
 */
export function groupColumns(live) {
  if (!live.groups.length) return [];
  return [
    {
      title: t('group'),
      class: 'unbroken',
      cell: (row) =>
        h('a', { href: `/tournaments/${row.tournament}` }, live.nameOf(row.tournament)),
    },
  ];
}

/** @type {Column<SchoolStanding>[]} */
export const schoolColumns = [
  rank,
  { title: t('school'), class: 'entrant', cell: (row) => h('bdi', {}, row.school) },
  {
    title: t('tab.entrants'),
    class: 'number muted headcount',
    cell: (row) => formatNumber(row.entrants),
  },
  points,
];

/** @param {string[]} tiebreaks */
export const tiebreakKey = (tiebreaks) =>
  h('small', {}, tiebreaks.map((name) => `${name}: ${t.maybe(`tiebreak.${name}`)}`).join(' · '));
