// Sending one result to the server, and what becomes of it when the server refuses.

import { Problem, api } from '../core/api.js';
import { sameResult, sameSeats } from './event/progress.js';
import { drop, keep, tablePath, unsentResults } from './unsent.js';

/** @import { Round, Table } from '../core/api-types.js' */
/** @import { Entry } from './unsent.js' */

/** @param {Entry} entry @returns {Promise<Table>} */
export async function transmit(entry) {
  const { key, stage, round, expected, result } = entry;
  const request = result ? api.put : api.delete;
  try {
    const headers = { 'Idempotency-Key': key };
    return await request(`${tablePath(entry)}/result`, { ...result, expected }, headers);
  } catch (error) {
    if (!(error instanceof Problem && error.code === 'result_conflict')) throw error;
    // Two organisers who enter the same result have nothing to settle.
    /** @type {Round} */
    const { tables } = await api.get(`/tournaments/${stage}/rounds/${round}`);
    const table = tables.find(({ number }) => number === entry.table);
    if (table && sameSeats(table, expected) && sameResult(table.result, result)) return table;
    throw error;
  }
}

/**
 * Keeps a refused entry for the organiser to settle, unless they have corrected it already.
 * @param {Entry} entry @param {Problem} problem
 */
export function recordRefusal(entry, { code, reason, params, message }) {
  const atTable = unsentResults().filter((each) => tablePath(each) === tablePath(entry));
  if (!atTable.some(({ key }) => key === entry.key)) return;
  const correction = atTable.find(({ key }) => key !== entry.key);
  if (!correction) return keep({ ...entry, refusal: { code, reason, params, detail: message } });
  // The correction expected the table to hold this entry, which it never did.
  if (sameSeats(correction.expected, entry.expected)) {
    keep({ ...correction, expected: entry.expected });
  }
  drop(entry);
}
