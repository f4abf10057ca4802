/** @import { GraphomicRules } from '../core/types.js' */
/** @typedef {keyof typeof OPTIONAL} OptionalRule */

/** Graphomic's optional rules, each with its value when off. */
export const OPTIONAL = {
  nomic: null,
  own_edges: true,
  bonus: false,
  power_bonus: false,
  sad_bonus: false,
  points: null,
  items: null,
  shop: false,
  anti_cycle: null,
  adventurer: false,
  power_debuff: false,
  graphs: 1,
};

export const OPTIONAL_RULES = /** @type {OptionalRule[]} */ (Object.keys(OPTIONAL));

/** A request may turn any rule off with `false`. @param {Partial<GraphomicRules>} rules @param {OptionalRule} rule */
export const isOn = (rules, rule) =>
  rule === 'own_edges'
    ? rules[rule] === false
    : Boolean(rules[rule]) && rules[rule] !== OPTIONAL[rule];

/** What a rule's settings are until they are given. */
export const USUAL = /** @type {const} */ ({
  target: 100,
  firing: 'flood',
  law: 'v1',
  threshold: 'majority',
});
