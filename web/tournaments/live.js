// A tournament with its groups and final, kept up to date.

import { Problem, api, everyItem } from '../core/api.js';
import { useStyles } from '../core/dom.js';
import { me } from '../core/identity.js';
import { subscribe } from '../core/socket.js';
import { report } from '../ui/notices.js';
import { unsaved } from './outbox.js';
import { stagesOf } from './progress.js';
import { t } from './strings.js';
import { stageName } from './words.js';

/** @import { Entrant, Tournament } from './types.js' */

/** Results from a whole hall arrive faster than anyone can read them. */
const GATHER_MS = 500;
const RETRY_MS = 3000;

export class LiveEvent {
  /** @type {Tournament[]} */
  groups = [];
  /** @type {Tournament | null} */
  final = null;
  /** @type {Tournament | null} */
  parent = null;
  /** @type {Map<string, Entrant>} */
  #entrants = new Map();
  /** @type {(() => unknown)[]} */
  #views = [];
  /** @type {Promise<unknown>} */
  #running = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  #waiting;
  #isDue = false;
  #signal;

  /** @param {Tournament} event @param {AbortSignal} signal */
  constructor(event, signal) {
    this.#signal = signal;
    this.event = event;
    /** Of both its page and its API. */
    this.path = `/tournaments/${event.id}`;
  }

  /** @param {string} id @param {AbortSignal} signal */
  static async follow(id, signal) {
    const [event] = await Promise.all([
      api.get(`/tournaments/${id}`),
      useStyles('tournaments/tournaments.css'),
    ]);
    const live = new LiveEvent(event, signal);
    await live.#loadFamily(event);
    let isFirst = true;
    // Any later message is news, whatever its revision: after a restore, that can go back or repeat.
    subscribe(
      { tournament: event.id },
      ({ tournament }) => {
        if (tournament && !(isFirst && tournament.revision === live.event.revision))
          live.#refreshIn(GATHER_MS);
        isFirst = false;
      },
      signal,
    );
    return live;
  }

  get isOrganiser() {
    const id = me()?.id;
    return (
      !!id &&
      [this.event, this.parent].some((it) => it?.organiser === id || it?.co_organisers.includes(id))
    );
  }

  get stages() {
    return stagesOf(this.event, this.groups);
  }

  /** This organiser's results that bear on this tournament, and that the server has not accepted. */
  get unsaved() {
    const { id, parent } = this.event;
    const isGroup = this.parent?.groups.includes(id);
    return unsaved().filter((entry) =>
      isGroup ? entry.stage === id : entry.event === (parent ?? id),
    );
  }

  /** Guards a step that builds on the results. */
  requireSaved() {
    if (this.unsaved.length) throw new Error(t('saveFirst'));
  }

  get title() {
    return this.parent ? `${this.parent.name} · ${stageName(this.event)}` : this.event.name;
  }

  /** @param {string} id of this tournament, one of its groups or its final */
  nameOf(id) {
    return stageName([this.final, ...this.groups].find((it) => it?.id === id) ?? this.event);
  }

  /** @param {string} name with any query @returns {Promise<any[]>} */
  async report(name) {
    return (await api.get(`${this.path}/${name}`)).items;
  }

  /** The entrants by id. A long roster is read again only if it lacks someone. @param {string[]} wanted */
  async entrants(wanted) {
    if (!wanted.every((id) => this.#entrants.has(id))) {
      this.#entrants = new Map(
        (await this.report('entrants')).map((entrant) => [entrant.id, entrant]),
      );
    }
    return this.#entrants;
  }

  /** Draws a view now, and again after each change. @param {() => unknown} draw */
  show(draw) {
    this.#views.push(draw);
    return (this.#running = this.#running.then(draw, draw));
  }

  /**
   * Resolves once every view shows what the server held at the time of the call, or later. A failure is
   * tried again and never thrown, or the change before it would seem to have failed.
   */
  refresh() {
    const start = async () => {
      this.#waiting = undefined;
      await this.#loadFamily(await api.get(this.path));
      await Promise.all(this.#views.map((draw) => draw()));
    };
    /** @param {unknown} error */
    const retry = (error) => (error instanceof Problem ? this.#refreshIn(RETRY_MS) : report(error));
    return (this.#waiting ??= this.#running = this.#running.then(start, start).catch(retry));
  }

  /** @param {number} ms */
  #refreshIn(ms) {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => {
      this.#isDue = false;
      if (!this.#signal.aborted) this.refresh();
    }, ms);
  }

  /** @param {Tournament} event */
  async #loadFamily(event) {
    [this.groups, this.final, this.parent] = await Promise.all([
      event.groups.length ? everyItem(`${this.path}/groups`) : [],
      event.final && api.get(`/tournaments/${event.final}`),
      this.parent ?? (event.parent && api.get(`/tournaments/${event.parent}`)),
    ]);
    this.event = event;
  }
}
