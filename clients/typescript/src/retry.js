import { Problem } from './problem.js';

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;

/** Not `randomUUID`, which browsers withhold from a plain-HTTP server on a school's network. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * Spread out, so that a whole class does not come back in the same instant.
 * @param {number} failures how many attempts failed before the last
 * @param {Problem} problem
 */
export const pauseMs = (failures, { retryAfter = 0 }) =>
  retryAfter * 1000 +
  Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);

/** @param {number} ms @param {AbortSignal} [signal] @returns {Promise<void>} */
export function sleep(ms, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    function wake() {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      if (signal?.aborted) reject(signal.reason);
      else resolve();
    }
    const timer = setTimeout(wake, ms);
    signal?.addEventListener('abort', wake);
  });
}

/**
 * Repeats `attempt` while its problem is a passing one.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {object} [options]
 * @param {(problem: Problem) => boolean} [options.mayRepeat] false throws the problem
 * @param {(problem: Problem, failures: number) => void} [options.onRetry] called before each pause
 * @param {number} [options.retryMs] no attempt starts later than this after the first
 * @param {AbortSignal} [options.signal]
 * @returns {Promise<T>}
 */
export async function retrying(attempt, { mayRepeat, onRetry, retryMs = Infinity, signal } = {}) {
  const start = performance.now();
  for (let failures = 0; ; failures += 1) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Problem && error.isPassing && (mayRepeat?.(error) ?? true)))
        throw error;
      const ms = pauseMs(failures, error);
      if (performance.now() + ms - start > retryMs) throw error;
      onRetry?.(error, failures);
      await sleep(ms, signal);
    }
  }
}
