// What the puzzles and the lesson share: a board with its words and buttons, all on one screen.

import { classes, h } from '../core/dom.js';
import { redraw } from '../core/redraw.js';

/** @import { Child } from '../core/dom-types.js' */
/** @typedef {{ text: string, lead?: string, tone?: 'good' | 'bad', spoken?: string }} Message */

const MOVE_MS = 750;
export const MAIN_ACTION = 'main-action';

/** Moves that appear on the board one at a time. */
export class Playback {
  /** @type {string[]} */
  line = [];
  #shown = 0;
  #timer = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  get visible() {
    return this.line.slice(0, this.#shown);
  }

  get isRunning() {
    return this.#shown < this.line.length;
  }

  /** @param {string[]} line @param {number} [atOnce] how many of its moves need no waiting for */
  show(line, atOnce = line.length) {
    clearTimeout(this.#timer);
    // The trail is numbered, so the order can be read without watching it.
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.line = line;
    this.#shown = isStill ? line.length : atOnce;
    if (this.isRunning) this.#timer = setTimeout(() => this.show(line, atOnce + 1), MOVE_MS);
    redraw();
  }
}

/** @param {{ heading: Child, message: Message, board: Child, actions: Child, more?: Child }} parts */
export const stage = ({ heading, message: { lead, text, tone, spoken }, board, actions, more }) =>
  h(
    'div',
    { class: 'stage' },
    h('div', { class: 'row between stage-heading' }, heading),
    h(
      'p',
      { class: classes('stage-message', tone), role: 'status' },
      lead && h('strong', {}, lead, ' '),
      text,
      spoken && h('span', { class: 'sr-only' }, ' ', spoken),
    ),
    h('div', { class: 'stage-board' }, board),
    h('div', { class: 'stage-actions', tabindex: -1 }, actions),
    more && h('div', { class: 'stack stage-more' }, more),
  );

/** Gives the keyboard to the board, whose arrow keys then find the moves. */
export async function focusBoard() {
  await redraw();
  /** @type {SVGElement | null} */
  const board = document.querySelector('.stage-board svg');
  board?.focus({ preventScroll: true });
}
