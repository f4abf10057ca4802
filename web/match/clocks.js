import { classes, h } from '../core/dom.js';
import { redraw } from '../core/redraw.js';
import { serverNow } from '../core/socket.js';
import { every } from '../core/timers.js';
import { UNIT_MS, durationName } from '../ui/durations.js';

const LOW_MS = 10_000;
const TICK_MS = 200;

/** @param {number} ms */
const wholeSeconds = (ms) => Math.ceil(Math.max(ms, 0) / 1000);

/** @param {string} deadline */
const msUntil = (deadline) => Date.parse(deadline) - serverNow();

/** @param {number} ms */
function digits(ms) {
  const total = wholeSeconds(ms);
  if (total * 1000 >= UNIT_MS.hours) return durationName(total * 1000, 2);
  return `${Math.floor(total / 60)}:${String(total % 60).padStart(2, '0')}`;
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

/** A seat's own clock, if it has one. @param {import('./timeline.js').Timeline} timeline @param {number} seat */
export function seatClock({ live, shown }, seat) {
  const isRunning = live.status === 'playing';
  // A clock goes on while its owner looks at a past position.
  const { clock } = isRunning ? live : shown;
  const time = isRunning && clock?.running === seat ? clock.deadline : clock?.remaining_ms?.[seat];
  return time != null && clockFace(time);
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
