// Sheets for the wall. They are read once and dated, so that what is printed is what was checked.

import { t as common } from '../../ui/strings.js';
import { t } from '../strings.js';
import { linkButton } from '../widgets.js';
import { followForPaper, paperHeader, printButton } from './paper.js';
import { sheetsView, timeNow } from './sheet.js';
import { SHEETS } from './sheets.js';

/** @import { LiveEvent } from '../event/live.js' */
/** @import { Sheet } from './sheet.js' */
/** @import { SheetName } from './sheets.js' */
/** @typedef {{ live: LiveEvent, name: SheetName, sheets: Sheet[], readAt: string }} State */

/** @param {State} state */
function view({ live, name, sheets, readAt }) {
  const final = name === 'pairings' && live.final;
  return [
    paperHeader(
      live,
      t(`sheet.${name}`),
      final && linkButton(`/tournaments/${final.id}/print/pairings`, t('finalPairings')),
      sheets.length > 0 && printButton(),
    ),
    sheetsView(live.title, readAt, sheets),
  ];
}

/** @param {import('../../core/types.js').Page} page */
export default async function printable(page) {
  if (!Object.hasOwn(SHEETS, page.params.sheet)) throw new Error(common('notFoundDetail'));
  const name = /** @type {SheetName} */ (page.params.sheet);
  const live = await followForPaper(page);
  const sheets = await SHEETS[name](live, page.query);
  const state = { live, name, sheets, readAt: timeNow() };
  return { title: () => `${t(`sheet.${name}`)} · ${live.title}`, view: () => view(state) };
}
