// Knows how a match's rematch stands, and takes a watcher along when it begins.

import { api } from '../core/api.js';
import { redraw } from '../core/redraw.js';
import { rereadNames } from './names.js';
import { ownSeats } from './turn.js';

export class Rematch {
  /** Once its play has started. @type {string | undefined} */
  id;
  isOver = false;
  #heardOf = '';
  #timeline;
  #follow;
  #signal;

  /**
   * @param {import('./timeline.js').Timeline} timeline of the first match
   * @param {(id: string) => unknown} follow @param {AbortSignal} signal
   */
  constructor(timeline, follow, signal) {
    this.#timeline = timeline;
    this.#follow = follow;
    this.#signal = signal;
  }

  /** @param {string} id @param {boolean} isNew if it began while the page was open */
  async hear(id, isNew) {
    if (this.#heardOf === id) return;
    this.#heardOf = id;
    const read = async () =>
      (this.isOver ||= (await api.get(`/matches/${id}`)).status !== 'playing');
    await read().catch(() => {});
    this.id = id;
    redraw();
    if (this.isOver || this.#signal.aborted) return;
    rereadNames(read, this.#signal);
    // Its players come by accepting it.
    if (ownSeats(this.#timeline.live).length) return;
    const isBusy = !this.#timeline.isLive || document.querySelector('dialog');
    if (isNew && !isBusy) this.#follow(id);
  }
}
