// Results on their way to the server. The organiser never waits, and is told of any that fails.

import { Problem, newKey, retrying } from '../core/api.js';
import { h } from '../core/dom.js';
import { formatList } from '../core/i18n.js';
import { me, onIdentity } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { toast } from '../ui/notices.js';
import { recordRefusal, transmit } from './delivery.js';
import { t } from './strings.js';
import { drop, keep, tablePath, unsentResults } from './unsent.js';

/** @import { Table } from '../core/api-types.js' */
/** @import { Entry, Typed } from './unsent.js' */

/** How long a tab leaves results to the one that typed them. */
const TAKE_OVER_MS = 2000;
/** Most results are saved before anyone could read a warning about them. */
const LATE_MS = 2000;

const changes = new EventTarget();
let organiser = me()?.id;
/** @type {Entry[]} */
let entries = [];
/** The keys that this tab is sending. @type {Set<string>} */
const sending = new Set();
/** The keys of those that have waited long enough to warn about. @type {Set<string>} */
const late = new Set();
/**
 * What was saved since the tables were last read, by path. It has no `table` if the answer may be
 * a replay of an old one, or went to another tab. Only the next reading then says what stands.
 * @type {Map<string, { entry: Entry, table?: Table }>}
 */
const delivered = new Map();
let dismissAlarm = () => {};

/** @param {string} path */
const queueAt = (path) => entries.filter((entry) => tablePath(entry) === path);

/** @param {Entry[]} list @param {Entry} entry */
const findIn = (list, { key }) => list.find((each) => each.key === key);

/** The last entry for each table. */
export const unsaved = () => [
  ...new Map(entries.map((entry) => [tablePath(entry), entry])).values(),
];

/** The last entry for a table, until it is known what became of it. @param {string} path */
export const entryAt = (path) =>
  queueAt(path).at(-1) ?? (deliveredTable(path) ? undefined : delivered.get(path)?.entry);

/** @param {Entry} entry */
export const isLate = (entry) => queueAt(tablePath(entry)).some(({ key }) => late.has(key));

/** @param {() => unknown} listener @param {AbortSignal} signal */
export const onOutboxChange = (listener, signal) =>
  changes.addEventListener('change', listener, { signal });

function changed() {
  changes.dispatchEvent(new Event('change'));
  redraw();
}

/**
 * A table as the server's answer to an entry had it, until it is read again.
 * @param {string} path
 */
export const deliveredTable = (path) => delivered.get(path)?.table;

/** Whether a result was saved since the tables were last read. */
export const hasDeliveries = () => delivered.size > 0;

/** Call this before reading the tables, and the function that it returns once they have arrived. */
export function beforeReading() {
  const known = [...delivered];
  return () => {
    for (const [path, delivery] of known) {
      if (delivered.get(path) === delivery) delivered.delete(path);
    }
  };
}

/** @param {Entry} entry */
function markLate({ key }) {
  if (late.has(key) || !entries.some((each) => each.key === key)) return;
  late.add(key);
  changed();
}

/** The organiser may be on any page by now. @param {Entry[]} refused */
function raiseAlarm(refused) {
  dismissAlarm();
  const link = h('a', { href: `/tournaments/${refused[0].stage}/rounds` }, t('review'));
  dismissAlarm = toast(
    [t('notSavedAt', { tables: formatList(refused.map(({ label }) => label)) }), ' ', link],
    { isError: true },
  );
}

/** Catches up with the storage, which every tab shares. */
function reread() {
  const before = entries;
  entries = unsentResults();
  for (const entry of before.filter((each) => !each.refusal && !findIn(entries, each))) {
    if (delivered.get(tablePath(entry))?.entry.key !== entry.key) {
      delivered.set(tablePath(entry), { entry });
    }
  }
  for (const entry of entries) {
    if (!findIn(before, entry)) setTimeout(() => markLate(entry), LATE_MS);
  }
  const refused = entries.filter(({ refusal }) => refusal);
  if (refused.some((entry) => !findIn(before, entry)?.refusal)) raiseAlarm(refused);
  if (!refused.length) dismissAlarm();
  changed();
}

/**
 * Tries until the server decides, or another tab has seen to it, or the organiser has signed out.
 * @param {Entry} entry @param {boolean} isNew if nobody has sent it yet
 */
async function deliver(entry, isNew) {
  async function attempt() {
    const stored = findIn(unsentResults(), entry);
    if (!stored || stored.refusal) return;
    try {
      const table = await transmit(stored);
      if (!findIn(unsentResults(), entry)) return;
      delivered.set(tablePath(entry), { entry, table: isNew ? table : undefined });
      drop(entry);
    } catch (error) {
      if (!(error instanceof Problem) || error.isPassing) throw error;
      recordRefusal(stored, error);
    }
  }
  function onRetry() {
    isNew = false;
    markLate(entry);
  }
  await retrying(attempt, { onRetry });
}

/**
 * Each table sends by itself, oldest first, so that a correction cannot overtake what it corrects.
 * @param {Entry} [typed] just now
 */
function sendAll(typed) {
  const oldest = new Map([...entries].reverse().map((each) => [tablePath(each), each]));
  for (const entry of oldest.values()) {
    if (entry.refusal || sending.has(entry.key)) continue;
    sending.add(entry.key);
    deliver(entry, entry.key === typed?.key).then(() => {
      sending.delete(entry.key);
      reread();
      sendAll();
    });
  }
}

/** Takes the place of a refused entry for the same table. @param {Typed} typed */
export function send(typed) {
  if (!me()) throw new Problem({ code: 'signed_out', detail: 'you were signed out' });
  const waiting = unsentResults();
  const entry = {
    ...typed,
    refusal: undefined,
    key: newKey(),
    order: (waiting.at(-1)?.order ?? 0) + 1,
  };
  keep(entry);
  waiting.filter((each) => each.refusal && tablePath(each) === tablePath(entry)).forEach(drop);
  reread();
  sendAll(entry);
}

/** @param {Entry} entry a refused one */
export function discard(entry) {
  drop(entry);
  reread();
}

/** Takes up what this organiser left unsent in this browser. */
function resume() {
  reread();
  const waiting = unsaved().filter(({ refusal }) => !refusal);
  if (waiting.length) {
    toast(t('resending', { tables: formatList(waiting.map(({ label }) => label)) }));
  }
  sendAll();
}

onIdentity(() => {
  if (organiser === me()?.id) return;
  if (unsentResults(organiser ?? '').length) toast(t('keptForSignIn'), { isError: true });
  organiser = me()?.id;
  entries = [];
  delivered.clear();
  resume();
});

addEventListener('storage', () => {
  if (organiser !== me()?.id || JSON.stringify(unsentResults()) === JSON.stringify(entries)) return;
  reread();
  // In case the tab that typed them is closed first.
  setTimeout(sendAll, TAKE_OVER_MS);
});

// Nothing would be lost, but nothing is sent while no tab is open.
addEventListener('beforeunload', (event) => {
  if (entries.some(({ refusal }) => !refusal)) event.preventDefault();
});

resume();
