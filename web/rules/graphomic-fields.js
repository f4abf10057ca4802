import { entityName } from '../boards/entities.js';
import { h, uniqueId } from '../core/dom.js';
import { bind, check, field, select } from '../ui/fields.js';
import { button } from '../ui/widgets.js';
import { lines, numberField, textField } from './inputs.js';
import { OPTIONAL, OPTIONAL_RULES, isOn } from './optional.js';
import { t } from './strings.js';

/** @import { GraphomicRules, Item } from '../core/types.js' */

const MOST_ITEMS = 64;
const POINTS = { min: 0, max: 1e9 };

/** An item has no id, and its name changes as it is typed. @type {WeakMap<Item, string>} */
const itemKeys = new WeakMap();

/** @param {Item} item */
function keyOf(item) {
  if (!itemKeys.has(item)) itemKeys.set(item, uniqueId());
  return itemKeys.get(item);
}

/** The kind of each entity, in order. @param {GraphomicRules} rules @returns {string[]} */
const kindsOf = ({ players, bonus, shop, neutrals }) =>
  Object.entries({ player: players, bonus, shop, neutral: neutrals }).flatMap(([kind, count]) =>
    Array(Number(count ?? 0)).fill(kind),
  );

/** @param {Partial<GraphomicRules>} preset */
export function graphomicDraft(preset) {
  const rules = /** @type {GraphomicRules} */ ({
    players: 3,
    order: 'free',
    neutrals: 0,
    max_phases: 100,
    ...structuredClone(preset),
  });
  // The Shop's number changes with the number of players, and no holder means the Shop.
  for (const item of rules.items ?? [])
    if (kindsOf(rules)[item.holder ?? -1] === 'shop') delete item.holder;
  return rules;
}

/** @param {GraphomicRules} rules @param {Item[]} items */
function itemFields(rules, items) {
  const kinds = kindsOf(rules);
  /** @type {[number | null, string][]} */
  const holders = kinds.map((kind, entity) => [
    kind === 'shop' ? null : entity,
    entityName(kinds, entity),
  ]);
  const add = () =>
    items.push({
      name: t('item', { n: items.length + 1 }),
      price: 5,
      value: 5,
      holder: rules.shop ? null : 0,
    });

  /** @param {Item} item @param {number} index */
  function row(item, index) {
    const holder = item.holder ?? null;
    // A holder that the rules no longer have shows as a blank, not as somebody else.
    const choices = holders.some(([each]) => each === holder)
      ? holders
      : [/** @type {const} */ ([holder, '']), ...holders];
    return h(
      'fieldset',
      { key: keyOf(item), class: 'item-fields', 'aria-label': t('item', { n: index + 1 }) },
      textField(
        t('itemName'),
        { value: item.name, set: (name) => (item.name = name.trim()) },
        { required: true, maxlength: 32 },
      ),
      numberField(t('price'), bind(item, 'price'), POINTS),
      numberField(
        t('value'),
        { value: item.value ?? item.price, set: (value) => (item.value = value) },
        POINTS,
      ),
      field(
        t('holder'),
        select(choices, { value: holder, set: (chosen) => (item.holder = chosen) }),
      ),
      button(t('remove'), () => items.splice(index, 1), { class: 'quiet' }),
    );
  }
  return h(
    'fieldset',
    { class: 'stack', tabindex: -1 },
    h('legend', {}, t('items')),
    items.map(row),
    h('div', {}, button(t('addItem'), add, { disabled: items.length >= MOST_ITEMS })),
  );
}

/** @param {GraphomicRules} rules */
function weightsField(rules) {
  const hint = t('weightsHint', { n: kindsOf(rules).length });
  const value =
    rules.start?.map((graph) => graph.map((row) => row.join(' ')).join('\n')).join('\n\n') ?? '';
  /** @param {string} block */
  const matrix = (block) =>
    lines(block, (row) => row.every((word) => /^[+-]?\d+$/.test(word)), hint).map((row) =>
      row.map(Number),
    );
  /** @param {string} text */
  function set(text) {
    rules.start = text.trim()
      ? text
          .replaceAll('−', '-')
          .trim()
          .split(/\n\s*\n/)
          .map(matrix)
      : null;
  }
  return textField(t('weights'), { value, set }, { rows: 4 }, hint);
}

/** @param {GraphomicRules} rules @param {keyof typeof OPTIONAL} rule */
function ruleSwitch(rules, rule) {
  /** @param {boolean} isWanted */
  const set = (isWanted) =>
    Object.assign(rules, { [rule]: structuredClone(OPTIONAL[rule][isWanted ? 'on' : 'off']) });
  return check(t(rule), { value: isOn(rules, rule), set }, t(`${rule}.hint`));
}

/** @param {GraphomicRules} rules */
export const graphomicFields = (rules) => [
  h(
    'div',
    { class: 'fields' },
    numberField(t('players'), bind(rules, 'players'), { min: 2, max: 16 }),
    numberField(t('neutrals'), bind(rules, 'neutrals'), { min: 0, max: 30 }),
    field(
      t('order'),
      select(
        [
          ['free', t('order.free')],
          ['seats', t('order.seats')],
        ],
        bind(rules, 'order'),
      ),
    ),
    numberField(t('max_phases'), bind(rules, 'max_phases'), { min: 1, max: 10_000 }),
  ),
  h(
    'fieldset',
    {},
    h('legend', {}, t('optional')),
    h(
      'div',
      { class: 'grid' },
      OPTIONAL_RULES.map((rule) => ruleSwitch(rules, rule)),
    ),
  ),
  rules.points &&
    h(
      'div',
      { class: 'fields' },
      numberField(t('target'), bind(rules.points, 'target'), { ...POINTS, min: 1 }),
      field(
        t('firing'),
        select(
          [
            ['flood', t('firing.flood')],
            ['tree', t('firing.tree')],
          ],
          bind(rules.points, 'firing'),
        ),
      ),
    ),
  rules.anti_cycle &&
    field(
      t('law'),
      select(
        [
          ['v1', t('law.v1')],
          ['v2', t('law.v2')],
        ],
        bind(rules, 'anti_cycle'),
      ),
    ),
  rules.items && itemFields(rules, rules.items),
  weightsField(rules),
];
