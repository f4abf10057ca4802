// The columns of standings, for the screen, paper and the projector.

import { h } from '../core/dom.js';
import { formatNumber } from '../core/i18n.js';
import { person } from './parts.js';
import { t } from './strings.js';
import { formatPoints } from './words.js';

/** @import { LiveEvent } from './live.js' */
/** @import { Column } from './parts.js' */
/** @import { School, Standing } from './types.js' */

/** @type {Column<{ rank: number }>} */
const rank = { title: '#', hint: t('rank'), class: 'number rank', cell: (row) => row.rank };
/** @type {Column<{ points: number }>} */
const points = {
  title: t('points'),
  class: 'number points',
  cell: (row) => formatPoints(row.points),
};

/** @param {string[]} tiebreaks @param {Column<Standing>[]} [middle] @returns {Column<Standing>[]} */
export const standingColumns = (tiebreaks, middle = []) => [
  rank,
  {
    title: t('name'),
    class: 'entrant',
    cell: (row) => [person(row), row.withdrawn && h('span', { class: 'badge' }, t('withdrawn'))],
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

/** One for each round of a stage: the points taken, and the opponents by their line. @param {Standing[]} rows @returns {Column<Standing>[]} */
export function roundColumns(rows) {
  const lines = new Map(rows.map((row) => [row.entrant, row]));
  /** @type {Column<Standing>[]} */
  const rounds = (rows[0]?.rounds ?? []).map((_, index) => ({
    title: t('roundShort', { n: index + 1 }),
    class: 'cross',
    cell(row) {
      const cell = row.rounds?.[index];
      if (!cell) return '';
      const opponents = cell.opponents.map((id) => lines.get(id));
      const title = [t.maybe(`outcome.${cell.outcome}`), ...opponents.map((it) => it?.name)].join(
        ' · ',
      );
      return h(
        'span',
        { title },
        h(
          'strong',
          {},
          cell.outcome === 'open' ? '…' : formatPoints(cell.points),
          cell.outcome.startsWith('forfeit') && t('forfeitMark'),
        ),
        ' ',
        h(
          'small',
          {},
          opponents.length
            ? t('against', { lines: opponents.map((it) => it?.line).join(', ') })
            : '—',
        ),
      );
    },
  }));
  return [{ title: t('line'), class: 'number muted rank', cell: (row) => row.line }, ...rounds];
}

/** Where each row's points were scored, if the event has groups. @param {LiveEvent} live @returns {Column<{ tournament: string }>[]} */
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

/** @type {Column<School>[]} */
export const schoolColumns = [
  rank,
  { title: t('school'), class: 'entrant', cell: (row) => h('bdi', {}, row.school) },
  { title: t('tab.entrants'), class: 'number muted', cell: (row) => formatNumber(row.entrants) },
  points,
];

/** @param {string[]} tiebreaks */
export const tiebreakKey = (tiebreaks) =>
  h('small', {}, tiebreaks.map((name) => `${name}: ${t.maybe(`tiebreak.${name}`)}`).join(' · '));
