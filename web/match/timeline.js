// A match's past: its events, and which version is on show.

import { api, everyItem } from '../core/api.js';
import { report } from '../ui/notices.js';

/** @import { Match, MatchEvent } from '../core/types.js' */

/** The events that are steps of a replay. */
const ACTIONS = ['move', 'resigned', 'timed_out'];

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

  /** @param {Match} live @param {() => void} onchange */
  constructor(live, onchange) {
    this.live = live;
    this.onchange = onchange;
  }

  get actions() {
    return this.events.filter(({ type }) => ACTIONS.includes(type));
  }

  get shown() {
    return this.#past ?? this.live;
  }

  get isLive() {
    return this.cursor === undefined;
  }

  get step() {
    return this.cursor ?? this.actions.length;
  }

  /** @param {Match} match @param {MatchEvent} [event] */
  async advance(match, event) {
    this.live = match;
    this.#versions.set(match.version, match);
    if (event) this.#append([event]);
    if (this.events.length >= match.version) return;
    try {
      this.#append(await everyItem(`/matches/${match.id}/events`, this.events.length));
      this.onchange();
    } catch (error) {
      report(error);
    }
  }

  /** @param {MatchEvent[]} events */
  #append(events) {
    for (const event of events)
      if (event.version === this.events.length + 1) this.events.push(event);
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
    if (isKnown || this.#isFetching) return;
    this.#isFetching = true;
    try {
      this.#versions.set(version, await api.get(`/matches/${this.live.id}?version=${version}`));
    } catch (error) {
      this.cursor = undefined;
      report(error);
    }
    this.#isFetching = false;
    this.#show();
  }
}
