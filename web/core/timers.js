/**
 * Calls `task` at an interval until the signal aborts.
 * @param {number} ms @param {() => unknown} task @param {AbortSignal} signal
 */
export function every(ms, task, signal) {
  if (signal.aborted) return;
  const timer = setInterval(task, ms);
  signal.addEventListener('abort', () => clearInterval(timer));
}
