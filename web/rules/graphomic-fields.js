import { entityName } from '../boards/entities.js';
import { fill, h } from '../core/dom.js';
import { button, check } from '../ui/widgets.js';
import { choiceField, lines, numberField, textField } from './inputs.js';
import { OPTIONAL, OPTIONAL_RULES, isOn } from './optional.js';
import { t } from './strings.js';

/** @import { GraphomicRules, Item } from '../core/types.js' */

const MOST_ITEMS = 64;
const POINTS = { min: 0, max: 1e9 };

/** @param {GraphomicRules} rules @returns {string[]} */
const kindsOf = ({ players, bonus, shop, neutrals }) =>
  Object.entries({ player: players, bonus, shop, neutral: neutrals }).flatMap(([kind, count]) => Array(Number(count ?? 0)).fill(kind));

/** @param {Partial<GraphomicRules>} preset */
export function graphomicDraft(preset) {
  const rules = /** @type {GraphomicRules} */ ({ players: 3, order: 'free', neutrals: 0, max_phases: 100, ...structuredClone(preset) });
  // The Shop's number changes with the number of players, and no holder means the Shop.
  for (const item of rules.items ?? []) if (kindsOf(rules)[item.holder ?? -1] === 'shop') delete item.holder;
  return rules;
}

/** @param {GraphomicRules} rules @param {Item[]} items @param {() => void} redraw */
function itemFields(rules, items, redraw) {
  const kinds = kindsOf(rules);
  const holders = kinds.map((kind, entity) => [kind === 'shop' ? '' : entity, entityName(kinds, entity)]);
  function add() {
    items.push({ name: t('item', { n: items.length + 1 }), price: 5, value: 5, holder: rules.shop ? null : 0 });
    redraw();
  }
  /** @param {Item} item @param {number} index */
  const row = (item, index) =>
    h('fieldset', { class: 'item-fields', 'aria-label': t('item', { n: index + 1 }) },
      textField(t('itemName'), 'input', { required: true, maxlength: 32, value: item.name }, (name) => (item.name = name.trim())),
      numberField(t('price'), item.price, POINTS, (price) => (item.price = price)),
      numberField(t('value'), item.value ?? item.price, POINTS, (value) => (item.value = value)),
      choiceField(t('holder'), holders, item.holder ?? '', (holder) => (item.holder = holder === '' ? null : Number(holder))),
      button(t('remove'), () => {
        items.splice(index, 1);
        redraw();
      }, { class: 'quiet' }));
  return h('fieldset', { class: 'stack' }, h('legend', {}, t('items')), items.map(row), h('div', {}, button(t('addItem'), add, { disabled: items.length >= MOST_ITEMS })));
}

/** @param {GraphomicRules} rules */
function weightsField(rules) {
  const hint = t('weightsHint', { n: kindsOf(rules).length });
  const value = rules.start?.map((graph) => graph.map((row) => row.join(' ')).join('\n')).join('\n\n') ?? '';
  /** @param {string} block */
  const matrix = (block) => lines(block, (row) => row.every((word) => /^[+-]?\d+$/.test(word)), hint).map((row) => row.map(Number));
  return textField(t('weights'), 'textarea', { rows: 4, value }, (text) => {
    rules.start = text.trim() ? text.replaceAll('−', '-').trim().split(/\n\s*\n/).map(matrix) : null;
  }, hint);
}

/** @param {GraphomicRules} rules @param {() => void} redraw */
export function graphomicFields(rules, redraw) {
  const { points, anti_cycle: law } = rules;
  const byEntity = h('div', { class: 'stack' });
  const drawByEntity = () => fill(byEntity, rules.items && itemFields(rules, rules.items, redraw), weightsField(rules));
  /** @param {'players' | 'neutrals'} key @param {number} min @param {number} max */
  const countField = (key, min, max) =>
    numberField(t(key), rules[key], { min, max }, (count) => {
      rules[key] = count;
      drawByEntity();
    });
  /** @param {keyof typeof OPTIONAL} rule */
  function toggle(rule) {
    function flip() {
      Object.assign(rules, { [rule]: structuredClone(OPTIONAL[rule][isOn(rules, rule) ? 0 : 1]) });
      redraw();
    }
    return check(t(rule), h('input', { type: 'checkbox', checked: isOn(rules, rule), 'data-key': rule, oninput: flip }), t(`${rule}.hint`));
  }

  drawByEntity();
  return h('div', { class: 'stack' },
    h('div', { class: 'fields' },
      countField('players', 2, 16),
      countField('neutrals', 0, 30),
      choiceField(t('order'), [['free', t('order.free')], ['seats', t('order.seats')]], rules.order, (order) => {
        rules.order = order;
        redraw();
      }),
      numberField(t('max_phases'), rules.max_phases, { min: 1, max: 10_000 }, (limit) => (rules.max_phases = limit))),
    h('fieldset', {}, h('legend', {}, t('optional')), h('div', { class: 'grid' }, OPTIONAL_RULES.map(toggle))),
    points && h('div', { class: 'fields' },
      numberField(t('target'), points.target, { ...POINTS, min: 1 }, (target) => (points.target = target)),
      choiceField(t('firing'), [['flood', t('firing.flood')], ['tree', t('firing.tree')]], points.firing, (firing) => (points.firing = firing))),
    law && choiceField(t('law'), [['v1', t('law.v1')], ['v2', t('law.v2')]], law, (version) => (rules.anti_cycle = version)),
    byEntity);
}
