// Draws any Slimetrail board. Blue's goals are circles and Red's are diamonds.

import { classes, fill, svg } from '../core/dom.js';
import { seatClass } from '../ui/names.js';
import { t } from './strings.js';

/** @import { Geometry, SlimetrailRules, SlimetrailState, Verdict } from '../core/types.js' */

const UNIT = 100;
const VERDICT_SIGNS = { win: '✓', loss: '✕', draw: '=', unknown: '?' };
/** @type {Record<string, number[] | undefined>} */
const DIRECTIONS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const HEXAGON = [0, 1, 2, 3, 4, 5].map((corner) => [54 * Math.sin((corner * Math.PI) / 3), 54 * Math.cos((corner * Math.PI) / 3)]).join(' ');

/** @param {string} type */
function tile(type) {
  if (type === 'graph') return svg('circle', { class: 'tile', r: 44 });
  if (type === 'hex') return svg('polygon', { class: 'tile', points: HEXAGON });
  return svg('rect', { class: 'tile', x: -47, y: -47, width: 94, height: 94, rx: 13 });
}

/** @param {number} seat @param {number} size @param {string} role */
const sideShape = (seat, size, role) =>
  seat === 0
    ? svg('circle', { class: role, r: size })
    : svg('rect', { class: role, x: -0.87 * size, y: -0.87 * size, width: 1.74 * size, height: 1.74 * size, rx: size / 6, transform: 'rotate(45)' });

/**
 * @param {Pick<SlimetrailRules, 'board' | 'goals' | 'slime'>} rules @param {Geometry} geometry
 * @param {{ onpick?: (vertex: string) => unknown, isSmall?: boolean }} [options] a small board has no lettering
 */
export function slimetrailBoard(rules, geometry, { onpick, isSmall = false } = {}) {
  const { type } = rules.board;
  const points = new Map(geometry.vertices.map(({ name, x, y }) => [name, [x * UNIT, -y * UNIT]]));
  /** @param {string} name */
  const at = (name) => points.get(name) ?? [0, 0];
  /** @param {string} name */
  const place = (name) => `translate(${at(name)})`;
  /** @param {string} name @param {number} dx @param {number} dy @param {string} text */
  const label = (name, dx, dy, text) => svg('text', { class: 'coordinate', transform: place(name), x: dx, y: dy }, text);
  /** @param {string} name */
  function lettering(name) {
    if (type === 'graph') return [label(name, 0, 62, name)];
    return [name.slice(1) === '1' && label(name, type === 'hex' ? 14 : 0, 70, name[0]), name[0] === 'a' && label(name, -68, 0, name.slice(1))];
  }

  const cells = new Map([...points.keys()].map((name) => {
    const owner = rules.goals.findIndex((goals) => goals.includes(name));
    const attributes = { class: classes('cell', owner >= 0 && `goal ${seatClass(owner)}`), transform: place(name), 'data-cell': name };
    return [name, svg('g', { ...attributes, onclick: onpick && (() => onpick(name)) }, tile(type), owner >= 0 && sideShape(owner, 33, 'emblem'))];
  }));
  const trail = svg('g', { class: 'trail', 'aria-hidden': true });
  const targets = svg('g');
  let tokenAt = '';
  const token = svg('g', { class: 'token' }, svg('circle', { r: 27 }), svg('circle', { r: 16 }));

  const [xs, ys] = [0, 1].map((axis) => [...points.values()].map((point) => point[axis]));
  const margin = isSmall ? 56 : 86;
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - 56];
  const box = [left, top, Math.max(...xs) + (type === 'graph' ? margin : 56) - left, Math.max(...ys) + margin - top];
  const [columns, rows] = [box[2] / UNIT, box[3] / UNIT];
  const element = svg('svg', { class: 'slimetrail-board', viewBox: box.join(' '), style: { '--columns': columns, '--rows': rows }, role: onpick ? 'group' : 'img', tabindex: onpick && -1, onkeydown: steer },
    geometry.edges.map(([a, b]) => svg('path', { class: 'link', d: `M${at(a)}L${at(b)}` })),
    [...cells.values()],
    !isSmall && svg('g', { 'aria-hidden': true }, [...points.keys()].map(lettering)),
    trail, token, targets);

  /** Takes the focus to the nearest legal move in an arrow's direction. @param {KeyboardEvent} event */
  function steer(event) {
    const direction = DIRECTIONS[event.key];
    const buttons = [...targets.querySelectorAll('[role="button"]')].filter((each) => each instanceof SVGElement);
    if (!direction || !buttons.length || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [x, y] = at(buttons.find((each) => each === event.target)?.dataset.key ?? tokenAt);
    const ahead = buttons.flatMap((button) => {
      const [toX, toY] = at(button.dataset.key ?? '');
      const along = (toX - x) * direction[0] + (toY - y) * direction[1];
      return along > 0 ? [{ button, cost: Math.hypot(toX - x, toY - y) ** 3 / along ** 2 }] : [];
    });
    ahead.sort((a, b) => a.cost - b.cost)[0]?.button.focus();
  }

  /** @param {string} name @param {number} seat @param {Verdict} [verdict] */
  function target(name, seat, verdict) {
    const description = verdict ? `${name} ${t(verdict)}` : t('moveTo', { to: name });
    const control = !verdict && {
      role: 'button',
      tabindex: 0,
      'data-key': name,
      onclick: () => onpick?.(name),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        if (!event.repeat) onpick?.(name);
      },
    };
    return svg('g', { class: classes('target', seatClass(seat), verdict), transform: place(name), role: 'img', 'aria-label': description, ...control },
      tile(type),
      verdict ? [svg('circle', { class: 'verdict', r: 22 }), svg('text', {}, VERDICT_SIGNS[verdict])] : sideShape(seat, 11, 'hint'));
  }

  /**
   * @param {SlimetrailState} state
   * @param {{ seat?: number, moves?: { to: string, verdict?: Verdict }[], pending?: string }} [marks]
   *   `seat`'s moves are buttons, unless they have a verdict
   */
  function draw(state, { seat = 0, moves = [], pending } = {}) {
    const slimed = new Set(state.slime);
    cells.forEach((cell, name) => cell.classList.toggle('slimed', slimed.has(name)));
    const visited = state.slime.slice(rules.slime.length);
    fill(trail,
      svg('polyline', { points: [...visited, state.token].map(at).join(' ') }),
      pending !== undefined && svg('path', { class: 'pending', d: `M${at(state.token)}L${at(pending)}` }),
      rules.slime.map((name) => svg('path', { class: 'blocked', transform: place(name), d: 'M-15-15 15 15M15-15-15 15' })),
      visited.map((name, move) => svg('g', { transform: place(name) }, svg('circle', { r: isSmall ? 15 : 21 }), !isSmall && move > 0 && svg('text', {}, move))));
    tokenAt = state.token;
    const [x, y] = at(tokenAt);
    token.style.transform = `translate(${x}px, ${y}px)`;
    fill(targets, moves.map(({ to, verdict }) => target(to, seat, verdict)));
    const [blue, red] = rules.goals.map((goals) => goals.join(', '));
    element.setAttribute('aria-label', t('board', { token: state.token, blue, red, slime: state.slime.join(', ') || t('none') }));
  }

  /** How far across the board a vertex lies, from 0 to 1. @param {string} name */
  const across = (name) => (at(name)[0] - left) / box[2];

  return { element, draw, columns, across };
}
