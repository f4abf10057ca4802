// The results that an organiser has typed and the server has not accepted. They outlast the tab.

import { me } from '../core/identity.js';
import { browserStore } from '../core/storage.js';

/** @import { ExpectedTable, TableResult } from '../core/api-types.js' */
/** @import { Problem } from '../core/api.js' */

/** A problem document. @typedef {ConstructorParameters<typeof Problem>[0]} Refusal */

/**
 * @typedef {object} Entry
 * @property {string} key Its idempotency key, so that any tab may send it, any number of times.
 * @property {number} order Rises with each entry.
 * @property {string} event The whole event's id.
 * @property {string} stage The id of the tournament, group or final that has the table.
 * @property {number} round
 * @property {number} table
 * @property {string} label Of the table.
 * @property {string[]} names In seat order.
 * @property {ExpectedTable} expected The table as the organiser saw it.
 * @property {TableResult | null} result Null clears the table.
 * @property {Refusal} [refusal] It then waits for the organiser.
 */

/** An entry before it is stored. @typedef {Omit<Entry, 'key' | 'order'>} Typed */

/** @param {{ stage: string, round: number, table: number }} where */
export const tablePath = ({ stage, round, table }) =>
  `/tournaments/${stage}/rounds/${round}/tables/${table}`;

const prefix = (organiser = me()?.id) => `edgewise.${organiser}.result.`;

/**
 * Oldest first.
 * @param {string} [organiser] an id, if not the signed-in player's @returns {Entry[]}
 */
export function unsentResults(organiser) {
  const own = prefix(organiser);
  return browserStore
    .keys()
    .filter((key) => key.startsWith(own))
    .flatMap((key) => JSON.parse(browserStore.getItem(key) ?? '[]'))
    .sort((a, b) => a.order - b.order);
}

/**
 * Each has a storage key of its own, so that one tab cannot write over what another has just typed.
 * @param {Entry} entry
 */
export const keep = (entry) => browserStore.setItem(prefix() + entry.key, JSON.stringify(entry));

/** @param {Entry} entry */
export const drop = (entry) => browserStore.removeItem(prefix() + entry.key);
