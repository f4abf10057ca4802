// The server's judgement of a finished match, fetched for one position at a time.

import { api } from '../core/api.js';
import { explain } from '../ui/problems.js';

/** @import { Match } from '../core/types.js' */

export class Analysis {
  isOn = false;
  failure = '';
  /** One entry for each Slimetrail move. @type {{ threw_away_win: boolean, better?: { to: string } }[]} */
  review = [];
  /** @type {Map<number, unknown>} */
  #positions = new Map();
  #isFetching = false;

  /** @param {() => void} onchange */
  constructor(onchange) {
    this.onchange = onchange;
  }

  /** @param {Match} match */
  async toggle({ id, game }) {
    this.isOn = !this.isOn;
    this.failure = '';
    this.onchange();
    if (this.isOn && game === 'slimetrail' && !this.review.length) await this.#load(`/matches/${id}/review`, ({ items }) => (this.review = items));
  }

  /** Undefined until it has arrived. @param {Match} match */
  of({ id, version, status }) {
    if (!this.isOn || status !== 'playing') return undefined;
    if (!this.#positions.has(version) && !this.#isFetching && !this.failure) {
      this.#isFetching = true;
      this.#load(`/matches/${id}/analysis?version=${version}`, (answer) => this.#positions.set(version, answer), () => (this.#isFetching = false));
    }
    return this.#positions.get(version);
  }

  /** @param {string} path @param {(answer: any) => unknown} keep @param {() => unknown} [done] */
  async #load(path, keep, done) {
    await api.get(path).then(keep, (error) => (this.failure = explain(error)));
    done?.();
    this.onchange();
  }
}
