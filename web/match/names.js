// A new name is not an event of a match, so no diff tells of it. An open page asks now and then.

import { Problem, api } from '../core/api.js';
import { redraw } from '../core/redraw.js';
import { failPage } from '../core/router.js';
import { every } from '../core/timers.js';

const ASK_MS = 30_000;

/**
 * Runs `read` while the page is in view, and when it comes back into view. A failure waits for the next time.
 * @param {() => Promise<unknown>} read @param {AbortSignal} signal
 */
export function rereadNames(read, signal) {
  const run = () => document.hidden || read().then(redraw, () => {});
  every(ASK_MS, run, signal);
  document.addEventListener('visibilitychange', run, { signal });
}

/** @param {import('./timeline.js').Timeline} timeline @param {AbortSignal} signal */
export function followNames(timeline, signal) {
  async function read() {
    try {
      timeline.learnNames(await api.get(`/matches/${timeline.live.id}`));
    } catch (error) {
      // Its event has turned private. The socket may say so only at the next move.
      if (error instanceof Problem && error.code === 'unknown_match' && !signal.aborted)
        failPage(error);
    }
  }
  rereadNames(read, signal);
}
