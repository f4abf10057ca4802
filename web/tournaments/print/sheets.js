// What each kind of printout has on its sheets. Each group or school starts a new one.

import { h } from '../../core/dom.js';
import { locale } from '../../core/i18n.js';
import { sideName } from '../../ui/names.js';
import { groupColumns, roundColumns, schoolColumns, standingColumns } from '../columns.js';
import { byStage, currentRound } from '../event/progress.js';
import { t } from '../strings.js';
import { person } from '../widgets.js';
import { byeText, dotted, score } from '../words.js';

/** @import { Standing, Table } from '../../core/api-types.js' */
/** @import { LiveEvent } from '../event/live.js' */
/** @import { Column } from '../widgets.js' */

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {Column<any>[]} columns
 * @property {unknown[]} rows
 * @property {{ kind: string, name: string }[]} [byes]
 * @property {string[]} [tiebreaks] Those to explain at its foot.
 */

/** @typedef {(live: LiveEvent, query: URLSearchParams) => Promise<Sheet[]>} Reader */
/** @typedef {keyof typeof SHEETS} SheetName */

/** What fits across a sheet in landscape. */
const MOST_ROUNDS_ON_PAPER = 15;

/** @param {LiveEvent} live @param {Table[]} tables @returns {Column<Table>[]} */
function pairingColumns(live, tables) {
  const length = Math.max(0, ...tables.map(({ entrants }) => entrants.length));
  /** @type {Column<Table>[]} */
  const seats = Array.from({ length }, (_, seat) => ({
    title: `${seat + 1} · ${sideName(live.event.game, seat)}`,
    cell: ({ entrants }) => person(live.entrants.get(entrants[seat])),
  }));
  return [
    { title: t('table'), class: 'rank points', cell: ({ number }) => number },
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
  return (await live.readRounds(n)).map(({ tournament, tables, byes, bye_kinds }) => ({
    title: dotted(live.groups.length > 0 && live.nameOf(tournament), t('roundN', { n })),
    columns: pairingColumns(live, tables),
    rows: tables,
    byes: live
      .namesOf(byes)
      .map((name, index) => ({ name, kind: byeText(bye_kinds[index], live.event) })),
  }));
}

/** Two spellings that differ only in case or accents are one school. @param {Standing[]} rows */
function bySchool(rows) {
  const { compare } = new Intl.Collator(locale, { numeric: true, sensitivity: 'base' });
  /** @param {Standing} a @param {Standing} b */
  const compareSchools = (a, b) => compare(a.school ?? '', b.school ?? '');
  /** @type {Standing[][]} */
  const schools = [];
  for (const row of rows.toSorted((a, b) => compareSchools(a, b) || compare(a.name, b.name))) {
    const last = schools.at(-1);
    if (last && compareSchools(last[0], row) === 0) last.push(row);
    else schools.push([row]);
  }
  return schools;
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
  return bySchool(playing).map((rows) => ({
    title: rows[0].school ?? t('noSchool'),
    columns,
    rows,
  }));
}

/** @type {Reader} */
async function standings(live) {
  const { tiebreaks, status } = live.event;
  const title = t(status === 'finished' ? 'finalStandings' : 'tab.standings');
  const columns = standingColumns(tiebreaks, groupColumns(live));
  return [{ title, columns, rows: await live.readReport('standings'), tiebreaks }];
}

/** @type {Reader} */
async function groupStandings(live) {
  return [...byStage(await live.readReport('crosstable'))].map(([id, rows]) => {
    const tiebreaks = Object.keys(rows[0].tiebreaks);
    const rounds = rows[0].rounds.length > MOST_ROUNDS_ON_PAPER ? [] : roundColumns(rows);
    return { title: live.nameOf(id), columns: standingColumns(tiebreaks, rounds), rows, tiebreaks };
  });
}

/** @type {Reader} */
async function schools(live, query) {
  const best = Number(query.get('best')) || '';
  const title = best ? t('schoolsByBest', { n: best }) : t('sheet.schools');
  return [{ title, columns: schoolColumns, rows: await live.readReport(`schools?best=${best}`) }];
}

export const SHEETS = { pairings, groups, standings, 'group-standings': groupStandings, schools };
