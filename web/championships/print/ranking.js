// The ranking of schools, for the wall.

import { useStyles } from '../../core/styles.js';
import { schoolColumns } from '../../tournaments/columns.js';
import { paperHeading, printButton } from '../../tournaments/print/paper.js';
import { sheetsView, timeNow } from '../../tournaments/print/sheet.js';
import { LiveChampionship } from '../live.js';
import { t } from '../strings.js';

/** @param {import('../../core/types.js').Page} page */
export default async function ranking(page) {
  const [live] = await Promise.all([
    LiveChampionship.read(page),
    useStyles('tournaments/print/paper.css'),
  ]);
  const best = Number(page.query.get('best')) || '';
  const rows = await live.readReport(`schools?best=${best}`);
  const title = best ? t('schoolsByBest', { n: best }) : t('sheet.schools');
  const sheets = rows.length ? [{ title, columns: schoolColumns, rows }] : [];
  const readAt = timeNow();
  return {
    title: () => `${t('sheet.schools')} · ${live.title}`,
    view: () => [
      paperHeading(live, t('sheet.schools'), sheets.length > 0 && printButton()),
      sheetsView(live.title, readAt, sheets),
    ],
  };
}
