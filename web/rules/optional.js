/** @import { GraphomicRules } from '../core/types.js' */

/** Graphomic's optional rules, each with its value when off and when first switched on. */
export const OPTIONAL = {
  own_edges: { off: true, on: false },
  bonus: { off: false, on: true },
  power_bonus: { off: false, on: true },
  sad_bonus: { off: false, on: true },
  points: { off: null, on: { target: 100, firing: 'flood' } },
  items: { off: null, on: [] },
  shop: { off: false, on: true },
  anti_cycle: { off: null, on: 'v1' },
  adventurer: { off: false, on: true },
  power_debuff: { off: false, on: true },
  graphs: { off: 1, on: 2 },
};

export const OPTIONAL_RULES = /** @type {(keyof typeof OPTIONAL)[]} */ (Object.keys(OPTIONAL));

/** @param {GraphomicRules} rules @param {keyof typeof OPTIONAL} rule */
export const isOn = (rules, rule) => (rules[rule] ?? OPTIONAL[rule].off) !== OPTIONAL[rule].off;
