// Sheets for the wall. Each group or school starts a new page.

import { fill, h } from '../core/dom.js';
import { formatTime, locale } from '../core/i18n.js';
import { sideName } from '../ui/names.js';
import { t as common } from '../ui/strings.js';
import { empty } from '../ui/widgets.js';
import { paper } from './paper.js';
import { dataTable, linkButton, person } from './parts.js';
import { byStage, currentRound } from './progress.js';
import { t } from './strings.js';
import {
  groupColumns,
  roundColumns,
  schoolColumns,
  standingColumns,
  tiebreakKey,
} from './tables.js';
import { byeText, score } from './words.js';

/** @import { Child } from '../core/dom.js' */
/** @import { LiveEvent } from './live.js' */
/** @import { Column } from './parts.js' */
/** @import { Round, Standing, Table } from './types.js' */
/** @typedef {(live: LiveEvent, query: URLSearchParams) => Promise<[title: string, content: Child][]>} Sheets */

/** What fits across a sheet in landscape. */
const MOST_ROUNDS_ON_PAPER = 15;

/** @type {Sheets} */
async function pairings(live, query) {
  const number = Number(query.get('round')) || currentRound(live.stages);
  /** @type {Round[]} */
  const all = number ? await live.report(`rounds?round=${number}`) : [];
  const rounds = all.filter(({ tournament }) => tournament !== live.event.final);
  const entrants = await live.entrants(
    rounds.flatMap(({ tables, byes }) => [...tables.flatMap((table) => table.entrants), ...byes]),
  );
  return rounds.map(({ tournament, tables, byes, bye_kinds }) => {
    const title = [live.groups.length > 0 && live.nameOf(tournament), t('roundN', { n: number })]
      .filter(Boolean)
      .join(' · ');
    /** @type {Column<Table>[]} */
    const seats = Array.from(
      { length: Math.max(0, ...tables.map((table) => table.entrants.length)) },
      (_, seat) => ({
        title: `${seat + 1} · ${sideName(live.event.game, seat)}`,
        cell: (table) => person(entrants.get(table.entrants[seat])),
      }),
    );
    return [
      title,
      [
        dataTable(
          title,
          [
            { title: t('table'), class: 'rank points', cell: (table) => table.number },
            ...seats,
            {
              title: t('result'),
              class: 'to-fill',
              cell: (table) =>
                h('span', {}, table.result && score(table.result, table.entrants.length)),
            },
          ],
          tables,
        ),
        byes.map((id, index) =>
          h(
            'p',
            {},
            `${byeText(bye_kinds[index], live.event)}: `,
            h('bdi', {}, entrants.get(id)?.name),
          ),
        ),
      ],
    ];
  });
}

/** @type {Sheets} */
async function groups(live) {
  const { compare } = new Intl.Collator(locale, { numeric: true, sensitivity: 'base' });
  /** @type {Standing[]} */
  const rows = (await live.report('crosstable')).filter(
    (row) => row.tournament !== live.event.final && !row.withdrawn,
  );
  rows.sort((a, b) => compare(a.school ?? '', b.school ?? '') || compare(a.name, b.name));
  /** @type {Standing[][]} */
  const schools = [];
  rows.forEach((row, index) =>
    index && !compare(row.school ?? '', rows[index - 1].school ?? '')
      ? schools.at(-1)?.push(row)
      : schools.push([row]),
  );
  return schools.map((pupils) => {
    const title = pupils[0].school ?? t('noSchool');
    return [
      title,
      dataTable(
        title,
        [
          { title: t('name'), cell: (row) => h('bdi', {}, row.name) },
          { title: t('group'), cell: (row) => live.nameOf(row.tournament) },
        ],
        pupils,
      ),
    ];
  });
}

/** @type {Sheets} */
async function standings(live) {
  const { tiebreaks, status } = live.event;
  const title = t(status === 'finished' ? 'finalStandings' : 'tab.standings');
  return [
    [
      title,
      [
        dataTable(
          title,
          standingColumns(tiebreaks, groupColumns(live)),
          await live.report('standings'),
        ),
        tiebreakKey(tiebreaks),
      ],
    ],
  ];
}

/** @type {Sheets} */
async function groupStandings(live) {
  return [...byStage(await live.report('crosstable'))].map(([id, rows]) => {
    const tiebreaks = Object.keys(rows[0].tiebreaks);
    return [
      live.nameOf(id),
      [
        dataTable(
          live.nameOf(id),
          standingColumns(
            tiebreaks,
            Number(rows[0].rounds?.length) > MOST_ROUNDS_ON_PAPER ? [] : roundColumns(rows),
          ),
          rows,
        ),
        tiebreakKey(tiebreaks),
      ],
    ];
  });
}

/** @type {Sheets} */
async function schools(live, query) {
  const best = Number(query.get('best')) || '';
  const title = best ? t('schoolsByBest', { n: best }) : t('sheet.schools');
  return [[title, dataTable(title, schoolColumns, await live.report(`schools?best=${best}`))]];
}

const SHEETS = { pairings, groups, standings, 'group-standings': groupStandings, schools };

/** @param {import('../core/types.js').Page} page */
export default async function printable(page) {
  if (!Object.hasOwn(SHEETS, page.params.sheet)) throw new Error(common('notFoundDetail'));
  const kind = /** @type {keyof typeof SHEETS} */ (page.params.sheet);
  const { live, header, printButton } = await paper(page, t(`sheet.${kind}`));
  const sheets = await SHEETS[kind](live, page.query);
  const now = formatTime(new Date().toISOString());
  fill(
    page.root,
    header(
      live.final &&
        kind === 'pairings' &&
        linkButton(`/tournaments/${live.final.id}/print/pairings`, t('finalPairings')),
      sheets.length > 0 && printButton,
    ),
    sheets.length
      ? h(
          'div',
          { class: 'sheets' },
          sheets.map(([title, content]) =>
            h(
              'section',
              { class: 'sheet' },
              h('header', { class: 'row between' }, h('span', {}, live.title), h('small', {}, now)),
              h('h2', {}, title),
              content,
            ),
          ),
        )
      : empty(t('nothingToPrint')),
  );
}
