// A length of time as it is typed: an amount and its unit.

import { h } from '../core/dom.js';
import { UNITS, UNIT_MS, durationName } from '../ui/durations.js';
import { select } from '../ui/fields.js';
import { textField } from './inputs.js';
import { numberIn } from './reading.js';
import { t } from './strings.js';

/** @typedef {{ amount: string, unit: import('../ui/durations.js').Unit }} TypedTime */

const MOST_MS = 30 * UNIT_MS.days;

/** In the largest unit that leaves no fraction. @param {number} ms @returns {TypedTime} */
export function typedTime(ms) {
  const unit = ms ? (UNITS.find((each) => ms % UNIT_MS[each] === 0) ?? 'seconds') : 'minutes';
  return { amount: String(ms / UNIT_MS[unit]), unit };
}

/** A comma is a decimal point, unless it could be marking thousands. @param {string} amount */
const withPoint = (amount) => amount.replace(/,(?!\d{3}\s*$)/, '.');

/** @param {TypedTime} typed @returns {number} NaN if the amount is no number */
export const msIn = ({ amount, unit }) => Math.round(numberIn(withPoint(amount)) * UNIT_MS[unit]);

/**
 * Its form cannot be sent while the time is out of range.
 * @param {string} label @param {import('../ui/fields.js').Binding<TypedTime>} binding
 * @param {number} leastMs @param {string} [hint]
 */
export function timeField(label, { value, set }, leastMs, hint) {
  const isInRange = msIn(value) >= leastMs && msIn(value) <= MOST_MS;
  const range = { min: durationName(leastMs), max: durationName(MOST_MS) };
  return h(
    'div',
    { key: label, class: 'time-field' },
    // A number field drops a comma unless the browser's own language has one, making 15 of 1,5.
    textField(
      label,
      { value: value.amount, set: (amount) => set({ ...value, amount }) },
      { mistake: isInRange ? undefined : t('badTime', range) },
      { inputmode: 'decimal', autocomplete: 'off' },
      hint,
    ),
    select(
      [...UNITS].reverse().map((unit) => [unit, t(`unit.${unit}`)]),
      { value: value.unit, set: (unit) => set({ ...value, unit }) },
      { 'aria-label': t('unitOf', { field: label }) },
    ),
  );
}
