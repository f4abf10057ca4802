// The organiser's results that do not count yet, and the choices that the refused ones need.

import { h } from '../../core/dom.js';
import { focusOn } from '../../core/focus.js';
import { formatList } from '../../core/i18n.js';
import { button } from '../../ui/widgets.js';
import { discard, isLate, send } from '../outbox.js';
import { askResult } from '../rounds/result-dialog.js';
import { t } from '../strings.js';
import { tablePath } from '../unsent.js';
import { refusalText, resultText } from '../words.js';
import { isClash } from './clashes.js';
import { sameSeats } from './progress.js';

/** @import { TableResult } from '../../core/api-types.js' */
/** @import { Child } from '../../core/dom-types.js' */
/** @import { Entry } from '../unsent.js' */
/** @import { Clash } from './clashes.js' */
/** @import { LiveEvent } from './live.js' */

const MOST_LISTED = 6;

/** Moves the focus to the choice that a refused entry needs. @param {Entry} entry */
export const review = ({ key }) => focusOn(`choice-${key}`);

/** @param {string} title @param {Pick<Entry, 'names' | 'result'>} table @param {Child} action */
const version = (title, { names, result }, action) =>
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
    action,
  );

/** @param {Entry} entry @param {Clash} clash */
function bothVersions(entry, { table, names, author }) {
  const expected = { entrants: table.entrants, result: table.result ?? null };
  /** @param {TableResult | null} result */
  const replace = (result) => send({ ...entry, names, expected, result });
  // A seat's win must not pass to whoever sits there now.
  const isReseated = !sameSeats(table, entry.expected);
  const useMine = isReseated
    ? button(t('enterAnew'), () => askResult(entry.label, names, table, replace))
    : button(t('useMine'), () => replace(entry.result));
  const keepTheirs = button(t('keepTheirs'), () => discard(entry));
  const theirTitle = author ? t('enteredBy', { name: author }) : t('onServer');
  return [
    h('p', {}, isReseated ? t('reseated') : refusalText(entry.refusal)),
    h(
      'div',
      { class: 'columns' },
      version(theirTitle, { names, result: expected.result }, keepTheirs),
      version(t('yourEntry'), entry, useMine),
    ),
  ];
}

/** @param {Entry} entry @param {boolean} offersChoice */
const ownVersion = (entry, offersChoice) => [
  h('p', {}, refusalText(entry.refusal)),
  h('p', {}, `${t('yourEntry')}: `, h('strong', {}, resultText(entry.result, entry.names))),
  offersChoice &&
    h(
      'div',
      { class: 'row' },
      button(t('discard'), () => discard(entry)),
      button(t('sendAgain'), () => send(entry)),
    ),
];

/** @param {LiveEvent} live @param {Entry} entry a refused one */
function choice({ clashes }, entry) {
  const clash = clashes.get(entry.key);
  const isBeingRead = isClash(entry) && clash === undefined;
  const id = `choice-${entry.key}`;
  return h(
    'section',
    { key: tablePath(entry), id, class: 'card stack tight choice', tabindex: -1 },
    h('h2', {}, t('notSavedTitle', { round: entry.round, table: entry.label })),
    clash ? bothVersions(entry, clash) : ownVersion(entry, !isBeingRead),
  );
}

/** @param {Entry[]} waiting */
function delayNotice(waiting) {
  const listed = waiting
    .slice(0, MOST_LISTED)
    .map(({ label, result, names }) => `${label} (${resultText(result, names)})`);
  const others = waiting.length - listed.length;
  if (others) listed.push(t('othersCount', { n: others }));
  return h(
    'div',
    { class: 'notice warning stack tight' },
    h('strong', {}, t('retrying', { n: waiting.length })),
    h('p', {}, `${formatList(listed)}.`),
  );
}

/** @param {LiveEvent} live */
export function unsavedPanel(live) {
  const { unsaved } = live;
  const waiting = unsaved.filter(({ refusal }) => !refusal);
  return h(
    'div',
    { class: 'slot stack unsaved no-print', 'aria-live': 'polite' },
    waiting.some(isLate) && delayNotice(waiting),
    unsaved.filter(({ refusal }) => refusal).map((entry) => choice(live, entry)),
  );
}
