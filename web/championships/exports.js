// Sheets to print and files to download, over all the tournaments.

import { h } from '../core/dom.js';
import { downloadCard } from '../tournaments/downloads.js';
import { printCard } from '../tournaments/print/menu.js';
import { framed } from './frame.js';
import { LiveChampionship } from './live.js';

/** @param {LiveChampionship} live */
const view = ({ path }) =>
  h(
    'div',
    { class: 'columns' },
    printCard(path, ['schools', 'school-sheets', 'certificates']),
    downloadCard({ path, reports: ['standings', 'schools', 'entrants'] }),
  );

/** @param {import('../core/types.js').Page} page */
export default async function exports(page) {
  const live = await LiveChampionship.read(page);
  return framed(live, 'exports', () => view(live));
}
