// A clash is a result refused because its table had changed. This reads what the table holds now.

import { Problem, api } from '../../core/api.js';
import { personName, playerName } from '../../ui/names.js';

/** @import { Entrant, Round, Table } from '../../core/api-types.js' */
/** @import { Entry } from '../unsent.js' */
/** @typedef {{ table: Table, names: string[], author: string | null }} Clash */

/** @param {Entry} entry */
export const isClash = ({ refusal }) => refusal?.code === 'result_conflict';

/**
 * Null if the table is gone, as after a restore from a backup.
 * @param {Entry} entry @param {(path: string) => Promise<any>} read
 * @returns {Promise<Clash | null>}
 */
async function readClash({ stage, round, table: number }, read) {
  try {
    /** @type {Round} */
    const { tables } = await read(`/tournaments/${stage}/rounds/${round}`);
    const table = tables.find((it) => it.number === number);
    if (!table) return null;
    /** @type {Entrant[]} */
    const entrants = (await read(`/tournaments/${stage}/entrants`)).items;
    const names = table.entrants.map((id) =>
      personName(entrants.find((it) => it.id === id)?.name ?? ''),
    );
    const author = table.entered_by ? playerName(await read(`/players/${table.entered_by}`)) : null;
    return { table, names, author };
  } catch (error) {
    if (error instanceof Problem && error.status === 404) return null;
    throw error;
  }
}

/** The clashes among these entries, by each entry's key. @param {Entry[]} entries */
export async function readClashes(entries) {
  const answers = new Map();
  /** @param {string} path */
  function readOnce(path) {
    if (!answers.has(path)) answers.set(path, api.get(path));
    return answers.get(path);
  }
  const refused = entries.filter(isClash);
  const clashes = await Promise.all(refused.map((entry) => readClash(entry, readOnce)));
  return new Map(refused.map(({ key }, index) => [key, clashes[index]]));
}
