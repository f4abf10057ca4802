/** @import { GraphomicRules } from '../core/types.js' */

/** Graphomic's optional rules, each with its value when off and when first switched on. */
export const OPTIONAL = {
  own_edges: [true, false],
  bonus: [false, true],
  power_bonus: [false, true],
  sad_bonus: [false, true],
  points: [null, { target: 100, firing: 'flood' }],
  items: [null, []],
  shop: [false, true],
  anti_cycle: [null, 'v1'],
  adventurer: [false, true],
  power_debuff: [false, true],
  graphs: [1, 2],
};

export const OPTIONAL_RULES = /** @type {(keyof typeof OPTIONAL)[]} */ (Object.keys(OPTIONAL));

/** @param {GraphomicRules} rules @param {keyof typeof OPTIONAL} rule */
export const isOn = (rules, rule) => (rules[rule] ?? OPTIONAL[rule][0]) !== OPTIONAL[rule][0];
