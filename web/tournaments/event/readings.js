// How the page of a tournament or a championship reads what it shows, and reads it again.

import { api, nullIfNotFound } from '../../core/api.js';
import { redraw } from '../../core/redraw.js';
import { personName } from '../../ui/names.js';
import { Directory } from './directory.js';

/** @import { Player } from '../../core/api-types.js' */

/** A pupil's profile is not for everyone who can see her event. @param {string} id */
const readPlayer = async (id) =>
  (await api.get(`/players/${id}`).catch(nullIfNotFound)) ?? { id, name: '(hidden)' };

/** @returns {Directory<Player & { erased?: boolean }>} */
export const playerDirectory = () => new Directory((ids) => Promise.all(ids.map(readPlayer)));

/** @param {string} path of a report, with any query @returns {Promise<any[]>} */
export async function readRows(path) {
  /** @type {{ name?: string }[]} */
  const rows = (await api.get(path)).items;
  return rows.map((row) => (row.name ? { ...row, name: personName(row.name) } : row));
}

/** They run one at a time, so that an old answer cannot replace a newer one. */
export class Readings {
  /** @type {(() => Promise<unknown>)[]} */
  #readers = [];
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** One that has not started, which further calls share. @type {Promise<unknown> | undefined} */
  #queued;
  #readEvent;
  #onfailure;
  #signal;

  /**
   * @param {() => Promise<unknown>} readEvent runs before the readers, each time that they repeat
   * @param {(error: unknown) => unknown} onfailure @param {AbortSignal} signal
   */
  constructor(readEvent, onfailure, signal) {
    this.#readEvent = readEvent;
    this.#onfailure = onfailure;
    this.#signal = signal;
  }

  /** Runs `read` now and at each `repeat`, and redraws when it is done. @param {() => Promise<unknown>} read */
  add(read) {
    const reader = () => read().finally(redraw);
    this.#readers.push(reader);
    return (this.#last = this.#last.then(reader, reader));
  }

  /**
   * Resolves once the page shows what the server held at the time of the call, or later. A failure
   * is never thrown, or the change before it would seem to have failed.
   */
  repeat() {
    const read = async () => {
      this.#queued = undefined;
      if (this.#signal.aborted) return;
      await this.#readEvent();
      await Promise.all(this.#readers.map((reader) => reader()));
      redraw();
    };
    /** @param {unknown} error */
    const fail = (error) => this.#signal.aborted || this.#onfailure(error);
    return (this.#queued ??= this.#last = this.#last.then(read, read).catch(fail));
  }
}
