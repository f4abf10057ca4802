// A match's past: its events, and which version is on show.

import { api, everyItem } from '../core/api.js';
import { report } from '../ui/notices.js';
import { BONUSES, bonusChanges } from './graphomic/bonuses.js';
import { firstKinds, withFormerRoles } from './graphomic/roles.js';
import { ownSeats } from './turn.js';

/** @import { Match, MatchEvent } from '../core/types.js' */

/** The events that are steps of a replay. */
const ACTIONS = ['move', 'resigned', 'timed_out', 'phase_ended'];
const MOST_RECENT = 48;

/** Whether it takes a seat out of the game. @param {MatchEvent} event */
export const isExit = ({ type }) => type === 'resigned' || type === 'timed_out';

export class Timeline {
  /** By version, from 1, with no gap. @type {MatchEvent[]} */
  events = [];
  /**
   * The number of actions played in the position asked for; undefined follows the live match.
   * @type {number | undefined}
   */
  cursor;
  /** @type {Map<number, Match>} */
  #versions = new Map();
  /**
   * The past position on show. It lags behind the cursor while that one is fetched.
   * @type {Match | undefined}
   */
  #past;
  #isFetching = false;
  #isLookingBack = false;
  #live;
  /** @type {string[]} */
  #firstKinds = [];
  /** By player. A diff, or a version that was read earlier, may have an old name. @type {Map<string, string>} */
  #names = new Map();

  /** @param {Match} live @param {() => void} onchange */
  constructor(live, onchange) {
    this.#live = live;
    this.onchange = onchange;
  }

  /** Without the moves that were taken back. */
  get actions() {
    /** @type {MatchEvent[]} */
    const standing = [];
    for (const event of this.events) {
      if (ACTIONS.includes(event.type)) standing.push(event);
      if (event.type === 'taken_back')
        standing.length -= /** @type {MatchEvent & { moves: number }} */ (event).moves;
    }
    return standing;
  }

  get live() {
    return this.#presented(this.#live);
  }

  get shown() {
    return this.#presented(this.#past ?? this.#live);
  }

  /** The action that led to what is on show, and for a player in the game, all since their own. */
  get recent() {
    const { shown } = this;
    const played = this.actions
      .filter(({ version }) => version <= shown.version)
      .slice(-MOST_RECENT);
    const own = ownSeats(shown);
    if (!this.isLive || shown.status !== 'playing' || own.length !== 1) return played.slice(-1);
    return played.slice(
      Math.max(
        played.findLastIndex(({ seat }) => seat === own[0]),
        0,
      ),
    );
  }

  get isLive() {
    return this.cursor === undefined;
  }

  get step() {
    return this.cursor ?? this.actions.length;
  }

  /** @param {Match} match @returns {Match} */
  #presented(match) {
    const seats = match.seats.map((it) => it && { ...it, name: this.#names.get(it.id) ?? it.name });
    return withFormerRoles({ ...match, seats }, this.#firstKinds);
  }

  /** @param {Match} match as it was just read whole */
  learnNames({ seats }) {
    for (const player of seats) if (player) this.#names.set(player.id, player.name);
  }

  /** @param {Match} match @param {MatchEvent} [event] */
  async advance(match, event) {
    this.#live = match;
    if (event) this.#append([event]);
    else this.learnNames(match);
    this.#keep(match);
    if (this.events.length >= match.version) return;
    try {
      this.#append(await everyItem(`/matches/${match.id}/events`, this.events.length));
      this.onchange();
      this.#lookBack();
    } catch (error) {
      report(error);
    }
  }

  /** @param {MatchEvent[]} events */
  #append(events) {
    for (const event of events) {
      if (event.version !== this.events.length + 1) continue;
      this.events.push(event);
      // The position on show may be gone, or have become the live one.
      if (event.type === 'taken_back' && Number(this.cursor) >= this.actions.length)
        this.cursor = this.#past = undefined;
    }
    this.#firstKinds = firstKinds(this.events);
  }

  /** Notes the bonuses that came or went on either side of a version. @param {Match} match */
  #keep(match) {
    this.#versions.set(match.version, match);
    for (const version of [match.version, match.version + 1]) {
      const [before, after] = [this.#versions.get(version - 1), this.#versions.get(version)];
      const event = this.events[version - 1];
      if (before && after && event) event.bonuses = bonusChanges(before, after);
    }
  }

  /** @param {number} version @returns {Promise<Match>} */
  async #fetch(version) {
    const match =
      this.#versions.get(version) ??
      (await api.get(`/matches/${this.#live.id}?version=${version}`));
    this.#keep(match);
    return match;
  }

  /** Fetches the versions that tell which of the recent actions won or lost a bonus. */
  async #lookBack() {
    const { recent, shown } = this;
    if (this.#isLookingBack || !recent.length || !BONUSES.some((bonus) => shown.rules[bonus]))
      return;
    /** By halves, since most actions change none. @param {number} first @param {number} last */
    const search = async (first, last) => {
      const changes = bonusChanges(await this.#fetch(first), await this.#fetch(last));
      if (!changes.length || last - first < 2) return;
      await search(first, (first + last) >> 1);
      await search((first + last) >> 1, last);
    };
    this.#isLookingBack = true;
    // The page is whole without them.
    await search(recent[0].version - 1, shown.version).catch(() => {});
    this.#isLookingBack = false;
    this.onchange();
    if (this.shown.version !== shown.version) this.#lookBack();
  }

  /** @param {number} step */
  goTo(step) {
    this.cursor =
      step >= this.actions.length || !this.actions.length ? undefined : Math.max(step, 0);
    this.#show();
  }

  /** Fetches one version at a time, so that dragging the slider skips those in between. */
  async #show() {
    // The last version before the next action.
    const version = this.cursor === undefined ? undefined : this.actions[this.cursor].version - 1;
    const isKnown = version === undefined || this.#versions.has(version);
    if (isKnown) this.#past = version === undefined ? undefined : this.#versions.get(version);
    this.onchange();
    if (isKnown) this.#lookBack();
    if (isKnown || this.#isFetching) return;
    this.#isFetching = true;
    try {
      await this.#fetch(version);
    } catch (error) {
      this.cursor = undefined;
      report(error);
    }
    this.#isFetching = false;
    this.#show();
  }
}
