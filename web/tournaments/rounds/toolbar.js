// The choice of round, group and table.

import { h } from '../../core/dom.js';
import { bind, field, select, textInput } from '../../ui/fields.js';
import { form } from '../../ui/widgets.js';
import { byStage, latestRound } from '../event/progress.js';
import { t } from '../strings.js';
import { stageName } from '../words.js';
import { IDS, chooseRound, findRow, goTo, isSaved, shownRound } from './desk.js';

/** @import { Desk, Row } from './desk.js' */

/** @param {Desk} desk */
function roundField(desk) {
  const numbers = Array.from({ length: latestRound(desk.live.stages) }, (_, index) => index + 1);
  /** @type {[number, string][]} */
  const options = numbers.map((n) => [n, t('roundN', { n })]);
  const value = desk.awaitedRound ?? shownRound(desk);
  return field(t('round'), select(options, { value, set: (number) => chooseRound(desk, number) }));
}

/** @param {Desk} desk @param {Row[]} rows */
function groupField(desk, rows) {
  const open = byStage(rows.filter((row) => !isSaved(row)).map(({ round }) => round));
  /** @type {[string, string][]} */
  const options = desk.live.groups.map((group) => {
    const n = open.get(group.id)?.length;
    const progress = n
      ? t('openCount', { n })
      : t(group.round < shownRound(desk) ? 'unpaired' : 'complete');
    return [group.id, `${stageName(group)} · ${progress}`];
  });
  return field(t('group'), select(options, bind(desk, 'stage')));
}

/** @param {Desk} desk */
function goToDestination(desk) {
  const row = findRow(desk, desk.destination);
  if (!row) {
    /** @type {HTMLInputElement} */ (document.getElementById(IDS.destination)).select();
    throw new Error(t('noSuchTable'));
  }
  desk.destination = '';
  goTo(desk, row);
}

/** @param {Desk} desk @param {Row[]} rows */
export function toolbar(desk, rows) {
  const isSplit = desk.live.groups.length > 0;
  const hint = isSplit ? 'goToGroupHint' : 'goToHint';
  const destination = textInput(bind(desk, 'destination'), {
    id: IDS.destination,
    required: true,
    autocomplete: 'off',
    placeholder: t(desk.live.event.games > 1 ? `${hint}.games` : hint),
  });
  return h(
    'div',
    { class: 'toolbar' },
    roundField(desk),
    isSplit && groupField(desk, rows),
    form({}, () => goToDestination(desk), field(t('goTo'), destination)),
  );
}
