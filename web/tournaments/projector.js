// For the hall's screen: standings that turn their own pages, and a wall of live boards.

import { liveBoard } from '../boards/card.js';
import { every, fill, h, useStyles } from '../core/dom.js';
import { formatNumber } from '../core/i18n.js';
import { button, empty } from '../ui/widgets.js';
import { LiveEvent } from './live.js';
import { dataTable, update } from './parts.js';
import { byStage, currentRound, isOpen } from './progress.js';
import { stalledStages } from './stalls.js';
import { t } from './strings.js';
import { standingColumns } from './tables.js';

/** @import { Round, Standing } from './types.js' */

const TURN_MS = 12_000;
const ROWS = 12;
const BOARDS = 6;
/** Panels of standings side by side, when there are no boards. */
const PANELS = 3;
const LONGEST_NAME = 20;

/** A long name goes by its first and last words, as is usual in Portugal. @param {Standing} row */
const shortened = (row) =>
  row.name.length > LONGEST_NAME ? { ...row, name: row.name.replace(/ .* /, ' ') } : row;

/** @template T @param {T[]} items @param {number} size */
const chunks = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

/** @template T @param {T[][]} pages @param {number} turn */
const pageAt = (pages, turn) => pages.at(turn % (pages.length || 1)) ?? [];

/** @param {import('../core/types.js').Page} page */
export default async function projector({ root, params, signal, setTitle }) {
  const [live] = await Promise.all([
    LiveEvent.follow(params.id, signal),
    useStyles('tournaments/projector.css'),
  ]);
  setTitle(`${t('projector')} · ${live.title}`);
  const [title, status, counter] = [
    h('a', { href: live.path }),
    h('p', { class: 'muted' }),
    h('span', { class: 'muted' }),
  ];
  const [ranking, wall] = [h('div', { class: 'panels' }), h('div', { class: 'live-boards' })];
  /** @type {{ name: string, rows: Standing[] }[]} */
  let panels = [];
  /** @type {{ id: string, caption: string }[]} */
  let games = [];
  /** @type {Map<string, { element: Element, leave: AbortController }>} */
  const boards = new Map();
  let turn = 0;
  let isPaused = false;

  function drawWall() {
    const shown = pageAt(chunks(games, BOARDS), turn);
    for (const [id, { leave }] of boards) {
      if (shown.some((game) => game.id === id)) continue;
      leave.abort();
      boards.delete(id);
    }
    for (const { id, caption } of shown.filter((game) => !boards.has(game.id))) {
      const leave = new AbortController();
      boards.set(id, { element: liveBoard(id, leave.signal, caption), leave });
    }
    wall.hidden = !shown.length;
    update(wall, shown, () => shown.map(({ id }) => boards.get(id)?.element));
  }

  function draw() {
    if (signal.aborted) return;
    const pages = chunks(panels, games.length ? 1 : PANELS);
    const shown = pageAt(pages, turn);
    counter.textContent = pages.length > 1 ? `${pages.indexOf(shown) + 1} / ${pages.length}` : '';
    update(ranking, shown, () =>
      shown.length
        ? shown.map(({ name, rows }) =>
            h(
              'section',
              { class: 'card' },
              h('h2', {}, name),
              dataTable(name, standingColumns([]), rows),
            ),
          )
        : empty(t('nobodyYet')),
    );
    drawWall();
  }

  await live.show(async () => {
    const { event, final } = live;
    const stages = final ? [final] : live.stages;
    const number = currentRound(stages);
    const playing = new Set(stages.map(({ round }) => round).filter(Boolean));
    const isShown = (/** @type {{ tournament: string }} */ { tournament }) =>
      stages.some(({ id }) => id === tournament);
    /** @type {[Standing[], ...Round[][]]} */
    const [rows, ...all] = await Promise.all([
      live.report(stages.length > 1 ? 'crosstable' : 'standings'),
      ...[...playing].map((each) => live.report(`rounds?round=${each}`)),
    ]);
    const rounds = all.flat().filter(isShown);
    const tables = rounds
      .filter((round) => round.number === number)
      .flatMap((round) => round.tables);
    const isOver = event.status === 'finished';
    const nameOf = (/** @type {string} */ id) =>
      live.groups.length ? live.nameOf(id) : t(isOver ? 'finalStandings' : 'tab.standings');
    panels = [...byStage(rows.filter(isShown))].flatMap(([id, own]) =>
      chunks(own, ROWS).map((part) => ({ name: nameOf(id), rows: part.map(shortened) })),
    );
    games = rounds.flatMap((round) =>
      round.tables
        .filter((table) => isOpen(table) && table.matches.length)
        .map((table) => ({
          id: /** @type {string} */ (table.matches.at(-1)),
          caption: [
            stages.length > 1 && live.nameOf(round.tournament),
            t('tableN', { n: table.number }),
          ]
            .filter(Boolean)
            .join(' · '),
        })),
    );
    title.textContent = live.title;
    const results = t('resultsOf', {
      done: formatNumber(tables.filter((table) => !isOpen(table)).length),
      all: formatNumber(tables.length),
    });
    status.textContent =
      isOver || !number
        ? t(isOver ? 'status.finished' : 'status.open')
        : `${t('roundOf', { n: number, of: stages[0].rounds })} · ${results}`;
    if (stalledStages(live).length) status.append(` · ${t('stalled')}`);
    draw();
  });

  /** @param {number} pages */
  const turnBy = (pages) => ((turn += pages), draw());
  every(TURN_MS, () => isPaused || turnBy(1), signal);
  signal.addEventListener('abort', () => boards.forEach(({ leave }) => leave.abort()));
  const pause = button(
    t('holdPage'),
    () => pause.setAttribute('aria-pressed', String((isPaused = !isPaused))),
    { class: 'small', 'aria-pressed': false },
  );
  root.classList.add('projector');
  fill(
    root,
    h(
      'header',
      { class: 'row between' },
      h('div', {}, h('h1', {}, title), status),
      h(
        'div',
        { class: 'row' },
        counter,
        button('←', () => turnBy(-1), { class: 'small', 'aria-label': t('previousPage') }),
        button('→', () => turnBy(1), { class: 'small', 'aria-label': t('nextPage') }),
        pause,
        document.fullscreenEnabled &&
          button(
            t('fullScreen'),
            () =>
              document.fullscreenElement
                ? document.exitFullscreen()
                : document.documentElement.requestFullscreen(),
            { class: 'small' },
          ),
      ),
    ),
    h('div', { class: 'hall' }, ranking, wall),
  );
}
