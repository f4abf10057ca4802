// Entering and clearing a table's result, by pointer or by key.

import { focusOn } from '../../core/focus.js';
import { confirm } from '../../ui/dialogs.js';
import { report } from '../../ui/notices.js';
import { send } from '../outbox.js';
import { t } from '../strings.js';
import { IDS, goTo, labelOf, needsTyping, rowsOf, setPrompt } from './desk.js';
import { askResult } from './result-dialog.js';

/** @import { TableResult } from '../../core/api-types.js' */
/** @import { Desk, Row } from './desk.js' */

/**
 * Returns whether the result is on its way.
 * @param {Desk} desk @param {Row} row as the organiser saw it @param {TableResult | null} result
 */
export function enter(desk, row, result) {
  const { live } = desk;
  const { round, table } = row;
  desk.lastTyped = {
    event: live.event.parent ?? live.event.id,
    stage: round.tournament,
    round: round.number,
    table: table.number,
    label: labelOf(desk, row),
    names: live.namesOf(table.entrants),
    expected: { entrants: table.entrants, result: row.result },
    result,
  };
  try {
    send(desk.lastTyped);
    return true;
  } catch (error) {
    // Signed out meanwhile, or the browser's storage is full.
    setPrompt(desk);
    report(error);
    return false;
  }
}

/** @param {Desk} desk @param {Row} row */
export function enterInDialog(desk, row) {
  const table = { ...row.table, result: row.result };
  const names = desk.live.namesOf(table.entrants);
  askResult(labelOf(desk, row), names, table, (result) => enter(desk, row, result));
}

/** @param {Desk} desk @param {Row} row */
export function canClear({ live }, { round }) {
  const stage = live.stage(round.tournament);
  return stage.round === round.number && stage.status !== 'finished';
}

/** @param {Desk} desk @param {Row} row */
export async function clear(desk, row) {
  if (!row.result) return;
  if (!canClear(desk, row)) return setPrompt(desk, t('tooLateToClear'));
  if (desk.live.event.play === 'online') {
    const question = t('clearQuestion', { table: labelOf(desk, row) });
    if (!(await confirm(question, t('clear'), t('clearRestarts')))) return;
  }
  enter(desk, row, null);
}

/** @param {Desk} desk @param {Row} row @param {number} step */
function moveBy(desk, row, step) {
  const rows = rowsOf(desk);
  const next = rows[rows.findIndex(({ path }) => path === row.path) + step];
  if (next) goTo(desk, next);
}

/**
 * @param {Desk} desk @param {Row} row @param {number} digit the winner's seat from 1, or 0 for none
 */
function enterDigit(desk, row, digit) {
  const result = { winners: digit ? [digit - 1] : [], forfeit: desk.isForfeit };
  desk.isForfeit = false;
  // After a correction, the focus stays where it is.
  if (!enter(desk, row, result) || !needsTyping(row)) return;
  const rows = rowsOf(desk);
  const here = rows.findIndex(({ path }) => path === row.path);
  const next = rows.slice(here).find(needsTyping) ?? rows.find(needsTyping);
  if (next) goTo(desk, next);
  else focusOn(IDS.progress);
}

/** @param {Desk} desk @param {boolean} isForfeit */
function setForfeit(desk, isForfeit) {
  desk.isForfeit = isForfeit;
  setPrompt(desk, isForfeit ? t('forfeitPrompt') : '');
}

/** @param {Desk} desk @param {Row} row the one with the focus @param {KeyboardEvent} event */
export function pressKey(desk, row, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  const isQuick = desk.live.event.play === 'board' && !event.repeat;
  const isSeat = /^\d$/.test(key) && Number(key) <= row.table.entrants.length;
  let outcome;
  if (key === 'arrowdown') moveBy(desk, row, 1);
  else if (key === 'arrowup') moveBy(desk, row, -1);
  else if (key === 'g') focusOn(IDS.destination);
  else if (key === 'enter' && event.target === event.currentTarget) enterInDialog(desk, row);
  else if ((key === 'delete' || key === 'backspace') && !event.repeat) outcome = clear(desk, row);
  else if (isQuick && key === 'f') setForfeit(desk, !desk.isForfeit);
  else if (isQuick && key === 'escape') setForfeit(desk, false);
  else if (isQuick && isSeat) enterDigit(desk, row, Number(key));
  else return undefined;
  event.preventDefault();
  return outcome;
}
