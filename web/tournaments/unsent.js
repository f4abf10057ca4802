// The results that an organiser has typed and the server has not accepted. They outlast the tab.

import { me } from '../core/identity.js';

/** @import { Result, Version } from './types.js' */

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
 * @property {Version} expected The table as the organiser saw it.
 * @property {Result | null} result Null clears the table.
 * @property {{ code: string, detail: string }} [refusal] It then waits for the organiser.
 */

const prefix = (organiser = me()?.id) => `edgewise.${organiser}.result.`;

/** Oldest first. @param {string} [organiser] an id, if not the signed-in player's @returns {Entry[]} */
export function unsentResults(organiser) {
  const own = prefix(organiser);
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(own))
    .flatMap((key) => JSON.parse(localStorage.getItem(key) ?? '[]'))
    .sort((a, b) => a.order - b.order);
}

/** Each has a storage key of its own, so that one tab cannot write over what another has just typed. @param {Entry} entry */
export const keep = (entry) => localStorage.setItem(prefix() + entry.key, JSON.stringify(entry));

/** @param {Entry} entry */
export const drop = (entry) => localStorage.removeItem(prefix() + entry.key);
