// For the hall's screen: standings that turn their own pages, with live boards or the podium.

import { h } from '../core/dom.js';
import { redraw } from '../core/redraw.js';
import { useStyles } from '../core/styles.js';
import { every } from '../core/timers.js';
import { button, empty } from '../ui/widgets.js';
import { standingColumns } from './columns.js';
import { byStage } from './event/progress.js';
import { stalledStages } from './event/stalls.js';
import { followHall, gameBoard, progressText, runningGames } from './hall.js';
import { podium } from './podium.js';
import { t } from './strings.js';
import { dataTable } from './widgets.js';
import { dotted } from './words.js';

/** @import { Standing } from '../core/api-types.js' */
/** @import { LiveEvent } from './event/live.js' */

/**
 * @typedef {object} State
 * @property {import('./hall.js').Hall} hall
 * @property {number} turn How many times the page has been turned.
 * @property {boolean} isHeld
 */

const TURN_MS = 12_000;
const ROWS_PER_PANEL = 12;
const BOARDS_PER_PAGE = 6;
/** When there are no boards. Beside them there is room for one. */
const PANELS_PER_PAGE = 3;
const LONGEST_NAME = 20;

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

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

/** @param {State} state @param {string} pageNumber */
function header(state, pageNumber) {
  const { hall, isHeld } = state;
  const { live } = hall;
  const status = dotted(progressText(hall), stalledStages(live).length > 0 && t('stalled'));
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
  const { hall, turn } = state;
  const { live, standings, winners } = hall;
  const games = pageAt(chunks(runningGames(hall), BOARDS_PER_PAGE), turn);
  const panels = [...byStage(standings).values()].flatMap((rows) => chunks(rows, ROWS_PER_PANEL));
  const steps = podium(winners.map(shortened));
  const pages = chunks(panels, games.length || steps ? 1 : PANELS_PER_PAGE);
  const shown = pageAt(pages, turn);
  return h(
    'div',
    { class: 'projector stack' },
    header(state, pages.length > 1 ? `${pages.indexOf(shown) + 1} / ${pages.length}` : ''),
    h(
      'div',
      { class: 'hall' },
      steps,
      h(
        'div',
        { class: 'panels' },
        shown.length ? shown.map((rows) => panel(live, rows)) : empty(t('nobodyYet')),
      ),
      games.length > 0 &&
        h(
          'div',
          { class: 'live-boards' },
          games.map((game) => gameBoard(hall, game)),
        ),
    ),
  );
}

/** @param {import('../core/types.js').Page} page */
export default async function projector(page) {
  const [hall] = await Promise.all([followHall(page), useStyles('tournaments/projector.css')]);
  /** @type {State} */
  const state = { hall, turn: 0, isHeld: false };
  function turnPage() {
    if (!state.isHeld) state.turn += 1;
    redraw();
  }
  every(TURN_MS, turnPage, page.signal);
  return { title: () => `${t('projector')} · ${hall.live.title}`, view: () => view(state) };
}
