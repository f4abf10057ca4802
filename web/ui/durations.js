// Lengths of time, in the units that a person would say.

import { formatNumber } from '../core/i18n.js';
import { t } from './strings.js';

/** @typedef {keyof typeof UNIT_MS} Unit */

export const UNIT_MS = { days: 86_400_000, hours: 3_600_000, minutes: 60_000, seconds: 1000 };
export const UNITS = /** @type {Unit[]} */ (Object.keys(UNIT_MS));

/** Such as "1 day 12 h". @param {number} ms @param {number} [mostUnits] The rest is left out. */
export function durationName(ms, mostUnits = UNITS.length) {
  const first = UNITS.findIndex((unit) => ms >= UNIT_MS[unit] || unit === 'seconds');
  let rest = ms;
  const parts = UNITS.slice(first, first + mostUnits).flatMap((unit) => {
    const n = unit === 'seconds' ? rest / UNIT_MS.seconds : Math.floor(rest / UNIT_MS[unit]);
    rest %= UNIT_MS[unit];
    return n || !ms ? t(`duration.${unit}`, { n, amount: formatNumber(n, 3) }) : [];
  });
  return parts.join(' ');
}
