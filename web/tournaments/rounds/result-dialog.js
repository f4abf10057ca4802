// The dialog for any result, shared wins and forfeits included.

import { h } from '../../core/dom.js';
import { openForm } from '../../ui/dialogs.js';
import { bind, check } from '../../ui/fields.js';
import { isOpen } from '../event/progress.js';
import { t } from '../strings.js';
import { membership } from '../widgets.js';

/** @import { Table, TableResult } from '../../core/api-types.js' */

/**
 * @typedef {object} Draft
 * @property {string[]} names In seat order.
 * @property {Set<number>} winners
 * @property {boolean} forfeit
 * @property {Set<number>} out The seats that take no share of a draw.
 */

/** @param {Draft} draft */
const asksWhoIsOut = ({ names, winners, forfeit }) => names.length > 2 && !winners.size && !forfeit;

/** @param {Set<number>} seats */
const inOrder = (seats) => [...seats].sort((a, b) => a - b);

/** @param {Draft} draft @returns {TableResult} */
function resultOf(draft) {
  const { names, winners, forfeit, out } = draft;
  const result = { winners: inOrder(winners), forfeit };
  if (!asksWhoIsOut(draft)) return result;
  if (names.length - out.size < 2) throw new Error(t('drawNeedsTwo'));
  return { ...result, out: inOrder(out) };
}

/** @param {'whoWon' | 'whoIsOut'} question @param {string[]} names @param {Set<number>} seats */
const seatChoice = (question, names, seats) =>
  h(
    'fieldset',
    { class: 'stack tight' },
    h('legend', {}, t(question)),
    names.map((name, seat) => check(name, membership(seats, seat))),
    h('small', {}, t(`${question}Hint`)),
  );

/**
 * Resolves when the dialog closes.
 * @param {string} title @param {string[]} names in seat order @param {Table} table
 * @param {(result: TableResult) => unknown} enter
 */
export function askResult(title, names, table, enter) {
  const { winners, forfeit = false, out } = table.result ?? {};
  const draft = { names, winners: new Set(winners), forfeit, out: new Set(out) };
  const fields = () => [
    seatChoice('whoWon', names, draft.winners),
    check(t('forfeit'), bind(draft, 'forfeit'), t('forfeitHint')),
    asksWhoIsOut(draft) && seatChoice('whoIsOut', names, draft.out),
    table.matches.length > 0 &&
      isOpen(table) &&
      h('p', { class: 'notice warning' }, t('overrules')),
  ];
  const submit = () => enter(resultOf(draft));
  return openForm({ title, action: t('saveResult'), submit, fields }).closed;
}
