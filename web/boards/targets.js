// The cells that Slimetrail's token may move to: buttons in play, and verdicts in an analysis.

import { classes, svg } from '../core/dom.js';
import { seatClass } from '../ui/names.js';
import { sideShape, tile } from './shapes.js';
import { t } from './strings.js';

/** @import { Verdict } from '../core/types.js' */
/** @import { Layout } from './shapes.js' */
/** @typedef {{ to: string, verdict?: Verdict, isSuggested?: boolean }} Target */

const VERDICT_SIGNS = { win: '✓', loss: '✕', draw: '=', unknown: '?' };
/** @type {Record<string, number[] | undefined>} */
const DIRECTIONS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/**
 * @param {Layout} layout
 * @param {Target} move
 * @param {number} seat
 * @param {(vertex: string) => unknown} [onpick]
 */
export function target(layout, { to, verdict, isSuggested }, seat, onpick) {
  const shared = {
    key: to,
    class: classes('target', seatClass(seat), verdict, isSuggested && 'suggested'),
    transform: layout.transform(to),
  };
  if (verdict) {
    return svg(
      'g',
      { ...shared, role: 'img', 'aria-label': `${to} ${t(verdict)}` },
      tile(layout.type),
      svg('circle', { class: 'verdict', r: 22 }),
      svg('text', {}, VERDICT_SIGNS[verdict]),
    );
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) onpick?.(to);
  }
  return svg(
    'g',
    {
      ...shared,
      role: 'button',
      tabindex: 0,
      'aria-label': t('moveTo', { to }),
      'data-to': to,
      onclick: () => onpick?.(to),
      onkeydown,
    },
    tile(layout.type),
    sideShape(seat, 11, 'hint'),
  );
}

/**
 * Takes the focus to the nearest move in an arrow key's direction.
 * @param {KeyboardEvent} event on the board @param {Layout} layout @param {string} token
 */
export function steer(event, { at }, token) {
  const direction = DIRECTIONS[event.key];
  const board = /** @type {Element} */ (event.currentTarget);
  const buttons = /** @type {SVGElement[]} */ ([...board.querySelectorAll('[data-to]')]);
  if (!direction || !buttons.length || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [x, y] = at(buttons.find((each) => each === event.target)?.dataset.to ?? token);
  const ahead = buttons.flatMap((button) => {
    const [toX, toY] = at(button.dataset.to ?? '');
    const along = (toX - x) * direction[0] + (toY - y) * direction[1];
    // The distance, weighted against moves that lie off to one side.
    return along > 0 ? [{ button, cost: Math.hypot(toX - x, toY - y) ** 3 / along ** 2 }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.button.focus();
}
