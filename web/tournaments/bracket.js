// A knockout's rounds side by side, each table level with the two that feed it.

import { api } from '../core/api.js';
import { classes, h } from '../core/dom.js';
import { empty } from '../ui/widgets.js';
import { isOpen, leaderOf, pairingsOf, pointsIn } from './event/progress.js';
import { t } from './strings.js';
import { person } from './widgets.js';
import { formatPoints } from './words.js';

/** @import { Round, Table } from '../core/api-types.js' */
/** @import { LiveEvent } from './event/live.js' */
/** A pairing, or a bye. @typedef {{ entrants: string[], games: Table[] }} Box */

/** Larger rounds are left to the list of tables. */
const MOST_BOXES = 64;

/** @param {Round} round */
const isSmall = ({ tables, byes }) => pairingsOf(tables).length + byes.length <= MOST_BOXES;

/** @param {Round} round @returns {Box[]} */
const boxesOf = ({ tables, byes }) => [
  ...byes.map((id) => ({ entrants: [id], games: [] })),
  ...pairingsOf(tables).map((games) => ({ entrants: games[0].entrants, games })),
];

/** Each round's boxes, ordered by where their entrants sit in the next. @param {Round[]} rounds */
function columnsOf(rounds) {
  /** @type {Box[][]} */
  const columns = [];
  for (const round of [...rounds].reverse()) {
    const next = columns[0]?.flatMap(({ entrants }) => entrants) ?? [];
    /** @param {Box} box */
    const place = ({ entrants }) => Math.max(...entrants.map((id) => next.indexOf(id)));
    columns.unshift(boxesOf(round).sort((a, b) => place(a) - place(b)));
  }
  return columns;
}

/** @param {LiveEvent} live @param {string} stage the id of the event or of its final */
export async function readBracket(live, stage) {
  /** @type {Round[]} */
  const rounds = (await api.get(`/tournaments/${stage}/rounds`)).items;
  await live.entrants.learn(
    rounds
      .filter(isSmall)
      .flatMap(boxesOf)
      .flatMap(({ entrants }) => entrants),
  );
  return rounds;
}

/** An entrant's points in each game. @param {Table[]} games @param {string} id */
const gameScores = (games, id) =>
  h(
    'span',
    { class: 'game-scores' },
    games.map((game) => h('span', {}, game.result ? formatPoints(pointsIn([game], id)) : '·')),
  );

/** @param {LiveEvent} live @param {Box} box */
function boxView(live, { entrants, games }) {
  const winner = games.length > 0 && !games.some(isOpen) && leaderOf(games);
  const tick = h('span', { class: 'tick', role: 'img', 'aria-label': t('outcome.win') }, '✓');
  const sides = entrants.map((id) => {
    const hasWon = id === winner;
    return h(
      'div',
      { class: classes('side', hasWon && 'won') },
      person(live.entrants.get(id)),
      hasWon && tick,
      games.length > 1 && gameScores(games, id),
    );
  });
  return h(
    'li',
    {},
    sides,
    entrants.length === 1 && h('small', { class: 'side' }, t('outcome.allocated_bye')),
  );
}

/** @param {LiveEvent} live @param {Round[]} all */
export function bracket(live, all) {
  const rounds = all.filter(isSmall);
  if (!rounds.length) {
    return empty(all.length ? t('bracketLater', { n: MOST_BOXES }) : t('notPaired'));
  }
  const columns = columnsOf(rounds).map((boxes, index) =>
    h(
      'section',
      {},
      h('h2', {}, t('roundN', { n: rounds[index].number })),
      h(
        'ol',
        {},
        boxes.map((box) => boxView(live, box)),
      ),
    ),
  );
  return h(
    'div',
    { class: 'scroll bracket', tabindex: 0, role: 'group', 'aria-label': t('view.bracket') },
    columns,
  );
}
