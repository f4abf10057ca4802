// Sheets to print and files to download.

import { h } from '../core/dom.js';
import { downloadCard } from './downloads.js';
import { framed } from './event/frame.js';
import { LiveEvent } from './event/live.js';
import { printCard } from './print/menu.js';

const REPORTS = /** @type {const} */ ([
  'standings',
  'crosstable',
  'rounds',
  'games',
  'schools',
  'entrants',
]);

/** @param {LiveEvent} live */
function view({ path, event, parent, groups, isOrganiser }) {
  const isSplit = groups.length > 0;
  return h(
    'div',
    { class: 'columns' },
    printCard(path, [
      isSplit && 'groups',
      'pairings',
      'standings',
      isSplit && 'group-standings',
      'schools',
      isOrganiser && 'slips',
      isOrganiser && !parent && 'certificates',
    ]),
    downloadCard({
      path,
      reports: REPORTS,
      hasTrf: !isSplit && event.table_size === 2,
      recordsOf: event.play === 'online' ? event.id : undefined,
    }),
  );
}

/** @param {import('../core/types.js').Page} page */
export default async function exports(page) {
  const live = await LiveEvent.follow(page);
  return framed(live, 'exports', () => view(live));
}
