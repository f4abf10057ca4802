import { classes, h } from '../core/dom.js';
import { redraw } from '../core/redraw.js';
import { serverNow } from '../core/socket.js';
import { every } from '../core/timers.js';

const LOW_MS = 10_000;
const TICK_MS = 200;

/** @param {number} ms */
const wholeSeconds = (ms) => Math.ceil(Math.max(ms, 0) / 1000);

/** @param {string} deadline */
const msUntil = (deadline) => Date.parse(deadline) - serverNow();

/** @param {number} ms */
function digits(ms) {
  const total = wholeSeconds(ms);
  const [hours, minutes, seconds] = [
    Math.floor(total / 3600),
    Math.floor(total / 60) % 60,
    total % 60,
  ];
  const parts = hours ? [hours, minutes, seconds] : [minutes, seconds];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, '0')).join(':');
}

/**
 * A clock that runs down to a deadline, or stands at some milliseconds.
 * @param {string | number} time
 */
export function clockFace(time) {
  const isRunning = typeof time === 'string';
  const ms = isRunning ? msUntil(time) : time;
  return h(
    'span',
    {
      class: classes('clock', ms < LOW_MS && 'low'),
      role: 'timer',
      'data-deadline': isRunning && time,
    },
    digits(ms),
  );
}

/**
 * Redraws whenever a second has gone from one of a match's deadlines.
 * @param {import('./timeline.js').Timeline} timeline @param {AbortSignal} signal
 */
export function runClocks(timeline, signal) {
  let lastReading = '';
  function tick() {
    const { clock, move_limit, tournament } = timeline.live;
    const deadlines = [clock?.deadline, move_limit?.deadline, tournament?.no_show_at];
    const reading = deadlines.map((deadline) => deadline && wholeSeconds(msUntil(deadline))).join();
    if (reading !== lastReading) redraw();
    lastReading = reading;
  }
  every(TICK_MS, tick, signal);
}
