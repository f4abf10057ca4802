// Results on their way to the server. The typist never waits, and none is dropped in silence.

import { Problem, api } from '../core/api.js';
import { formatList } from '../core/i18n.js';
import { tabStorage } from '../core/tab-storage.js';
import { report, toast } from '../ui/notices.js';
import { explain } from '../ui/problems.js';
import { t } from './strings.js';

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
  tabStorage('results').write([...entries].filter(([, entry]) => isUnsaved(entry)));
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

/** @param {string} path of the table @param {string} label @param {Result} result */
export function send(path, label, result) {
  /** @type {Entry} */
  const entry = { label, result, state: 'saving' };
  entries.set(path, entry);
  changed();
  queue = queue.then(() => deliver(path, entry)).then(changed);
}

/** These stand in for the server's results until a later answer has arrived, and then go to `forget`. */
export const saved = () => [...entries].filter(([, { state }]) => state === 'saved');

/** @param {[string, Entry][]} known */
export const forget = (known) => known.forEach(([path, entry]) => entries.get(path) === entry && entries.delete(path));

/** Sends the results that were waiting when this tab was reloaded. @param {[string, Entry][]} waiting */
export function resume(waiting) {
  for (const [path, { label, result }] of waiting) send(path, label, result);
  toast(t('resending', { tables: formatList(waiting.map(([, { label }]) => label)) }), { isLasting: true });
}

addEventListener('beforeunload', (event) => {
  if (unsaved().length) event.preventDefault();
});
