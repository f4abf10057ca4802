// A sheet for each school: where its pupils play, and how they did.

import { h } from '../../core/dom.js';
import { useStyles } from '../../core/styles.js';
import { downloadReport } from '../../tournaments/downloads.js';
import { bySchool, compareSchools } from '../../tournaments/print/by-school.js';
import { ordinal } from '../../tournaments/print/certificate.js';
import { paperHeading, printButton } from '../../tournaments/print/paper.js';
import { sheetsView, timeNow } from '../../tournaments/print/sheet.js';
import { linkButton } from '../../tournaments/widgets.js';
import { dotted, entrantCount, formatPoints } from '../../tournaments/words.js';
import { groupName } from '../../ui/names.js';
import { button } from '../../ui/widgets.js';
import { LiveChampionship } from '../live.js';
import { t } from '../strings.js';

/** @import { ChampionshipStanding as Row, SchoolStanding } from '../../core/api-types.js' */
/** @import { Sheet } from '../../tournaments/print/sheet.js' */
/** @import { Column } from '../../tournaments/widgets.js' */

/** @type {Column<Row>[]} */
const COLUMNS = [
  {
    title: t('name'),
    class: 'entrant',
    cell: (row) => [
      h('bdi', {}, row.name),
      row.withdrawn && h('span', { class: 'badge' }, t('withdrawn')),
    ],
  },
  {
    title: t('tournament'),
    cell: ({ tournament_name, stage_name }) =>
      h('bdi', {}, dotted(tournament_name, stage_name && groupName(stage_name))),
  },
  // Before play everyone shares first place, which says nothing.
  {
    title: '#',
    hint: t('rank'),
    class: 'number',
    cell: (row) => row.played + row.points > 0 && ordinal(row.rank),
  },
  { title: t('points'), class: 'number points', cell: (row) => formatPoints(row.points) },
];

/**
 * @param {LiveChampionship} live @param {Row[]} rows of one school
 * @param {SchoolStanding[]} ranking @returns {Sheet}
 */
function sheetOf(live, rows, ranking) {
  const hasFinalist = rows.some((row) => row.tournament === live.tournamentOf(row.event)?.final);
  const own = ranking.find((it) => compareSchools(it, rows[0]) === 0);
  const result =
    own &&
    ranking.some(({ points }) => points > 0) &&
    t('schoolResult', {
      place: ordinal(own.rank),
      all: ranking.length,
      points: formatPoints(own.points),
      n: own.points,
    });
  return {
    title: own?.school ?? rows[0].school ?? t('noSchool'),
    subtitle: dotted(entrantCount(rows.length), result),
    columns: COLUMNS,
    rows,
    notes: hasFinalist && h('small', {}, t('finalistsPoints')),
    isDense: true,
  };
}

/** @param {LiveChampionship} live @param {string} school @param {number | string} best */
const oneSchoolControls = ({ path }, school, best) => [
  linkButton(`${path}/print/school-sheets?best=${best}`, t('allSchools')),
  linkButton(
    `${path}/print/certificates?school=${encodeURIComponent(school)}`,
    t('sheet.certificates'),
  ),
  button(t('schoolFile'), () => downloadReport(`${path}/workbook`, { school })),
];

/** @param {import('../../core/types.js').Page} page */
export default async function schoolSheets(page) {
  const [live] = await Promise.all([
    LiveChampionship.read(page),
    useStyles('tournaments/print/paper.css'),
  ]);
  const school = page.query.get('school');
  const best = Number(page.query.get('best')) || '';
  const [rows, ranking] = await Promise.all([
    live.readReport(school ? `standings?school=${encodeURIComponent(school)}` : 'standings'),
    live.readReport(`schools?best=${best}`),
  ]);
  const sheets = bySchool(rows).map((own) => sheetOf(live, own, ranking));
  const readAt = timeNow();
  const title = school || t('sheet.school-sheets');
  return {
    title: () => `${title} · ${live.title}`,
    view: () => [
      paperHeading(
        live,
        title,
        sheets.length > 0 && [school && oneSchoolControls(live, school, best), printButton()],
      ),
      sheetsView(live.title, readAt, sheets),
    ],
  };
}
