// For the hall's screen: standings that turn their own pages, and a wall of live boards.

import { liveBoard } from '../boards/card.js';
import { h } from '../core/dom.js';
import { redraw } from '../core/redraw.js';
import { useStyles } from '../core/styles.js';
import { every } from '../core/timers.js';
import { button, empty } from '../ui/widgets.js';
import { standingColumns } from './columns.js';
import { LiveEvent } from './event/live.js';
import { byStage, currentRound, isOpen } from './event/progress.js';
import { stalledStages } from './event/stalls.js';
import { t } from './strings.js';
import { dataTable } from './widgets.js';
import { dotted, resultCount } from './words.js';

/** @import { Round, Standing } from '../core/api-types.js' */

/**
 * @typedef {object} State
 * @property {LiveEvent} live
 * @property {Standing[]} standings
 * @property {Round[]} rounds Those that some stage is playing.
 * @property {number} turn How many times the page has been turned.
 * @property {boolean} isHeld
 */

const TURN_MS = 12_000;
const ROWS_PER_PANEL = 12;
const BOARDS_PER_PAGE = 6;
/** When there are no boards. Beside them there is room for one. */
const PANELS_PER_PAGE = 3;
const LONGEST_NAME = 20;

/** Once there is a final, the groups are no longer shown. @param {LiveEvent} live */
const shownStages = ({ final, stages }) => (final ? [final] : stages);

/** @param {State} state */
async function read(state) {
  const { live } = state;
  const stages = shownStages(live);
  const numbers = new Set(stages.map(({ round }) => round).filter(Boolean));
  const [standings, ...rounds] = await Promise.all([
    live.readReport(stages.length > 1 ? 'crosstable' : 'standings'),
    ...[...numbers].map((number) => live.readReport(`rounds?round=${number}`)),
  ]);
  const ids = new Set(stages.map(({ id }) => id));
  state.standings = standings.filter(({ tournament }) => ids.has(tournament));
  state.rounds = rounds.flat().filter(({ tournament }) => ids.has(tournament));
}

/** @template T @param {T[]} items @param {number} size */
const chunks = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

/** @template T @param {T[][]} pages @param {number} turn */
const pageAt = (pages, turn) => pages.at(turn % pages.length) ?? [];

/** A long name goes by its first and last words, as is usual in Portugal. @param {Standing} row */
const shortened = (row) =>
  row.name.length > LONGEST_NAME ? { ...row, name: row.name.replace(/ .* /, ' ') } : row;

/** @param {LiveEvent} live @param {Standing[]} rows of one stage */
function panel(live, rows) {
  const whole = t(live.event.status === 'finished' ? 'finalStandings' : 'tab.standings');
  const title = live.groups.length ? live.nameOf(rows[0].tournament) : whole;
  return h(
    'section',
    { class: 'card' },
    h('h2', {}, title),
    dataTable(title, standingColumns([]), rows.map(shortened)),
  );
}

/** @param {State} state */
const runningGames = ({ rounds }) =>
  rounds.flatMap(({ tournament, tables }) =>
    tables
      .filter(isOpen)
      .flatMap(({ number, matches }) =>
        matches.slice(-1).map((match) => ({ match, tournament, number })),
      ),
  );

/** @param {LiveEvent} live @param {ReturnType<typeof runningGames>[number]} game */
function board(live, { match, tournament, number }) {
  const group = shownStages(live).length > 1 && live.nameOf(tournament);
  return liveBoard(match, dotted(group, t('tableN', { n: number })));
}

/** @param {State} state */
function progressText({ live, rounds }) {
  const stages = shownStages(live);
  const n = currentRound(stages);
  if (live.event.status === 'finished') return t('status.finished');
  if (!n) return t('status.open');
  const tables = rounds.filter(({ number }) => number === n).flatMap((round) => round.tables);
  const done = tables.filter((table) => !isOpen(table)).length;
  return dotted(t('roundOf', { n, of: stages[0].rounds }), resultCount(done, tables.length));
}

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

/** @param {State} state @param {string} pageNumber */
function header(state, pageNumber) {
  const { live, isHeld } = state;
  const status = dotted(progressText(state), stalledStages(live).length > 0 && t('stalled'));
  return h(
    'header',
    { class: 'row between' },
    h(
      'div',
      {},
      h('h1', {}, h('a', { href: live.path }, live.title)),
      h('p', { class: 'muted' }, status),
    ),
    h(
      'div',
      { class: 'row' },
      h('span', { class: 'muted' }, pageNumber),
      button('←', () => (state.turn -= 1), { class: 'small', 'aria-label': t('previousPage') }),
      button('→', () => (state.turn += 1), { class: 'small', 'aria-label': t('nextPage') }),
      button(t('holdPage'), () => (state.isHeld = !isHeld), {
        class: 'small',
        'aria-pressed': isHeld,
      }),
      document.fullscreenEnabled && button(t('fullScreen'), toggleFullScreen, { class: 'small' }),
    ),
  );
}

/** @param {State} state */
function view(state) {
  const { live, standings, turn } = state;
  const games = pageAt(chunks(runningGames(state), BOARDS_PER_PAGE), turn);
  const panels = [...byStage(standings).values()].flatMap((rows) => chunks(rows, ROWS_PER_PANEL));
  const pages = chunks(panels, games.length ? 1 : PANELS_PER_PAGE);
  const shown = pageAt(pages, turn);
  return h(
    'div',
    { class: 'projector stack' },
    header(state, pages.length > 1 ? `${pages.indexOf(shown) + 1} / ${pages.length}` : ''),
    h(
      'div',
      { class: 'hall' },
      h(
        'div',
        { class: 'panels' },
        shown.length ? shown.map((rows) => panel(live, rows)) : empty(t('nobodyYet')),
      ),
      games.length > 0 &&
        h(
          'div',
          { class: 'live-boards' },
          games.map((game) => board(live, game)),
        ),
    ),
  );
}

/** @param {import('../core/types.js').Page} page */
export default async function projector(page) {
  const [live] = await Promise.all([
    LiveEvent.follow(page),
    useStyles('tournaments/projector.css'),
  ]);
  /** @type {State} */
  const state = { live, standings: [], rounds: [], turn: 0, isHeld: false };
  await live.keepFresh(() => read(state));
  function turnPage() {
    if (!state.isHeld) state.turn += 1;
    redraw();
  }
  every(TURN_MS, turnPage, page.signal);
  return { title: () => `${t('projector')} · ${live.title}`, view: () => view(state) };
}
