// The bar that repeats the last result typed. It is green only while the server holds just that.

import { classes, h } from '../../core/dom.js';
import { sameResult, sameSeats } from '../event/progress.js';
import { t } from '../strings.js';
import { tablePath } from '../unsent.js';
import { resultText } from '../words.js';

/** @import { Desk, Row } from './desk.js' */

/**
 * @param {Desk} desk @param {Row[]} rows
 * @returns {{ text: string, tone?: 'good' | 'warning' | 'error' }}
 */
function message({ live, lastTyped, prompt }, rows) {
  const row = lastTyped && rows.find(({ path }) => path === tablePath(lastTyped));
  if (!row) return { text: prompt };
  const { table, entry } = row;
  const { label, expected, result } = lastTyped;
  const names = live.namesOf(expected.entrants);
  const typed = `${label}: ${result ? resultText(result, names) : t('cleared')}`;
  if (entry?.refusal) return { text: `${typed} · ${t('notSaved')}`, tone: 'error' };
  if (entry) return { text: `${typed} · ${t('saving')}`, tone: 'warning' };
  if (!sameSeats(table, expected) || !sameResult(table.result, result)) {
    const now = resultText(table.result, live.namesOf(table.entrants));
    return { text: t('nowHolds', { table: label, result: now }), tone: 'warning' };
  }
  const isCorrection = result && expected.result && !sameResult(result, expected.result);
  const text = isCorrection ? `${typed} (${t('corrected')})` : typed;
  // The notice of it may be far above the table that was corrected.
  if (live.finalWarnings.some(({ tournament }) => tournament === lastTyped.stage)) {
    return { text: `${text} · ${t('finalOutdated')}`, tone: 'warning' };
  }
  return { text, tone: 'good' };
}

/** @param {Desk} desk @param {Row[]} rows */
export function echoBar(desk, rows) {
  const { text, tone } = message(desk, rows);
  return h('p', { class: classes('echo', tone), role: 'status' }, text);
}
