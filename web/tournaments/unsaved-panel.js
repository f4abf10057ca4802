// Above each page of an event: the organiser's results that do not count yet, and the choices that clashes need.

import { Problem, api } from '../core/api.js';
import { h } from '../core/dom.js';
import { formatList } from '../core/i18n.js';
import { playerName } from '../ui/names.js';
import { button } from '../ui/widgets.js';
import { discard, isLate, onEntries, pathOf, send } from './outbox.js';
import { update } from './parts.js';
import { sameSeats } from './progress.js';
import { t } from './strings.js';
import { askResult } from './table-row.js';
import { causeOf, resultText } from './words.js';

/** @import { LiveEvent } from './live.js' */
/** @import { Table } from './types.js' */
/** @import { Entry } from './unsent.js' */
/** @typedef {{ table: Table, names: string[], author: string | null }} Present what the server has instead */

const MOST_LISTED = 6;

/** @param {Entry} entry */
const isClash = ({ refusal }) => refusal?.code === 'result_conflict';

/** @param {Entry} entry @param {(path: string) => Promise<any>} read @returns {Promise<Present | null>} */
async function presentAt({ stage, round, table: number }, read) {
  /** @type {Table | undefined} */
  const table = (await read(`/tournaments/${stage}/rounds/${round}`)).tables[number - 1];
  if (!table) return null;
  /** @type {{ id: string, name: string }[]} */
  const known = (await read(`/tournaments/${stage}/entrants`)).items;
  const names = table.entrants.map((id) => known.find((entrant) => entrant.id === id)?.name ?? '');
  return {
    table,
    names,
    author: table.entered_by && playerName(await read(`/players/${table.entered_by}`)),
  };
}

/** By each entry's key. Null if the table is gone, as after a restore from a backup. @param {Entry[]} clashes */
async function readPresent(clashes) {
  /** @type {Map<string, any>} */
  const answers = new Map();
  /** @param {string} path */
  const readOnce = (path) => answers.get(path) ?? answers.set(path, api.get(path)).get(path);
  /** @param {unknown} error */
  const gone = (error) =>
    error instanceof Problem && error.status === 404 ? null : Promise.reject(error);
  return new Map(
    await Promise.all(
      clashes.map(
        async (entry) =>
          /** @type {const} */ ([entry.key, await presentAt(entry, readOnce).catch(gone)]),
      ),
    ),
  );
}

/** @param {string} title @param {string[]} names @param {Entry['result']} result @param {Element} choice */
const version = (title, names, result, choice) =>
  h(
    'div',
    { class: 'version', role: 'group', 'aria-label': title },
    h('small', {}, title),
    h(
      'span',
      {},
      names.map((name, seat) => [seat > 0 && ' – ', h('bdi', {}, name)]),
    ),
    h('strong', {}, resultText(result, names)),
    choice,
  );

/** @param {Entry} entry @param {Present} present */
function bothVersions(entry, { table, names, author }) {
  const expected = { entrants: table.entrants, result: table.result };
  /** @param {Entry['result']} result */
  const replace = (result) => send({ ...entry, names, expected, result });
  // A seat's win must not pass to whoever sits there now.
  const isReseated = !sameSeats(table, entry.expected);
  const own = isReseated
    ? button(t('enterAnew'), () => askResult(entry.label, names, table, replace))
    : button(t('useMine'), () => replace(entry.result));
  return [
    h('p', {}, isReseated ? t('reseated') : causeOf(entry.refusal)),
    h(
      'div',
      { class: 'columns' },
      version(
        author ? t('enteredBy', { name: author }) : t('onServer'),
        names,
        table.result,
        button(t('keepTheirs'), () => discard(entry)),
      ),
      version(t('yourEntry'), entry.names, entry.result, own),
    ),
  ];
}

/** @param {Entry} entry @param {Present | null | undefined} present undefined while it is being read */
const choice = (entry, present) =>
  h(
    'section',
    {
      class: 'card stack tight choice',
      id: `choice-${entry.key}`,
      tabindex: -1,
      'data-key': pathOf(entry),
    },
    h('h2', {}, t('notSavedTitle', { round: entry.round, table: entry.label })),
    present
      ? bothVersions(entry, present)
      : [
          h('p', {}, causeOf(entry.refusal)),
          h('p', {}, `${t('yourEntry')}: `, h('strong', {}, resultText(entry.result, entry.names))),
          (!isClash(entry) || present === null) &&
            h(
              'div',
              { class: 'row' },
              button(t('discard'), () => discard(entry)),
              button(t('sendAgain'), () => send(entry)),
            ),
        ],
  );

/** @param {Entry[]} waiting */
function delayNotice(waiting) {
  const listed = waiting
    .slice(0, MOST_LISTED)
    .map(({ label, result, names }) => `${label} (${resultText(result, names)})`);
  if (waiting.length > MOST_LISTED)
    listed.push(t('othersCount', { n: waiting.length - MOST_LISTED }));
  return h(
    'div',
    { class: 'notice warning stack tight' },
    h('strong', {}, t('retrying', { n: waiting.length })),
    h('p', {}, `${formatList(listed)}.`),
  );
}

/** @param {LiveEvent} live @param {AbortSignal} signal */
export async function unsavedPanel(live, signal) {
  const element = h('div', { class: 'slot stack unsaved no-print', 'aria-live': 'polite' });
  /** @type {Map<string, Present | null>} */
  let present = new Map();
  function draw() {
    const refused = live.unsaved.filter(({ refusal }) => refusal);
    const waiting = live.unsaved.filter(({ refusal }) => !refusal);
    const delayed = waiting.some(isLate) && waiting;
    update(element, [delayed, refused, [...present]], () => [
      delayed && delayNotice(delayed),
      refused.map((entry) => choice(entry, present.get(entry.key))),
    ]);
  }
  await live.show(async () => {
    present = await readPresent(live.unsaved.filter(isClash));
    draw();
  });
  onEntries(() => {
    draw();
    if (live.unsaved.some((entry) => isClash(entry) && !present.has(entry.key))) live.refresh();
  }, signal);
  return element;
}
