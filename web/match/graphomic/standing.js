// Where each player of a Graphomic match stands.

import { entityMark } from '../../boards/entities.js';
import { h } from '../../core/dom.js';
import { formatNumber } from '../../core/i18n.js';
import { t as rulesText } from '../../rules/strings.js';
import { positivePaths } from './reach.js';
import { t } from './strings.js';

/** @import { Child } from '../../core/dom-types.js' */
/** @import { GraphomicMatch } from '../../core/types.js' */

/**
 * Every seat needs them at each redraw, and a position never changes.
 * @type {WeakMap<number[][][], boolean[][][]>}
 */
const knownPaths = new WeakMap();

/** @param {GraphomicMatch} match @param {number} seat */
export const rivalsOf = ({ state: { players } }, seat) =>
  [...players.keys()].filter((other) => other !== seat && !players[other].resigned);

/** The rivals to whom a seat has a positive path. @param {GraphomicMatch} match @param {number} seat */
export function reachedBy(match, seat) {
  const { graphs } = match.state;
  const paths = knownPaths.get(graphs) ?? graphs.map(positivePaths);
  knownPaths.set(graphs, paths);
  return rivalsOf(match, seat).filter((other) => paths.some((graph) => graph[seat][other]));
}

/** @param {GraphomicMatch} match @param {number} seat */
export function movesLeft({ rules, state, to_move }, seat) {
  const { passed, moves_allowed, moves_used } = state.players[seat];
  // In seat order, a bonus does not bring back a turn that has gone by.
  const isOver = passed || (rules.order === 'seats' && seat < to_move[0]);
  return isOver ? 0 : Math.max(moves_allowed - moves_used, 0);
}

/** @param {GraphomicMatch} match */
export const hasScores = ({ rules, state }) =>
  Boolean(rules.points || rules.shop || rules.adventurer || state.points.some(Boolean));

/** A seat's points, or the rivals that it reaches where that wins. @param {GraphomicMatch} match @param {number} seat */
export function scoreOf(match, seat) {
  const n = match.state.points[seat];
  const points = formatNumber(n);
  if (match.rules.points) return points;
  const reach = `${reachedBy(match, seat).length}/${rivalsOf(match, seat).length}`;
  return hasScores(match) ? `${reach} · ${t('score', { points, n })}` : reach;
}

/** @param {string} name @param {Child[]} value */
const fact = (name, ...value) => h('div', {}, h('dt', {}, name), h('dd', {}, value));

/** @param {GraphomicMatch} match @param {number} seat */
export function seatDetail(match, seat) {
  const { rules, state, status } = match;
  const { resigned, passed, bonuses } = state.players[seat];
  if (status === 'open') return null;
  if (resigned) return h('small', {}, t('resigned'));
  const reached = reachedBy(match, seat).map((other) => entityMark(state.entities, other));
  const adventurer = state.adventurers?.[seat];
  return [
    h(
      'dl',
      { class: 'facts' },
      hasScores(match) &&
        fact(
          t('points'),
          formatNumber(state.points[seat]),
          rules.points && h('small', {}, `/${formatNumber(rules.points.target)}`),
        ),
      status === 'playing' && fact(t('movesLeft'), passed ? t('passed') : movesLeft(match, seat)),
      (!rules.points || rules.items) && fact(t('reaches'), reached.length ? reached : t('nobody')),
      adventurer &&
        fact(
          t('adventurer'),
          entityMark(state.entities, adventurer.at),
          t('gold', { gold: formatNumber(adventurer.gold) }),
        ),
    ),
    bonuses.length > 0 &&
      h(
        'p',
        { class: 'row bonuses' },
        bonuses.map((bonus) => h('span', { class: 'badge good' }, `+1 ${rulesText(bonus)}`)),
      ),
  ];
}
