import { h } from '../core/dom.js';
import { bind, check, field, select } from '../ui/fields.js';
import { RANGES, readGraphomic } from './graphomic-draft.js';
import { checkOf, checkedField, numberField } from './inputs.js';
import { itemFields } from './item-fields.js';
import { OPTIONAL_RULES } from './optional.js';
import { t } from './strings.js';
import { weightFields } from './weight-fields.js';

/** @import { TypedGraphomic } from './graphomic-draft.js' */
/** @import { Checks } from './inputs.js' */

/** @param {TypedGraphomic} typed @param {Checks} checks @param {'players' | 'neutrals' | 'max_phases' | 'target'} name */
const number = (typed, checks, name) =>
  numberField(t(name), bind(typed, name), checkOf(checks, name), RANGES[name]);

/** @param {TypedGraphomic} typed @param {'order' | 'firing' | 'law' | 'threshold'} name @param {string[]} values */
const choice = (typed, name, values) =>
  select(
    values.map((value) => [value, t.maybe(`${name}.${value}`) ?? value]),
    { value: typed[name], set: (value) => Object.assign(typed, { [name]: value }) },
  );

/** @param {TypedGraphomic} typed @param {Checks} checks @param {string[]} [heldItems] */
function optionalFields(typed, checks, heldItems) {
  const { on } = typed;
  return [
    h(
      'fieldset',
      {},
      h('legend', {}, t('optional')),
      h(
        'div',
        { class: 'grid' },
        OPTIONAL_RULES.map((rule) => check(t(rule), bind(on, rule), t(`${rule}.hint`))),
      ),
    ),
    on.nomic && field(t('threshold'), choice(typed, 'threshold', ['majority', 'unanimous'])),
    on.points &&
      h(
        'div',
        { class: 'fields' },
        number(typed, checks, 'target'),
        field(t('firing'), choice(typed, 'firing', ['flood', 'tree'])),
      ),
    on.anti_cycle &&
      checkedField(t('law'), choice(typed, 'law', ['v1', 'v2']), checkOf(checks, 'anti_cycle')),
    on.items && itemFields(typed, checks, readGraphomic(typed).entities, heldItems),
  ];
}

/** @param {TypedGraphomic} typed @param {Checks} checks */
export const graphomicFields = (typed, checks) => [
  h(
    'div',
    { class: 'fields' },
    number(typed, checks, 'players'),
    number(typed, checks, 'neutrals'),
    field(t('order'), choice(typed, 'order', ['free', 'seats'])),
    number(typed, checks, 'max_phases'),
  ),
  optionalFields(typed, checks),
  weightFields(typed, checks),
];

/**
 * The part of the form that a vote can change.
 * @param {TypedGraphomic} typed @param {Checks} checks
 * @param {string[]} heldItems The names of those in play, which stay where they are.
 */
export const proposalFields = (typed, checks, heldItems) => [
  optionalFields(typed, checks, heldItems),
  h('div', { class: 'grid' }, number(typed, checks, 'max_phases')),
];
