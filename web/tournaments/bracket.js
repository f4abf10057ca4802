// A knockout's rounds side by side, each table level with the two that feed it.

import { api } from '../core/api.js';
import { classes, h } from '../core/dom.js';
import { empty } from '../ui/widgets.js';
import { t } from './strings.js';
import { person } from './widgets.js';

/** @import { Round } from '../core/api-types.js' */
/** @import { LiveEvent } from './event/live.js' */
/** A table, or a bye. @typedef {{ entrants: string[], winners: string[] }} Box */

/** Larger rounds are left to the list of tables. */
const MOST_BOXES = 64;

/** @param {Round} round */
const isSmall = ({ tables, byes }) => tables.length + byes.length <= MOST_BOXES;

/** @param {Round} round @returns {Box[]} */
const boxesOf = ({ tables, byes }) => [
  ...byes.map((id) => ({ entrants: [id], winners: [] })),
  ...tables.map(({ entrants, result, undecided }) => ({
    entrants,
    winners: result && !undecided ? result.winners.map((seat) => entrants[seat]) : [],
  })),
];

/** Each round's boxes, ordered by where their entrants sit in the next. @param {Round[]} rounds */
function columnsOf(rounds) {
  /** @type {Box[][]} */
  const columns = [];
  for (const round of rounds.toReversed()) {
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

/** @param {LiveEvent} live @param {Box} box */
function boxView(live, { entrants, winners }) {
  const tick = h('span', { class: 'tick', role: 'img', 'aria-label': t('outcome.win') }, '✓');
  const sides = entrants.map((id) => {
    const hasWon = winners.includes(id);
    return h(
      'div',
      { class: classes('side', hasWon && 'won') },
      person(live.entrants.get(id)),
      hasWon && tick,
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
