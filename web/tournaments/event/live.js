// An event with its groups and final, kept up to date. Every page of an event has one in its state.

import { Problem, api, everyItem, nullIfNotFound } from '../../core/api.js';
import { me } from '../../core/identity.js';
import { rememberKey } from '../../core/link-keys.js';
import { redraw } from '../../core/redraw.js';
import { failPage } from '../../core/router.js';
import { subscribe } from '../../core/socket.js';
import { useStyles } from '../../core/styles.js';
import { delayed } from '../../core/timers.js';
import { personName } from '../../ui/names.js';
import { report } from '../../ui/notices.js';
import { onOutboxChange, unsaved } from '../outbox.js';
import { stageName } from '../words.js';
import { isClash, readClashes } from './clashes.js';
import { Directory } from './directory.js';
import { stagesOf } from './progress.js';

/** @import { Entrant, Player, Round, Tournament } from '../../core/api-types.js' */
/** @import { Page } from '../../core/types.js' */
/** @import { Clash } from './clashes.js' */

/**
 * @typedef {object} Family
 * @property {Tournament} event
 * @property {Tournament[]} groups
 * @property {Tournament | null} final
 * @property {Tournament | null} parent If the event is itself a group or a final.
 */

/** Results from a whole hall arrive faster than anyone can read them. */
const GATHER_MS = 500;
const RETRY_MS = 3000;
/**
 * Names are read again this long after a change. The server stores an entrant's new name a moment
 * after it announces the change, so the first reading may have the old one.
 */
const NAMES_MS = 3000;

/** @param {string} path @returns {Promise<Family>} */
async function readFamily(path) {
  const event = await api.get(path);
  const [groups, final, parent] = await Promise.all([
    event.groups.length ? everyItem(`${path}/groups`) : [],
    event.final && api.get(`/tournaments/${event.final}`),
    event.parent && api.get(`/tournaments/${event.parent}`),
  ]);
  return { event, groups, final, parent };
}

/** A pupil's profile is not for everyone who can see her event. @param {string} id */
const readPlayer = async (id) =>
  (await api.get(`/players/${id}`).catch(nullIfNotFound)) ?? { id, name: '(hidden)' };

/** @param {Tournament | null} event */
function isRunByMe(event) {
  const id = me()?.id;
  return !!id && !!event && (event.organiser === id || event.co_organisers.includes(id));
}

export class LiveEvent {
  /** @type {Directory<Entrant>} */
  entrants = new Directory(() => this.readReport('entrants'));
  /** Organisers, and the authors of changes. @type {Directory<Player & { erased?: boolean }>} */
  players = new Directory((ids) => Promise.all(ids.map(readPlayer)));
  /** By the key of the refused entry. @type {Map<string, Clash | null>} */
  clashes = new Map();
  /** @type {(() => Promise<unknown>)[]} */
  #readers = [];
  /**
   * Readings run one at a time, so that an old answer cannot replace a newer one.
   * @type {Promise<unknown>}
   */
  #lastReading = Promise.resolve();
  /**
   * One that has not started, which further calls can share.
   * @type {Promise<unknown> | undefined}
   */
  #queuedReading;
  #isScheduled = false;
  #signal;

  /** @param {Family} family @param {AbortSignal} signal */
  constructor({ event, groups, final, parent }, signal) {
    this.event = event;
    this.groups = groups;
    this.final = final;
    this.parent = parent;
    /** Of both its page and its API. */
    this.path = `/tournaments/${event.id}`;
    this.#signal = signal;
  }

  /** @param {Page} page */
  static async follow({ params, signal }) {
    const [family] = await Promise.all([
      readFamily(`/tournaments/${params.id}`),
      useStyles('tournaments/tournaments.css'),
    ]);
    const { id, groups, final } = family.parent ?? family.event;
    rememberKey([id, final, ...groups]);
    const live = new LiveEvent(family, signal);
    live.#listen();
    await live.keepFresh(async () => (live.clashes = await readClashes(live.unsaved)));
    return live;
  }

  get isOrganiser() {
    return isRunByMe(this.event) || isRunByMe(this.parent);
  }

  /** The event as a whole, even on the page of a group or the final. */
  get whole() {
    return this.parent ?? this.event;
  }

  get wholePath() {
    return `/tournaments/${this.whole.id}`;
  }

  /** A co-organiser may have been named for one group only. */
  get runsWholeEvent() {
    return isRunByMe(this.whole);
  }

  /** Whether the visitor may hand it over or delete it. Its organiser must have been read. */
  get isOwner() {
    const { organiser } = this.event;
    return organiser === me()?.id || (this.isOrganiser && !!this.players.get(organiser)?.erased);
  }

  get title() {
    return this.parent ? `${this.parent.name} · ${stageName(this.event)}` : this.event.name;
  }

  get stages() {
    return stagesOf(this.event, this.groups);
  }

  get finalAndGroups() {
    return this.final ? [this.final, ...this.groups] : this.groups;
  }

  /**
   * This organiser's results that bear on this tournament, and that the server has not accepted.
   */
  get unsaved() {
    const { id, parent } = this.event;
    const isGroup = this.parent?.groups.includes(id);
    return unsaved().filter((entry) =>
      isGroup ? entry.stage === id : entry.event === (parent ?? id),
    );
  }

  /** @param {string} id of this tournament, one of its groups or its final */
  stage(id) {
    return this.finalAndGroups.find((it) => it.id === id) ?? this.event;
  }

  /** @param {string} id of a stage */
  nameOf(id) {
    return stageName(this.stage(id));
  }

  /** @param {string[]} ids of entrants */
  namesOf(ids) {
    return ids.map((id) => this.entrants.get(id)?.name ?? '');
  }

  /** @param {string} name with any query @returns {Promise<any[]>} */
  async readReport(name) {
    /** @type {{ name?: string }[]} */
    const rows = (await api.get(`${this.path}/${name}`)).items;
    return rows.map((row) => (row.name ? { ...row, name: personName(row.name) } : row));
  }

  /** A round in each stage, with its entrants. @param {number} number 0 before the first */
  async readRounds(number) {
    /** @type {Round[]} */
    const all = number ? await this.readReport(`rounds?round=${number}`) : [];
    const rounds = all.filter(({ tournament }) => tournament !== this.event.final);
    await this.entrants.learn(
      rounds.flatMap(({ tables, byes }) => [...tables.flatMap((it) => it.entrants), ...byes]),
    );
    return rounds;
  }

  /**
   * Runs `read` now and after each change to the event, and redraws when it is done.
   * @param {() => Promise<unknown>} read brings a page's state up to date
   */
  keepFresh(read) {
    const reader = () => read().finally(redraw);
    this.#readers.push(reader);
    return (this.#lastReading = this.#lastReading.then(reader, reader));
  }

  /**
   * Resolves once the page shows what the server held at the time of the call, or later. A failure
   * is tried again and never thrown, or the change before it would seem to have failed.
   */
  refresh() {
    const read = async () => {
      this.#queuedReading = undefined;
      Object.assign(this, await readFamily(this.path));
      await Promise.all(this.#readers.map((reader) => reader()));
    };
    /** @param {unknown} error */
    const retry = (error) => (error instanceof Problem ? this.#refreshIn(RETRY_MS) : report(error));
    return (this.#queuedReading ??= this.#lastReading =
      this.#lastReading.then(read, read).catch(retry));
  }

  /** @param {number} ms */
  #refreshIn(ms) {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    setTimeout(() => {
      this.#isScheduled = false;
      if (!this.#signal.aborted) this.refresh();
    }, ms);
  }

  #refreshNames() {
    this.entrants.expire();
    this.players.expire();
    this.refresh();
  }

  #listen() {
    const refreshNamesLater = delayed(NAMES_MS, () => this.#refreshNames(), this.#signal);
    let isFirst = true;
    // Only the first message can be old news. A restored backup may repeat a revision.
    /** @param {any} message */
    const onmessage = (message) => {
      if (message.code === 'unknown_tournament') return void failPage(new Problem(message));
      const { tournament } = message;
      const isKnown = isFirst && tournament?.revision === this.event.revision;
      isFirst = false;
      if (!tournament || isKnown) return;
      this.#refreshIn(GATHER_MS);
      refreshNamesLater();
    };
    subscribe({ tournament: this.event.id }, onmessage, this.#signal);
    const hasNewClash = () => this.unsaved.some((it) => isClash(it) && !this.clashes.has(it.key));
    onOutboxChange(() => hasNewClash() && this.refresh(), this.#signal);
  }
}
