// A tournament in a frame: how far it has got, its standings, and some of the games in play.

import { h } from '../core/dom.js';
import { standingColumns } from '../tournaments/columns.js';
import {
  followHall,
  gameBoard,
  progressText,
  runningGames,
  shownStages,
} from '../tournaments/hall.js';
import { newSearch, searchResults } from '../tournaments/search.js';
import { t } from '../tournaments/strings.js';
import { stageName } from '../tournaments/words.js';
import { select } from '../ui/fields.js';
import { button } from '../ui/widgets.js';

/**
 * @typedef {object} State
 * @property {import('../tournaments/hall.js').Hall} hall
 * @property {string} [chosen] The id of a group.
 * @property {import('../tournaments/search.js').Search} search Only limits the rows drawn.
 * @property {number} boardsShown
 */

const BOARDS_AT_A_TIME = 6;

/** @param {State} state */
function stageOf({ hall, chosen }) {
  const stages = shownStages(hall.live);
  return stages.find(({ id }) => id === chosen) ?? stages[0];
}

/** @param {State} state */
function header(state) {
  const { hall } = state;
  /** @type {[string, string][]} */
  const groups = shownStages(hall.live).map((stage) => [stage.id, stageName(stage)]);
  const chosen = {
    value: stageOf(state).id,
    set: (/** @type {string} */ id) => (state.chosen = id),
  };
  return h(
    'header',
    { class: 'row between' },
    h('div', {}, h('h1', {}, hall.live.title), h('p', { class: 'muted' }, progressText(hall))),
    groups.length > 1 && select(groups, chosen, { 'aria-label': t('group') }),
  );
}

/** @param {State} state */
function boards(state) {
  const { hall, boardsShown } = state;
  const { id } = stageOf(state);
  const games = runningGames(hall).filter(({ tournament }) => tournament === id);
  return (
    games.length > 0 &&
    h(
      'div',
      { class: 'grid boards' },
      games.slice(0, boardsShown).map((game) => gameBoard(hall, game)),
      boardsShown < games.length &&
        button(t('showMore'), () => (state.boardsShown += BOARDS_AT_A_TIME)),
    )
  );
}

/** @param {State} state */
function view(state) {
  const { id } = stageOf(state);
  const rows = state.hall.standings.filter(({ tournament }) => tournament === id);
  const table = searchResults(state.search, t('tab.standings'), standingColumns([]), rows);
  return h(
    'div',
    { class: 'framed-event' },
    header(state),
    h(
      'div',
      { class: 'columns', tabindex: 0 },
      h('div', { class: 'stack tight' }, table),
      boards(state),
    ),
  );
}

/** @param {import('../core/types.js').Page} page */
export default async function embeddedTournament(page) {
  /** @type {State} */
  const state = {
    hall: await followHall(page),
    search: newSearch(),
    boardsShown: BOARDS_AT_A_TIME,
  };
  return { title: () => state.hall.live.title, view: () => view(state) };
}
