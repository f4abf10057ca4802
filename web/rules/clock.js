// The clock of the rules form: what is typed, what that means, and its fields.

import { h } from '../core/dom.js';
import { UNIT_MS } from '../ui/durations.js';
import { bind, check, segmented } from '../ui/fields.js';
import { t } from './strings.js';
import { msIn, timeField, typedTime } from './time-field.js';

/** @import { TimeControl } from '../core/types.js' */
/** @typedef {ReturnType<typeof typedClock>} TypedClock */

const LEAST_MS = { initial: 1000, increment: 0, move: 100, phase: 1000 };

export const typedClock = () => ({
  isOn: false,
  isFixed: false,
  isPerMove: false,
  initial: typedTime(5 * UNIT_MS.minutes),
  increment: typedTime(3 * UNIT_MS.seconds),
  move: typedTime(30 * UNIT_MS.seconds),
  phase: typedTime(UNIT_MS.minutes),
});

/** @param {TypedClock} typed @param {boolean} hasPhases @returns {TimeControl | undefined} */
export function readClock(typed, hasPhases) {
  if (!typed.isOn) return undefined;
  if (hasPhases) return { phase_ms: msIn(typed.phase), ...(typed.isFixed && { fixed: true }) };
  return typed.isPerMove
    ? { move_ms: msIn(typed.move) }
    : { initial_ms: msIn(typed.initial), increment_ms: msIn(typed.increment) };
}

/** @param {TypedClock} typed @param {boolean} hasPhases */
export function clockFields(typed, hasPhases) {
  /** @param {keyof typeof LEAST_MS} name */
  const time = (name) => timeField(t(`time.${name}`), bind(typed, name), LEAST_MS[name]);
  /** @type {[boolean, string][]} */
  const kinds = [
    [false, t('clock.game')],
    [true, t('clock.move')],
  ];
  const turnTimes = typed.isPerMove ? [time('move')] : [time('initial'), time('increment')];
  return [
    check(t('clock'), bind(typed, 'isOn')),
    typed.isOn && [
      !hasPhases && segmented(t('clockKind'), kinds, bind(typed, 'isPerMove')),
      h('div', { class: 'grid' }, hasPhases ? time('phase') : turnTimes),
      !hasPhases && typed.isPerMove && h('small', {}, t('perMoveHint')),
      hasPhases && check(t('fixed'), bind(typed, 'isFixed'), t('fixedHint')),
    ],
  ];
}
