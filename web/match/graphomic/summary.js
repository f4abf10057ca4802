// A Graphomic position in words: each player's standing, the rules in force, and the paths that
// won.

import { entityName, signed } from '../../boards/entities.js';
import { h } from '../../core/dom.js';
import { formatList, formatNumber } from '../../core/i18n.js';
import { OPTIONAL_RULES, isOn } from '../../rules/optional.js';
import { t as rulesText } from '../../rules/strings.js';
import { describeMove, inGraph } from '../describe.js';
import { t } from '../strings.js';
import { positivePaths } from './reach.js';

/** @import { GraphomicMatch, Witness } from '../../core/types.js' */

const MOST_WINNING_MOVES = 5;

/** @param {GraphomicMatch} match @param {number[]} entities */
const names = (match, entities) =>
  entities.map((entity) => entityName(match.state.entities, entity));

/**
 * Every seat needs them at each redraw, and a position never changes.
 * @type {WeakMap<GraphomicMatch['state'], boolean[][][]>}
 */
const knownPaths = new WeakMap();

/** @param {GraphomicMatch} match @param {number} seat */
export function seatDetail(match, seat) {
  const { rules, state } = match;
  const player = state.players[seat];
  if (player.resigned) return t('resigned');
  const paths = knownPaths.get(state) ?? state.graphs.map(positivePaths);
  knownPaths.set(state, paths);
  const reached = [...state.players.keys()].filter(
    (other) => other !== seat && paths.some((graph) => graph[seat][other]),
  );
  const left = player.moves_allowed - player.moves_used;
  // In seat order, a bonus does not bring back a turn that has gone by.
  const canAct = left > 0 && (rules.order === 'free' || seat >= match.to_move[0]);
  const score = {
    points: formatNumber(state.points[seat]),
    n: state.points[seat],
    target: formatNumber(rules.points?.target ?? 0),
  };
  const adventurer = state.adventurers?.[seat];
  return [
    match.status === 'playing' &&
      (player.passed ? t('passed') : canAct ? t('movesLeft', { n: left }) : t('done')),
    rules.points ? t('scoreOf', score) : (rules.shop || rules.adventurer) && t('score', score),
    reached.length
      ? t('reaches', { names: formatList(names(match, reached)) })
      : match.status !== 'open' && t('reachesNobody'),
    adventurer &&
      t('adventurerAt', { at: entityName(state.entities, adventurer.at), gold: adventurer.gold }),
    ...player.bonuses.map((bonus) => rulesText.maybe(bonus)),
  ]
    .filter(Boolean)
    .join(' · ');
}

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

/** @param {GraphomicMatch} match */
export const rulesInForce = ({ rules }) => [
  [rulesText('order'), rulesText(`order.${rules.order}`)],
  ...OPTIONAL_RULES.filter((rule) => isOn(rules, rule)).map((rule) => [
    rulesText(rule),
    rulesText(`${rule}.hint`),
  ]),
  ...(rules.points ? [[rulesText('firing'), rulesText(`firing.${rules.points.firing}`)]] : []),
  ...(rules.anti_cycle ? [[rulesText('law'), rulesText(`law.${rules.anti_cycle}`)]] : []),
];
