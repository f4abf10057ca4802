// Graphomic's rules as they are typed, and what they mean. Entities go by what they are, such as
// `player 1` or `shop`, since their numbers shift whenever one is added. What belongs to a rule that
// is off, or to an entity that is absent, is kept for its return.

import { entityName } from '../boards/entities.js';
import { OPTIONAL, OPTIONAL_RULES, USUAL, isOn } from './optional.js';
import { Reading } from './reading.js';
import { t } from './strings.js';

/** @import { GraphomicRules, Item } from '../core/types.js' */
/** @import { OptionalRule } from './optional.js' */
/** @typedef {{ id: string, kind: string }} Entity */

/**
 * @typedef {object} TypedItem
 * @property {number} key
 * @property {string} name
 * @property {string} price
 * @property {string} value
 * @property {string} holder
 * @property {boolean} [isPresets] Nobody typed it, so it can leave the game with its holder.
 */

/**
 * @typedef {object} TypedGraphomic
 * @property {string} players
 * @property {string} neutrals
 * @property {GraphomicRules['order']} order
 * @property {string} max_phases
 * @property {Record<OptionalRule, boolean>} on
 * @property {string} target
 * @property {'flood' | 'tree'} firing
 * @property {'v1' | 'v2'} law
 * @property {'majority' | 'unanimous'} threshold
 * @property {TypedItem[]} items
 * @property {Record<string, string | undefined>} weights By `weightName`.
 * @property {string[]} [seated] In a match under way, the ids of its entities.
 * @property {number} [leastLimit] In a match under way, a proposal for a lower phase limit would lapse.
 */

export const RANGES = {
  players: { min: 2, max: 16 },
  neutrals: { min: 0, max: 30 },
  max_phases: { min: 1, max: 10_000 },
  target: { min: 1, max: 1e9 },
  price: { min: 0, max: 1e9 },
  weight: { min: -10, max: 10 },
};
const MOST_ENTITIES = 32;
const ROLES = /** @type {const} */ (['bonus', 'shop']);

/** @param {number} graph @param {string} from @param {string} to */
export const weightName = (graph, from, to) => `weight/${graph}/${from}/${to}`;

/** @param {string[]} kinds */
const idsOf = (kinds) =>
  kinds.map((kind, entity) =>
    kind === 'player' || kind === 'neutral'
      ? `${kind} ${entity - kinds.indexOf(kind)}`
      : kind.replace('former_', ''),
  );

/** The kind of each entity at the start. @param {Pick<GraphomicRules, 'players' | 'bonus' | 'shop' | 'neutrals'>} rules @returns {string[]} */
export const openingKinds = ({ players, bonus, shop, neutrals }) =>
  Object.entries({ player: players, bonus, shop, neutral: neutrals }).flatMap(([kind, count]) =>
    Array(Number(count)).fill(kind),
  );

/** Even of an entity that is absent. @param {string} id */
export function nameOfId(id) {
  const [kind, place = 0] = id.split(' ');
  return entityName(Array(Number(place) + 1).fill(kind), Number(place));
}

/** @param {GraphomicRules} rules @param {string[]} ids @param {(item: Item) => string} holderOf @returns {TypedGraphomic} */
function typedRules(rules, ids, holderOf) {
  const weights = (rules.start ?? []).flatMap((matrix, graph) =>
    matrix.flatMap((row, from) =>
      row.flatMap((weight, to) =>
        weight ? [[weightName(graph, ids[from], ids[to]), String(weight)]] : [],
      ),
    ),
  );
  const on = Object.fromEntries(OPTIONAL_RULES.map((rule) => [rule, isOn(rules, rule)]));
  return {
    players: String(rules.players),
    neutrals: String(rules.neutrals),
    order: rules.order,
    max_phases: String(rules.max_phases),
    on: /** @type {TypedGraphomic['on']} */ (on),
    target: String(rules.points?.target ?? USUAL.target),
    firing: rules.points?.firing ?? USUAL.firing,
    law: rules.anti_cycle ?? USUAL.law,
    threshold: rules.nomic?.threshold ?? USUAL.threshold,
    items: (rules.items ?? []).map((item, key) => ({
      key,
      name: item.name,
      price: String(item.price),
      value: String(item.value ?? item.price),
      holder: holderOf(item),
      isPresets: true,
    })),
    weights: Object.fromEntries(weights),
  };
}

/** @param {GraphomicRules} preset */
export function typedGraphomic(preset) {
  const ids = idsOf(openingKinds(preset));
  return typedRules(preset, ids, ({ holder }) => (holder == null ? 'shop' : ids[holder]));
}

/** The rules in force, to be changed by a proposal. @param {import('../core/types.js').GraphomicMatch} match @returns {TypedGraphomic} */
export function typedFromMatch({ rules, state }) {
  const seated = idsOf(state.entities);
  const holderOf = (/** @type {Item} */ { name }) => seated[Number(state.holders?.[name])];
  const leastLimit = Math.min(state.phase + 1, rules.max_phases);
  return { ...typedRules({ ...rules, start: null }, seated, holderOf), seated, leastLimit };
}

/** @param {TypedGraphomic} typed @param {number} players @param {number} neutrals @returns {Entity[]} */
function entitiesOf({ on, seated }, players, neutrals) {
  const ids = seated
    ? [...seated, ...ROLES.filter((role) => on[role] && !seated.includes(role))]
    : idsOf(openingKinds({ players, neutrals, bonus: on.bonus, shop: on.shop }));
  return ids.map((id) => ({
    id,
    kind: ROLES.some((role) => role === id && !on[role]) ? `former_${id}` : id.split(' ')[0],
  }));
}

/** @param {TypedItem} item @param {Entity[]} entities */
export const isLeftOut = ({ isPresets, holder }, entities) =>
  Boolean(isPresets) && !entities.some(({ id }) => id === holder);

/** @param {TypedItem} item @param {TypedGraphomic} typed @param {Entity[]} entities @param {Reading} reading @returns {Item} */
function readItem({ key, name, price, value, holder }, { seated }, entities, reading) {
  const entity = entities.findIndex(({ id }) => id === holder);
  if (!name.trim()) reading.mistakes[`item/${key}/name`] = t('required');
  if (entity < 0)
    reading.mistakes[`item/${key}/holder`] = t('holderAbsent', { name: nameOfId(holder) });
  return {
    name: name.trim(),
    price: reading.wholeNumber(`item/${key}/price`, price, RANGES.price),
    value: reading.wholeNumber(`item/${key}/value`, value, RANGES.price),
    // No holder means the Shop, whose number is not known until it is in a match.
    holder: holder === 'shop' && !seated?.includes(holder) ? null : entity,
  };
}

/** @param {TypedGraphomic} typed @param {Entity[]} entities @param {Reading} reading */
function readWeights({ on, weights }, entities, reading) {
  let unused = Object.values(weights).filter((text) => text?.trim()).length;
  /** @param {string} name */
  function weight(name) {
    if (!weights[name]?.trim()) return 0;
    unused -= 1;
    return reading.wholeNumber(name, weights[name], RANGES.weight);
  }
  const start = (on.graphs ? [0, 1] : [0]).map((graph) =>
    entities.map((from) => entities.map((to) => weight(weightName(graph, from.id, to.id)))),
  );
  return { start: start.flat(2).some(Boolean) ? start : null, unused };
}

/** @param {TypedGraphomic} typed */
export function readGraphomic(typed) {
  const { on } = typed;
  const reading = new Reading();
  const players = reading.wholeNumber('players', typed.players, RANGES.players);
  const room = MOST_ENTITIES - players - ROLES.filter((role) => on[role]).length;
  const neutrals = reading.wholeNumber('neutrals', typed.neutrals, { min: 0, max: room });
  const entities = entitiesOf(typed, players, neutrals);
  const { start, unused } = readWeights(typed, entities, reading);
  const items = typed.items.filter((item) => !isLeftOut(item, entities));
  /** Read only while their rule is on. @type {Partial<Record<OptionalRule, () => unknown>>} */
  const settings = {
    points: () => ({
      target: reading.wholeNumber('target', typed.target, RANGES.target),
      firing: typed.firing,
    }),
    items: () => items.map((item) => readItem(item, typed, entities, reading)),
    anti_cycle: () => typed.law,
    nomic: () => ({ threshold: typed.threshold }),
    own_edges: () => false,
    graphs: () => 2,
  };
  const optional = OPTIONAL_RULES.map((rule) => [
    rule,
    on[rule] ? (settings[rule]?.() ?? true) : OPTIONAL[rule],
  ]);
  /** @type {GraphomicRules} */
  const rules = {
    players,
    neutrals,
    order: typed.order,
    max_phases: reading.wholeNumber('max_phases', typed.max_phases, {
      ...RANGES.max_phases,
      min: typed.leastLimit ?? RANGES.max_phases.min,
    }),
    start,
    ...Object.fromEntries(optional),
  };
  return { rules, mistakes: reading.mistakes, entities, items, unusedWeights: unused };
}

/** The field that a refusal is about. @param {TypedGraphomic} typed @param {Record<string, any>} params */
export function graphomicFieldOf(typed, { key }) {
  const [, index, part] = /^items\[(\d+)\]\.(\w+)$/.exec(key) ?? [];
  if (part) return `item/${readGraphomic(typed).items[Number(index)]?.key}/${part}`;
  return key.replace('points.', '').replace(/\[.*/, '');
}
