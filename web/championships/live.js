// A championship, kept up to date. Every page of one has it in its state.

import { Problem, api } from '../core/api.js';
import { me } from '../core/identity.js';
import { failPage } from '../core/router.js';
import { subscribe } from '../core/socket.js';
import { useStyles } from '../core/styles.js';
import { delayed, every } from '../core/timers.js';
import { Readings, playerDirectory, readRows } from '../tournaments/event/readings.js';
import { report } from '../ui/notices.js';

/** @import { Championship } from '../core/api-types.js' */
/** @import { Page } from '../core/types.js' */

/** A report on thousands of pupils is not worth reading at each result. */
const USUAL_GATHER_MS = 5000;
/** For what no socket tells of: its settings, and a new tournament. */
const POLL_MS = 15_000;

/** The next poll tries again. @param {unknown} error */
function noteFailure(error) {
  if (!(error instanceof Problem)) report(error);
  else if (error.status === 401 || error.status === 404) failPage(error);
}

export class LiveChampionship {
  /** Its organisers. */
  players = playerDirectory();
  #readings;
  /** By tournament. @type {Map<string, AbortController>} */
  #subscriptions = new Map();
  #refreshSoon;
  #signal;

  /** @param {Championship} event @param {AbortSignal} signal @param {number} gatherMs */
  constructor(event, signal, gatherMs) {
    this.event = event;
    /** Of both its page and its API. */
    this.path = `/championships/${event.id}`;
    this.#signal = signal;
    this.#readings = new Readings(() => this.#readEvent(), noteFailure, signal);
    this.#refreshSoon = delayed(gatherMs, () => this.refresh(), signal);
  }

  /** Reads it once. @param {Page} page @param {number} [gatherMs] */
  static async read({ params, signal }, gatherMs = USUAL_GATHER_MS) {
    // The page for this problem offers to sign in, and to come back.
    if (!me()) throw new Problem({ code: 'unknown_championship', detail: 'sign in first' });
    const [event] = await Promise.all([
      api.get(`/championships/${params.id}`),
      useStyles('tournaments/tournaments.css'),
      useStyles('championships/championships.css'),
    ]);
    return new LiveChampionship(event, signal, gatherMs);
  }

  /** @param {Page} page @param {number} [gatherMs] how long changes wait to be read together */
  static async follow(page, gatherMs) {
    const live = await LiveChampionship.read(page, gatherMs);
    live.#listen();
    every(POLL_MS, () => document.hidden || live.refresh(), page.signal);
    page.signal.addEventListener('abort', () => live.#listen());
    return live;
  }

  get title() {
    return this.event.name;
  }

  /** Whether the visitor may hand it over or delete it. Its organiser must have been read. */
  get isOwner() {
    const { organiser } = this.event;
    return organiser === me()?.id || !!this.players.get(organiser)?.erased;
  }

  /** @param {string} id of one of its tournaments, or of a group or final of one */
  tournamentOf(id) {
    return this.event.tournaments.find(
      (it) => it.id === id || it.final === id || it.groups.includes(id),
    );
  }

  /** @param {string} name with any query */
  readReport(name) {
    return readRows(`${this.path}/${name}`);
  }

  /** Runs `read` now and after each change. @param {() => Promise<unknown>} read */
  keepFresh(read) {
    return this.#readings.add(read);
  }

  refresh() {
    return this.#readings.repeat();
  }

  async #readEvent() {
    this.event = await api.get(this.path);
    this.#listen();
  }

  /** Subscribes to the tournaments that it now has, or to none once the page is left. */
  #listen() {
    const wanted = this.#signal.aborted ? [] : this.event.tournaments;
    for (const [id, subscription] of this.#subscriptions) {
      if (wanted.some((it) => it.id === id)) continue;
      subscription.abort();
      this.#subscriptions.delete(id);
    }
    for (const { id } of wanted.filter(({ id }) => !this.#subscriptions.has(id))) {
      const subscription = new AbortController();
      this.#subscriptions.set(id, subscription);
      // The first message counts too, since a group may have changed while the page was loading.
      subscribe({ tournament: id }, this.#refreshSoon, subscription.signal);
    }
  }
}
