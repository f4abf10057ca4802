// What came of adding entrants: who is in, and what was left out.

import { classes, h } from '../../core/dom.js';
import { formatNumber } from '../../core/i18n.js';
import { button } from '../../ui/widgets.js';
import { latestRound } from '../event/progress.js';
import { t } from '../strings.js';
import { linkButton } from '../widgets.js';
import { removeEntrants } from './roster.js';

/** @import { Entrant, NewEntrants } from '../../core/api-types.js' */
/** @import { Roster } from './roster.js' */

const MOST_ROWS_LISTED = 20;

/** @param {Roster} roster @param {Entrant[]} added */
async function undo(roster, added) {
  await removeEntrants(roster.live, added);
  roster.outcome = 'undone';
  await roster.live.refresh();
}

/** @param {Roster} roster @param {Entrant[]} added */
function addedText({ live }, added) {
  if (!added.length) return t('nobodyAdded');
  if (added.length > 1) return t('added', { count: formatNumber(added.length) });
  return t('addedOne', { name: added[0].name, where: live.nameOf(added[0].tournament) });
}

/** @param {Roster} roster @param {NewEntrants} outcome */
function addedNotice(roster, { items, warnings }) {
  const hasRepeats = warnings.length > 0;
  const canUndo = items.length > 0 && !latestRound(roster.live.stages);
  return h(
    'div',
    { class: classes('notice row between', hasRepeats && 'warning') },
    h('span', {}, addedText(roster, items), hasRepeats && ` ${t('enteredTwice')}`),
    h(
      'span',
      { class: 'row' },
      canUndo && button(t('undo'), () => undo(roster, items), { class: 'small' }),
      linkButton(roster.live.path, t('nextStep'), { class: 'small' }),
    ),
  );
}

/** @param {NewEntrants} outcome */
export function leftOutNotice({ skipped, ignored_columns }) {
  if (!skipped.length && !ignored_columns.length) return null;
  const strays = skipped.filter(({ reason }) => reason !== 'already_entered');
  const repeats = skipped.length - strays.length;
  const unlisted = strays.length - MOST_ROWS_LISTED;
  const columns = ignored_columns.map(({ column, header }) => header ?? t('columnN', { column }));
  return h(
    'div',
    { class: classes('notice stack tight left-out', strays.length > 0 && 'warning') },
    repeats > 0 && h('p', {}, t('repeatsSkipped', { n: repeats })),
    strays
      .slice(0, MOST_ROWS_LISTED)
      .map(({ row, text }) => h('p', {}, t('rowSkipped', { row }), ' ', h('bdi', {}, text))),
    unlisted > 0 && h('p', {}, t('moreSkipped', { n: unlisted })),
    columns.length > 0 && h('p', {}, t('columnsIgnored', { columns: columns.join(', ') })),
  );
}

/** @param {Roster} roster */
export function outcomeNotices(roster) {
  const { outcome } = roster;
  if (typeof outcome === 'string') return h('p', { class: 'notice' }, t(outcome));
  return outcome && [addedNotice(roster, outcome), leftOutNotice(outcome)];
}
