// Entering and clearing a table's result, by pointer or by key.

import { focusOn } from '../../core/focus.js';
import { confirm } from '../../ui/dialogs.js';
import { report } from '../../ui/notices.js';
import { send } from '../outbox.js';
import { t } from '../strings.js';
import {
  IDS,
  goTo,
  hasQuickEntry,
  labelOf,
  needsTyping,
  rowId,
  rowsOf,
  setPrompt,
} from './desk.js';
import { askResult } from './result-dialog.js';
import { isTyping, stopTypist } from './stray-key.js';

/** @import { TableResult } from '../../core/api-types.js' */
/** @import { Desk, Row } from './desk.js' */

/**
 * Returns whether the result is on its way.
 * @param {Desk} desk @param {Row} row as the organiser saw it @param {TableResult | null} result
 */
function enter(desk, row, result) {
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

/** Those that still need a result, in the order of typing. @param {Desk} desk @param {Row} row */
function rowsAfter(desk, row) {
  const rows = rowsOf(desk);
  const here = rows.findIndex(({ path }) => path === row.path);
  return {
    below: rows.slice(here + 1).filter(needsTyping),
    above: rows.slice(0, here).filter(needsTyping),
  };
}

/**
 * Leaves a table that has just got its result, which the next digit must not replace.
 * @param {Desk} desk @param {Row} row as it was before
 */
function moveOn(desk, row) {
  const { below, above } = rowsAfter(desk, row);
  const next = below[0] ?? above[0];
  if (next) goTo(desk, next);
  // Someone who is checking a complete round keeps her place.
  else if (needsTyping(row)) focusOn(IDS.progress);
}

/**
 * The focus moves on too, but the page stays still under the pointer.
 * @param {Desk} desk @param {Row} row @param {TableResult} result
 */
export function enterByPointer(desk, row, result) {
  if (!enter(desk, row, result)) return;
  const next = rowsAfter(desk, row).below.find(({ round }) => round.tournament === desk.stage);
  document.getElementById(next ? rowId(next) : IDS.progress)?.focus({ preventScroll: true });
}

/** @param {Desk} desk @param {Row} row */
export async function enterInDialog(desk, row) {
  const table = { ...row.table, result: row.result };
  const names = desk.live.namesOf(table.entrants);
  let isEntered = false;
  await askResult(labelOf(desk, row), names, table, (it) => (isEntered = enter(desk, row, it)));
  if (isEntered && hasQuickEntry(desk.live)) moveOn(desk, row);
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
  if (enter(desk, row, result)) moveOn(desk, row);
}

/** @param {Desk} desk @param {Row} row @param {string} key */
function refuseKey(desk, row, key) {
  const table = labelOf(desk, row);
  setForfeit(desk, false);
  const advice = t('strayKeyAdvice', { table, seats: row.table.entrants.length });
  return stopTypist(t('strayKey', { key, table }), advice);
}

/** For a key that comes after the last table. @param {Desk} desk @param {KeyboardEvent} event */
export function pressKeyAtNoTable(desk, event) {
  if (!hasQuickEntry(desk.live) || !isTyping(event)) return undefined;
  event.preventDefault();
  if (event.key.toLowerCase() === 'g') return focusOn(IDS.destination);
  return stopTypist(t('keyAtNoTable', { key: event.key }), t('keyAtNoTableAdvice'));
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
  else if (key === 'enter' && event.target === event.currentTarget)
    outcome = enterInDialog(desk, row);
  else if ((key === 'delete' || key === 'backspace') && !event.repeat) outcome = clear(desk, row);
  else if (isQuick && key === 'f') setForfeit(desk, !desk.isForfeit);
  else if (isQuick && key === 'escape') setForfeit(desk, false);
  else if (isQuick && isSeat) enterDigit(desk, row, Number(key));
  else if (isQuick && isTyping(event)) outcome = refuseKey(desk, row, event.key);
  else return undefined;
  event.preventDefault();
  return outcome;
}
