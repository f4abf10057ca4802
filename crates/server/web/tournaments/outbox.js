// Results on their way to the server. The typist never waits, and none is dropped in silence.

import { Problem, api } from '../core/api.js';
import { unsent } from '../core/unsent.js';
import { report } from '../ui/notices.js';
import { explain } from '../ui/problems.js';

/** @import { LiveEvent } from './live.js' */
/** @import { Result } from './types.js' */
/** @typedef {{ label: string, result: Result, state: 'saving' | 'retrying' | 'saved' | 'refused', cause?: string }} Entry */

const RETRY_MS = 2000;

/** By the path of the table. They outlive the page, so moving to another tab loses nothing. @type {Map<string, Entry>} */
export const entries = new Map();
const changes = new EventTarget();
/** One at a time, so that a correction cannot overtake what it corrects. */
let queue = Promise.resolve();

/** @param {Entry} entry */
const isUnsaved = ({ state }) => state === 'saving' || state === 'retrying';

function changed() {
  unsent('results').write([...entries].filter(([, entry]) => isUnsaved(entry)));
  changes.dispatchEvent(new Event('change'));
}

/** @param {() => unknown} listener @param {AbortSignal} signal */
export const onEntries = (listener, signal) => changes.addEventListener('change', listener, { signal });

export const unsaved = () => [...entries.values()].filter(isUnsaved);

/** @param {unknown} error */
const isPassing = (error) => error instanceof Problem && (error.isPassing || error.code === 'rate_limited');

/** @param {string} path @param {Entry} entry */
async function deliver(path, entry) {
  while (entries.get(path) === entry) {
    try {
      await api.put(`${path}/result`, entry.result);
      entry.state = 'saved';
      return;
    } catch (error) {
      if (!isPassing(error)) {
        Object.assign(entry, { state: 'refused', cause: explain(error) });
        return report(`${entry.label}: ${entry.cause}`);
      }
      entry.state = 'retrying';
      changed();
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/** @param {LiveEvent} live @param {string} path of the table @param {string} label @param {Result} result */
export function send(live, path, label, result) {
  /** @type {Entry} */
  const entry = { label, result, state: 'saving' };
  entries.set(path, entry);
  changed();
  // A saved entry stands in for the server's until a newer answer has been drawn.
  const forget = () => entries.get(path) === entry && entries.delete(path) && changed();
  queue = queue.then(async () => {
    await deliver(path, entry);
    changed();
    if (entry.state === 'saved') live.refresh().then(forget);
  });
}

/** Sends the results that were waiting when this tab was reloaded. @param {LiveEvent} live */
export function resume(live) {
  for (const [path, { label, result }] of unsent('results').read() ?? []) if (!entries.has(path)) send(live, path, label, result);
}

addEventListener('beforeunload', (event) => {
  if (unsaved().length) event.preventDefault();
});
