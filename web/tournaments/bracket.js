// A knockout's rounds side by side, each table level with the two that feed it.

import { api } from '../core/api.js';
import { classes, h } from '../core/dom.js';
import { empty } from '../ui/widgets.js';
import { person } from './parts.js';
import { t } from './strings.js';

/** @import { LiveEvent } from './live.js' */
/** @import { Round } from './types.js' */
/** @typedef {{ entrants: string[], winners: string[] }} Tie a table, or a bye */

/** Larger rounds are left to the list of tables. */
const MOST_TIES = 64;

/** @param {Round} round @returns {Tie[]} */
const tiesOf = ({ tables, byes }) => [
  ...byes.map((id) => ({ entrants: [id], winners: [] })),
  ...tables.map(({ entrants, result, undecided }) => ({
    entrants,
    winners: undecided ? [] : (result?.winners.map((seat) => entrants[seat]) ?? []),
  })),
];

/** Orders a round's ties by where their entrants sit in the next. @param {Tie[]} ties @param {Tie[]} next */
function feeding(ties, next) {
  const places = next.flatMap(({ entrants }) => entrants);
  /** @param {Tie} tie */
  const place = ({ entrants }) => Math.max(...entrants.map((id) => places.indexOf(id)));
  return ties.toSorted((a, b) => place(a) - place(b));
}

/** @param {LiveEvent} live @param {string} stage the id of the event or of its final */
export async function bracket(live, stage) {
  /** @type {Round[]} */
  const all = (await api.get(`/tournaments/${stage}/rounds`)).items;
  const rounds = all.filter(({ tables, byes }) => tables.length + byes.length <= MOST_TIES);
  if (!rounds.length)
    return empty(all.length ? t('bracketLater', { n: MOST_TIES }) : t('notPaired'));
  const columns = rounds
    .map(tiesOf)
    .reduceRight(
      (later, ties) => [later.length ? feeding(ties, later[0]) : ties, ...later],
      /** @type {Tie[][]} */ ([]),
    );
  const known = await live.entrants(columns[0].flatMap(({ entrants }) => entrants));

  /** @param {Tie} tie */
  const box = ({ entrants, winners }) =>
    h(
      'li',
      {},
      entrants.map((id) =>
        h(
          'div',
          { class: classes('side', winners.includes(id) && 'won') },
          person(known.get(id)),
          winners.includes(id) &&
            h('span', { class: 'tick', role: 'img', 'aria-label': t('outcome.win') }, '✓'),
        ),
      ),
      entrants.length === 1 && h('small', { class: 'side' }, t('outcome.allocated_bye')),
    );
  return h(
    'div',
    {
      class: 'scroll bracket',
      tabindex: 0,
      role: 'group',
      'aria-label': t('view.bracket'),
      'data-key': 'bracket',
    },
    columns.map((ties, index) =>
      h(
        'section',
        {},
        h('h2', {}, t('roundN', { n: rounds[index].number })),
        h('ol', {}, ties.map(box)),
      ),
    ),
  );
}
