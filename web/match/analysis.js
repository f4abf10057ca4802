// The server's judgement of a finished match, fetched for one position at a time.

import { api } from '../core/api.js';
import { redraw } from '../core/redraw.js';
import { explain } from '../ui/problems.js';

/** @import { Analysis as Judgement, SlimetrailReviewedMove } from '../core/api-types.js' */

export class Analysis {
  isOn = false;
  failure = '';
  /** One entry for each Slimetrail move. @type {SlimetrailReviewedMove[]} */
  review = [];
  /** @type {Map<number, Judgement>} */
  #byVersion = new Map();
  #isFetching = false;
  #timeline;

  /** @param {import('./timeline.js').Timeline} timeline */
  constructor(timeline) {
    this.#timeline = timeline;
  }

  /** Of the position on show, once it has arrived. */
  get current() {
    return this.isOn ? this.#byVersion.get(this.#timeline.shown.version) : undefined;
  }

  toggle() {
    this.isOn = !this.isOn;
    this.failure = '';
    this.fetchCurrent();
    if (this.isOn && this.#timeline.live.game === 'slimetrail' && !this.review.length) {
      this.#fetch('review', ({ items }) => (this.review = items));
    }
  }

  /** One request at a time, so that dragging the slider skips the positions in between. */
  async fetchCurrent() {
    const { version, status } = this.#timeline.shown;
    const isWanted = this.isOn && status === 'playing' && !this.current && !this.failure;
    if (!isWanted || this.#isFetching) return;
    this.#isFetching = true;
    await this.#fetch(`analysis?version=${version}`, (answer) =>
      this.#byVersion.set(version, answer),
    );
    this.#isFetching = false;
    this.fetchCurrent();
  }

  /** @param {string} path @param {(answer: any) => unknown} keep */
  async #fetch(path, keep) {
    try {
      keep(await api.get(`/matches/${this.#timeline.live.id}/${path}`));
    } catch (error) {
      this.failure = explain(error);
    }
    redraw();
  }
}
