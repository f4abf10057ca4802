/**
 * Calls `task` at an interval until the signal aborts.
 * @param {number} ms @param {() => unknown} task @param {AbortSignal} signal
 */
export function every(ms, task, signal) {
  if (signal.aborted) return;
  const timer = setInterval(task, ms);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/**
 * Returns a function that asks for `task`. The task runs at most once in `ms`, and its last run is
 * at least that long after the last request.
 * @param {number} ms @param {() => unknown} task @param {AbortSignal} signal
 */
export function delayed(ms, task, signal) {
  let requests = 0;
  function run() {
    if (signal.aborted) return;
    const isAskedAgain = requests > 1;
    requests = 0;
    if (isAskedAgain) request();
    task();
  }
  function request() {
    requests += 1;
    if (requests === 1) setTimeout(run, ms);
  }
  return request;
}
