// Pairings and results: the tables of one round, a group at a time.

import { classes, h } from '../../core/dom.js';
import { button, empty } from '../../ui/widgets.js';
import { framed } from '../event/frame.js';
import { LiveEvent } from '../event/live.js';
import { currentRound, nextStep } from '../event/progress.js';
import { stepPanel } from '../event/steps.js';
import { roundToUnpair, unpair, unpairLabel, waysBackRow } from '../event/undo.js';
import { entryAt, hasDeliveries, onOutboxChange } from '../outbox.js';
import { t } from '../strings.js';
import { tablePath } from '../unsent.js';
import { linkButton } from '../widgets.js';
import { dotted, resultCount } from '../words.js';
import {
  IDS,
  chooseRound,
  hasQuickEntry,
  isSaved,
  newDesk,
  readTables,
  rowsOf,
  shownRound,
  startTyping,
} from './desk.js';
import { echoBar } from './echo.js';
import { pressKeyAtNoTable } from './entering.js';
import { askSwap } from './swap-dialog.js';
import { tableRows } from './table-row.js';
import { toolbar } from './toolbar.js';
import { unseated } from './unseated.js';

/** @import { Round } from '../../core/api-types.js' */
/** @import { Desk, Row } from './desk.js' */

const KEYS = /** @type {const} */ ([
  ['1 2', 'key.win'],
  ['0', 'key.draw'],
  ['F', 'key.forfeit'],
  ['Del', 'key.clear'],
  ['↑ ↓', 'key.move'],
  ['G', 'key.goTo'],
  ['Enter', 'key.more'],
]);

function keyLegend() {
  const items = KEYS.map(([keys, meaning]) =>
    h(
      'li',
      {},
      keys.split(' ').map((key) => h('kbd', {}, key)),
      ` ${t(meaning)}`,
    ),
  );
  return h('ul', { class: 'keys' }, items);
}

/** @param {LiveEvent} live */
function stepCard(live) {
  const { event, groups, final } = live;
  if (!live.isOrganiser) {
    return final && h('p', {}, linkButton(`/tournaments/${final.id}/rounds`, t('openFinal')));
  }
  if (nextStep(event, groups) === 'results') return null;
  const { text, actions } = stepPanel(live);
  return h(
    'div',
    { class: 'card row between next-step' },
    h('p', {}, text),
    h('div', { class: 'row' }, actions),
    waysBackRow(live),
  );
}

/** @param {LiveEvent} live @param {Round} round */
function canSwap(live, { tournament, number }) {
  const { round, format, open_tables } = live.stage(tournament);
  return live.isOrganiser && round === number && format !== 'round_robin' && open_tables.length > 0;
}

/** @param {Desk} desk */
function unpairButton(desk) {
  const { live } = desk;
  const n = shownRound(desk);
  function run() {
    if (rowsOf(desk).some(({ result }) => result && !result.forfeit)) {
      throw new Error(t(live.event.play === 'online' ? 'playedAlready' : 'clearBeforeUnpairing'));
    }
    return unpair(live, n);
  }
  return (
    live.isOrganiser &&
    n === roundToUnpair(live) &&
    button(unpairLabel(live, n), run, { class: 'small' })
  );
}

/** @param {Desk} desk */
function otherRoundNotice(desk) {
  const [shown, n] = [shownRound(desk), currentRound(desk.live.stages)];
  if (!desk.pinnedRound || shown >= n) return null;
  return h(
    'p',
    { class: 'notice row between' },
    h('span', {}, t('earlierRound', { shown, n })),
    button(t('goToRound', { n }), () => chooseRound(desk, n), { class: 'small' }),
  );
}

/** @param {Desk} desk @param {Round} [round] */
function heading(desk, round) {
  const { live, stage } = desk;
  const n = shownRound(desk);
  if (!n) return h('div', { class: 'row between' }, h('h2', {}, t('tab.rounds')));
  const group = live.groups.length > 0 && live.nameOf(stage);
  const small = { class: 'small' };
  return h(
    'div',
    { class: 'row between' },
    h('h2', {}, dotted(group, t('roundN', { n }))),
    h(
      'div',
      { class: 'row' },
      group && linkButton(`/tournaments/${stage}/standings`, t('groupPage'), small),
      round && canSwap(live, round) && button(t('swap'), () => askSwap(live, round), small),
      unpairButton(desk),
      linkButton(`${live.path}/print/pairings?round=${n}`, t('printPairings'), small),
    ),
  );
}

/** @param {Desk} desk @param {Row[]} rows of every stage */
function progress(desk, rows) {
  const saved = rows.filter(isSaved).length;
  const n = rows.filter(({ entry }) => entry).length;
  return h(
    'div',
    {
      id: IDS.progress,
      class: 'row',
      tabindex: -1,
      onkeydown: (key) => pressKeyAtNoTable(desk, key),
    },
    h('progress', { max: rows.length, value: saved, 'aria-label': t('resultsIn') }),
    h(
      'small',
      {},
      resultCount(saved, rows.length),
      n > 0 && h('strong', { class: 'unsaved-count' }, ` · ${t('unsavedCount', { n })}`),
    ),
  );
}

/** @param {Desk} desk @param {Round} round @param {Row[]} rows */
function tablesAndByes(desk, round, rows) {
  const { live, awaitedRound } = desk;
  // Until the chosen round arrives, a result would go to the one still on show.
  const inert = awaitedRound !== null && awaitedRound !== round.number;
  return h(
    'div',
    { class: 'stack tight', inert },
    h(
      'div',
      { class: classes('tables', live.event.games > 1 && 'with-games') },
      tableRows(
        desk,
        rows.filter((row) => row.round === round),
      ),
    ),
    unseated(live, round),
  );
}

/** @param {Desk} desk */
function view(desk) {
  const { live } = desk;
  const rows = rowsOf(desk);
  const round = desk.rounds.find(({ tournament }) => tournament === desk.stage);
  const hasStarted = shownRound(desk) > 0;
  return [
    stepCard(live),
    hasStarted && toolbar(desk, rows),
    h(
      'section',
      { class: 'card stack', effect: { run: () => startTyping(desk) } },
      heading(desk, round),
      hasStarted && progress(desk, rows),
      otherRoundNotice(desk),
      round ? tablesAndByes(desk, round, rows) : empty(t('notPaired')),
      live.isOrganiser && echoBar(desk, rows),
      hasQuickEntry(live) && keyLegend(),
    ),
  ];
}

/** @param {Desk} desk */
function followOutbox(desk) {
  // Settling a clash sends a new entry for the same table, and the bar then reports on that.
  desk.lastTyped &&= entryAt(tablePath(desk.lastTyped)) ?? desk.lastTyped;
  if (hasDeliveries()) desk.live.refresh();
}

/** @param {import('../../core/types.js').Page} page */
export default async function rounds(page) {
  const live = await LiveEvent.follow(page);
  const desk = newDesk(live);
  await live.keepFresh(() => readTables(desk));
  onOutboxChange(() => followOutbox(desk), page.signal);
  followOutbox(desk);
  return framed(live, 'rounds', () => view(desk));
}
