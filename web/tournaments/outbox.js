// Results on their way to the server. The typist never waits, and none is dropped or replaced in silence.

import { Problem, api, newKey } from '../core/api.js';
import { h } from '../core/dom.js';
import { formatList } from '../core/i18n.js';
import { me, onIdentity } from '../core/identity.js';
import { toast } from '../ui/notices.js';
import { sameResult, sameSeats } from './progress.js';
import { t } from './strings.js';
import { drop, keep, unsentResults } from './unsent.js';

/** @import { Table } from './types.js' */
/** @import { Entry } from './unsent.js' */

const RETRY_MS = 2000;
/** Most results are saved before anyone could read a warning about them. */
const LATE_MS = 2000;

const changes = new EventTarget();
let organiser = me()?.id;
/** @type {Entry[]} */
let entries = [];
/** The keys that this tab is sending. @type {Set<string>} */
const sending = new Set();
/** @type {Set<string>} */
const late = new Set();
/**
 * What has left the outbox since the tables were last read, by path. It has no `table` if the answer may have
 * been an old one, or went to another tab: only the next reading says whether that result still stands.
 * @type {Map<string, { entry: Entry, table?: Table }>}
 */
export const delivered = new Map();
/** @type {HTMLElement | undefined} */
let alarm;

/** @param {{ stage: string, round: number, table: number }} where */
export const pathOf = ({ stage, round, table }) =>
  `/tournaments/${stage}/rounds/${round}/tables/${table}`;

/** @param {string} path */
const queueAt = (path) => entries.filter((entry) => pathOf(entry) === path);

/** @param {Entry[]} list @param {Entry} entry */
const findIn = (list, { key }) => list.find((each) => each.key === key);

/** The last entry for each table. */
export const unsaved = () => [...new Map(entries.map((entry) => [pathOf(entry), entry])).values()];

/** The last entry for a table, until it is known what became of it. @param {string} path */
export const entryAt = (path) =>
  queueAt(path).at(-1) ?? (delivered.get(path)?.table ? undefined : delivered.get(path)?.entry);

/** @param {Entry} entry */
export const isLate = (entry) => queueAt(pathOf(entry)).some(({ key }) => late.has(key));

/** @param {() => unknown} listener @param {AbortSignal} signal */
export const onEntries = (listener, signal) =>
  changes.addEventListener('change', listener, { signal });

const tell = () => changes.dispatchEvent(new Event('change'));

/** Call this before reading the tables, and its answer once they have arrived. */
export function beforeReading() {
  const known = [...delivered];
  return () =>
    known.forEach(([path, delivery]) => delivered.get(path) === delivery && delivered.delete(path));
}

/** @param {Entry} entry */
function markLate({ key }) {
  if (late.has(key) || !entries.some((each) => each.key === key)) return;
  late.add(key);
  tell();
}

/** The organiser may be on any page by now. @param {Entry[]} refused */
function raiseAlarm(refused) {
  alarm?.remove();
  const link = h('a', { href: `/tournaments/${refused[0].stage}/rounds` }, t('review'));
  alarm = toast(
    [t('notSavedAt', { tables: formatList(refused.map(({ label }) => label)) }), ' ', link],
    { isError: true },
  );
}

/** Catches up with the storage, which every tab shares. */
function reread() {
  const before = entries;
  entries = unsentResults();
  for (const entry of before.filter((each) => !each.refusal && !findIn(entries, each))) {
    if (delivered.get(pathOf(entry))?.entry.key !== entry.key)
      delivered.set(pathOf(entry), { entry });
  }
  for (const entry of entries)
    if (!findIn(before, entry)) setTimeout(() => markLate(entry), LATE_MS);
  const refused = entries.filter(({ refusal }) => refusal);
  if (refused.some((entry) => !findIn(before, entry)?.refusal)) raiseAlarm(refused);
  if (!refused.length) alarm?.remove();
  tell();
}

/** @param {Entry} entry @returns {Promise<Table>} */
async function transmit(entry) {
  const { key, expected, result } = entry;
  try {
    return await api[result ? 'put' : 'delete'](
      `${pathOf(entry)}/result`,
      { ...result, expected },
      { 'Idempotency-Key': key },
    );
  } catch (error) {
    if (!(error instanceof Problem && error.code === 'result_conflict')) throw error;
    // Two organisers who enter the same result have nothing to settle.
    const table = (await api.get(`/tournaments/${entry.stage}/rounds/${entry.round}`)).tables[
      entry.table - 1
    ];
    if (table && sameSeats(table, expected) && sameResult(table.result, result)) return table;
    throw error;
  }
}

/** @param {Entry} entry @param {Problem} problem */
function refuse(entry, { code, message }) {
  const waiting = unsentResults();
  if (!findIn(waiting, entry)) return;
  const correction = waiting.find(
    (each) => pathOf(each) === pathOf(entry) && each.key !== entry.key,
  );
  if (!correction) return keep({ ...entry, refusal: { code, detail: message } });
  // It counted on this entry having been saved.
  if (sameSeats(correction.expected, entry.expected))
    keep({ ...correction, expected: entry.expected });
  drop(entry);
}

/** Tries until the server decides, or another tab has seen to it, or the organiser has signed out. @param {Entry} entry @param {boolean} isNew if nobody has sent it yet */
async function deliver(entry, isNew) {
  for (let stored; (stored = findIn(unsentResults(), entry)) && !stored.refusal; isNew = false) {
    try {
      const table = await transmit(stored);
      if (!findIn(unsentResults(), entry)) return;
      delivered.set(pathOf(entry), { entry, table: isNew ? table : undefined });
      return drop(entry);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!error.isPassing && error.code !== 'rate_limited') return refuse(stored, error);
      markLate(entry);
      await new Promise((resume) => setTimeout(resume, RETRY_MS * (0.5 + Math.random())));
    }
  }
}

/** Each table sends by itself, oldest first, so that a correction cannot overtake what it corrects. @param {Entry} [typed] just now */
function sendAll(typed) {
  for (const entry of new Map(entries.toReversed().map((each) => [pathOf(each), each])).values()) {
    if (entry.refusal || sending.has(entry.key)) continue;
    sending.add(entry.key);
    deliver(entry, entry.key === typed?.key).then(() => {
      sending.delete(entry.key);
      reread();
      sendAll();
    });
  }
}

/** Takes the place of a refused entry for the same table. @param {Omit<Entry, 'key' | 'order'>} typed */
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
  waiting.filter((each) => each.refusal && pathOf(each) === pathOf(entry)).forEach(drop);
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
  if (waiting.length)
    toast(t('resending', { tables: formatList(waiting.map(({ label }) => label)) }));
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
  setTimeout(sendAll, RETRY_MS);
});

// Nothing would be lost, but nothing is sent while no tab is open.
addEventListener('beforeunload', (event) => {
  if (entries.some(({ refusal }) => !refusal)) event.preventDefault();
});

resume();
