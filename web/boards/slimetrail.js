// Draws any Slimetrail board.

import { classes, svg } from '../core/dom.js';
import { seatClass } from '../ui/names.js';
import { layOut, sideShape, tile, vertexName } from './shapes.js';
import { t } from './strings.js';
import { steer, target } from './targets.js';

/** @import { Geometry, SlimetrailRules, SlimetrailState } from '../core/types.js' */
/** @import { Layout } from './shapes.js' */
/** @typedef {Pick<SlimetrailRules, 'board' | 'goals' | 'slime'>} Rules */

/**
 * @typedef {object} Options
 * @property {boolean} [isSmall] A small board has no lettering.
 * @property {number} [seat] The side whose `moves` they are.
 * @property {import('./targets.js').Target[]} [moves]
 * @property {string} [pending] Where a move that is not yet confirmed goes.
 * @property {(vertex: string) => unknown} [onpick]
 */

/**
 * A graph names every vertex, and a grid its first rank and file.
 * @param {Layout} layout
 * @param {string} name
 */
function lettering(layout, name) {
  const { type, transform } = layout;
  /** @param {number} x @param {number} y @param {string} text */
  const label = (x, y, text) =>
    svg('text', { class: 'coordinate', transform: transform(name), x, y }, text);
  if (type === 'graph') return vertexName(layout, name);
  const [file, rank] = [name[0], name.slice(1)];
  return [
    rank === '1' && label(type === 'hex' ? 14 : 0, 70, file),
    file === 'a' && label(-68, 0, rank),
  ];
}

/**
 * @param {Layout} layout
 * @param {Rules} rules
 * @param {SlimetrailState} state
 * @param {Options} options
 */
function trail({ at, transform }, rules, state, { isSmall, pending }) {
  const visited = state.slime.slice(rules.slime.length);
  return svg(
    'g',
    { class: 'trail', 'aria-hidden': true },
    svg('polyline', { points: [...visited, state.token].map(at).join(' ') }),
    pending !== undefined &&
      svg('path', { class: 'pending', d: `M${at(state.token)}L${at(pending)}` }),
    rules.slime.map((name) =>
      svg('path', { class: 'blocked', transform: transform(name), d: 'M-15-15 15 15M15-15-15 15' }),
    ),
    visited.map((name, step) =>
      svg(
        'g',
        { transform: transform(name) },
        svg('circle', { r: isSmall ? 15 : 21 }),
        // A swap is the second move.
        !isSmall && step > 0 && svg('text', {}, state.swapped && step > 1 ? step + 1 : step),
      ),
    ),
  );
}

/** Placed by a style, so that it slides. @param {number[]} point */
const token = ([x, y]) =>
  svg(
    'g',
    { class: 'token', style: { transform: `translate(${x}px, ${y}px)` } },
    svg('circle', { r: 27 }),
    svg('circle', { r: 16 }),
  );

/** @param {Rules} rules @param {SlimetrailState} state */
function describe(rules, state) {
  const [blue, red] = rules.goals.map((goals) => goals.join(', '));
  return t('board', { token: state.token, blue, red, slime: state.slime.join(', ') || t('none') });
}

/**
 * @param {Rules} rules
 * @param {Geometry} geometry
 * @param {SlimetrailState} state
 * @param {Options} [options]
 */
export function slimetrailBoard(rules, geometry, state, options = {}) {
  const { isSmall, seat = 0, moves = [], onpick } = options;
  const layout = layOut(rules.board.type, geometry, isSmall);
  const names = geometry.vertices.map(({ name }) => name);
  const slimed = new Set(state.slime);

  /** @param {string} name */
  function cell(name) {
    const owner = rules.goals.findIndex((goals) => goals.includes(name));
    const isGoal = owner >= 0;
    return svg(
      'g',
      {
        key: name,
        class: classes('cell', isGoal && `goal ${seatClass(owner)}`, slimed.has(name) && 'slimed'),
        transform: layout.transform(name),
        'data-cell': onpick && name,
        onclick: onpick && (() => onpick(name)),
      },
      tile(layout.type),
      isGoal && sideShape(owner, 33, 'emblem'),
    );
  }

  return svg(
    'svg',
    {
      class: classes('slimetrail-board', layout.type === 'graph' && !isSmall && 'named'),
      viewBox: layout.viewBox,
      style: { '--columns': layout.columns, '--rows': layout.rows },
      role: onpick ? 'group' : 'img',
      'aria-label': describe(rules, state),
      tabindex: onpick && -1,
      onkeydown: (event) => steer(event, layout, state.token),
    },
    geometry.edges.map(([a, b]) =>
      svg('path', { class: 'link', d: `M${layout.at(a)}L${layout.at(b)}` }),
    ),
    names.map(cell),
    trail(layout, rules, state, options),
    !isSmall &&
      svg(
        'g',
        { 'aria-hidden': true },
        names.map((name) => lettering(layout, name)),
      ),
    names.includes(state.token) && token(layout.at(state.token)),
    moves.map((move) => target(layout, move, seat, onpick)),
  );
}
