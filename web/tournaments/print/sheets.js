// What each kind of printout has on its sheets. Each group or school starts a new one.

import { h } from '../../core/dom.js';
import {
  annulmentKey,
  groupColumns,
  roundColumns,
  schoolColumns,
  standingColumns,
  tiebreakKey,
} from '../columns.js';
import { byStage, currentRound } from '../event/progress.js';
import { t } from '../strings.js';
import { person } from '../widgets.js';
import { byeText, dotted, score, seatTitle } from '../words.js';
import { bySchool, compareNames } from './by-school.js';

/** @import { Standing, Table } from '../../core/api-types.js' */
/** @import { LiveEvent } from '../event/live.js' */
/** @import { Column } from '../widgets.js' */
/** @import { Sheet } from './sheet.js' */

/** @typedef {(live: LiveEvent, query: URLSearchParams) => Promise<Sheet[]>} Reader */
/** @typedef {keyof typeof SHEETS} SheetName */

/** What fits across a sheet in landscape. */
const MOST_ROUNDS_ON_PAPER = 15;

/** @param {LiveEvent} live @param {Table[]} tables @returns {Column<Table>[]} */
function pairingColumns(live, tables) {
  const length = Math.max(0, ...tables.map(({ entrants }) => entrants.length));
  /** @type {Column<Table>[]} */
  const seats = Array.from({ length }, (_, seat) => ({
    title: `${seat + 1} · ${seatTitle(live.event, seat)}`,
    cell: ({ entrants }) => person(live.entrants.get(entrants[seat])),
  }));
  /** @type {Column<Table>} */
  const game = {
    title: t('gameColumn'),
    class: 'rank',
    cell: ({ game }) => h('span', { class: game > 1 ? 'later-game' : null }, game),
  };
  return [
    { title: t('table'), class: 'rank points', cell: ({ pairing }) => pairing },
    ...(live.event.games > 1 ? [game] : []),
    ...seats,
    {
      title: t('result'),
      class: 'to-fill',
      cell: ({ result, entrants }) => h('span', {}, result && score(result, entrants.length)),
    },
  ];
}

/** @type {Reader} */
async function pairings(live, query) {
  const n = Number(query.get('round')) || currentRound(live.stages);
  /** @param {string} kind @param {string} id */
  const note = (kind, id) => h('p', {}, `${kind}: `, h('bdi', {}, live.namesOf([id])));
  return (await live.readRounds(n)).map(({ tournament, tables, byes, bye_kinds, left_out }) => ({
    title: dotted(live.groups.length > 0 && live.nameOf(tournament), t('roundN', { n })),
    columns: pairingColumns(live, tables),
    rows: tables,
    notes: [
      byes.map((id, index) => note(byeText(bye_kinds[index], live.event), id)),
      left_out.map((id) => note(t('leftOut'), id)),
    ],
  }));
}

/** @type {Reader} */
async function groups(live) {
  /** @type {Standing[]} */
  const all = await live.readReport('crosstable');
  const playing = all.filter((row) => row.tournament !== live.event.final && !row.withdrawn);
  /** @type {Column<Standing>[]} */
  const columns = [
    { title: t('name'), cell: (row) => h('bdi', {}, row.name) },
    { title: t('group'), cell: (row) => live.nameOf(row.tournament) },
  ];
  return bySchool([...playing].sort(compareNames)).map((rows) => ({
    title: rows[0].school ?? t('noSchool'),
    columns,
    rows,
  }));
}

/** @param {Standing[]} rows @param {string[]} tiebreaks */
const notesOn = (rows, tiebreaks) => [tiebreakKey(tiebreaks), annulmentKey(rows)];

/** @type {Reader} */
async function standings(live) {
  const { tiebreaks, status } = live.event;
  const title = t(status === 'finished' ? 'finalStandings' : 'tab.standings');
  const columns = standingColumns(tiebreaks, groupColumns(live));
  const rows = await live.readReport('standings');
  return [{ title, columns, rows, notes: notesOn(rows, tiebreaks) }];
}

/** @type {Reader} */
async function groupStandings(live) {
  return [...byStage(await live.readReport('crosstable'))].map(([id, rows]) => {
    const tiebreaks = Object.keys(rows[0].tiebreaks);
    const rounds = live.stage(id).round > MOST_ROUNDS_ON_PAPER ? [] : roundColumns(rows);
    return {
      title: live.nameOf(id),
      columns: standingColumns(tiebreaks, rounds),
      rows,
      notes: notesOn(rows, tiebreaks),
    };
  });
}

/** @type {Reader} */
async function schools(live, query) {
  const best = Number(query.get('best')) || '';
  const title = best ? t('schoolsByBest', { n: best }) : t('sheet.schools');
  return [{ title, columns: schoolColumns, rows: await live.readReport(`schools?best=${best}`) }];
}

export const SHEETS = { pairings, groups, standings, 'group-standings': groupStandings, schools };
