// An event with its groups and final, kept up to date. Every page of an event has one in its state.

import { Problem, api, everyItem } from '../../core/api.js';
import { me } from '../../core/identity.js';
import { rememberKey } from '../../core/link-keys.js';
import { redraw } from '../../core/redraw.js';
import { failPage } from '../../core/router.js';
import { subscribe } from '../../core/socket.js';
import { useStyles } from '../../core/styles.js';
import { delayed } from '../../core/timers.js';
import { report } from '../../ui/notices.js';
import { onOutboxChange, unsaved } from '../outbox.js';
import { stageName } from '../words.js';
import { isClash, readClashes } from './clashes.js';
import { Directory } from './directory.js';
import { stagesOf } from './progress.js';
import { Readings, playerDirectory, readRows } from './readings.js';
import { isRunByMe } from './roles.js';

/** @import { Entrant, Round, Tournament } from '../../core/api-types.js' */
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
/** Changes that come closer together than this share one reading of the names. */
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

export class LiveEvent {
  /** @type {Directory<Entrant>} */
  entrants = new Directory(() => this.readReport('entrants'));
  /** Organisers, and the authors of changes. */
  players = playerDirectory();
  /** By the key of the refused entry. @type {Map<string, Clash | null>} */
  clashes = new Map();
  /** How many rounds were paired from this page. */
  ownPairings = 0;
  #readings;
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
    this.#readings = new Readings(
      async () => Object.assign(this, await readFamily(this.path)),
      (error) => (error instanceof Problem ? this.#refreshIn(RETRY_MS) : report(error)),
      signal,
    );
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
    live.#followParent();
    await live.keepFresh(async () => (live.clashes = await readClashes(live.unsaved)));
    await live.keepFresh(() => live.#learnWarnedNames());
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

  get isFinal() {
    return this.event.id === this.whole.final;
  }

  /** Of the groups that the seated final no longer follows from. A group has only its own. */
  get finalWarnings() {
    const { id, final, warnings } = this.whole;
    return warnings
      .filter((it) => it.code === 'final_outdated')
      .filter(({ tournament }) => [id, final, tournament].includes(this.event.id));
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

  /** @param {string} name with any query */
  readReport(name) {
    return readRows(`${this.path}/${name}`);
  }

  /** A round in each stage, with its entrants. @param {number} number 0 before the first */
  async readRounds(number) {
    /** @type {Round[]} */
    const all = number ? await this.readReport(`rounds?round=${number}`) : [];
    const rounds = all.filter(({ tournament }) => tournament !== this.event.final);
    await this.entrants.learn(
      rounds.flatMap(({ tables, byes, left_out }) => [
        ...tables.flatMap((it) => it.entrants),
        ...byes,
        ...left_out,
      ]),
    );
    return rounds;
  }

  /**
   * Runs `read` now and after each change to the event, and redraws when it is done.
   * @param {() => Promise<unknown>} read brings a page's state up to date
   */
  keepFresh(read) {
    return this.#readings.add(read);
  }

  /** Reads everything again. A failure is tried again by itself. */
  refresh() {
    return this.#readings.repeat();
  }

  /** @param {number} ms */
  #refreshIn(ms) {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    setTimeout(() => {
      this.#isScheduled = false;
      this.refresh();
    }, ms);
  }

  /** The final's own list lacks those who stayed in the groups. */
  async #learnWarnedNames() {
    if (!this.isOrganiser || this.isFinal) return;
    await this.entrants.learn(this.finalWarnings.flatMap((it) => [...it.entering, ...it.leaving]));
  }

  #expireNames() {
    this.entrants.expire();
    this.players.expire();
  }

  #refreshNames() {
    this.#expireNames();
    this.refresh();
  }

  /** The event can change, as by a new name or a warning, while this stage does not. */
  #followParent() {
    if (!this.parent) return;
    /** @param {{ tournament?: Tournament }} message */
    const onmessage = ({ tournament }) => {
      this.parent = tournament ?? this.parent;
      redraw();
    };
    subscribe({ tournament: this.parent.id }, onmessage, this.#signal);
  }

  #listen() {
    const refreshNamesLater = delayed(NAMES_MS, () => this.#refreshNames(), this.#signal);
    let isFirst = true;
    let lastChangeAt = 0;
    // Only the first message can be old news. A restored backup may repeat a revision.
    /** @param {any} message */
    const onmessage = (message) => {
      if (message.code === 'unknown_tournament') return void failPage(new Problem(message));
      const { tournament } = message;
      const isKnown = isFirst && tournament?.revision === this.event.revision;
      isFirst = false;
      if (!tournament || isKnown) return;
      // A change that comes alone may well be a name. A run of results shares one reading of them.
      if (Date.now() - lastChangeAt > NAMES_MS) this.#expireNames();
      else refreshNamesLater();
      lastChangeAt = Date.now();
      this.#refreshIn(GATHER_MS);
    };
    subscribe({ tournament: this.event.id }, onmessage, this.#signal);
    const hasNewClash = () => this.unsaved.some((it) => isClash(it) && !this.clashes.has(it.key));
    onOutboxChange(() => hasNewClash() && this.refresh(), this.#signal);
  }
}
