// A Graphomic position in words: the paths that won, and the moves that would.

import { entityName, signed } from '../../boards/entities.js';
import { h } from '../../core/dom.js';
import { formatList } from '../../core/i18n.js';
import { describeMove, inGraph } from '../describe.js';
import { t } from './strings.js';

/** @import { GraphomicMatch, Witness } from '../../core/types.js' */

const MOST_WINNING_MOVES = 5;

/** @param {GraphomicMatch} match @param {number[]} entities */
const names = (match, entities) =>
  entities.map((entity) => entityName(match.state.entities, entity));

/** @param {GraphomicMatch} match @param {Witness} witness */
function describeWitness(match, { graph, path, cycle, sum }) {
  const values = { path: names(match, path).join(' → '), sum: signed(sum) };
  const text = cycle
    ? t('witnessCycle', {
        ...values,
        times: cycle.times,
        cycle: names(match, cycle.entities).join(' → '),
      })
    : t('witness', values);
  return inGraph(match, text, graph);
}

/** @param {GraphomicMatch} match */
export const witnessList = (match) =>
  Boolean(match.state.witnesses?.length) &&
  h(
    'section',
    { class: 'notice witnesses' },
    h('h3', {}, t('witnesses')),
    h(
      'ul',
      {},
      match.state.witnesses?.map((witness) => h('li', {}, describeWitness(match, witness))),
    ),
  );

/**
 * @param {GraphomicMatch} match
 * @param {import('../../core/api-types.js').GraphomicAnalysis} analysis
 */
export function judgement(match, { complete, winning_moves: moves }) {
  if (!moves.length) return t(complete ? 'noWinningMove' : 'noneFound');
  return [
    moves.slice(0, MOST_WINNING_MOVES).map(({ move, seats, winners }) =>
      h(
        'p',
        {},
        t('winningMove', {
          seats: names(match, seats).join(', '),
          move: describeMove(match, move),
          winners: formatList(names(match, winners)) || '–',
        }),
      ),
    ),
    moves.length > MOST_WINNING_MOVES &&
      h('p', {}, t('andMore', { n: moves.length - MOST_WINNING_MOVES })),
  ];
}
