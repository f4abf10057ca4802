import { entityName } from '../boards/entities.js';
import { h } from '../core/dom.js';
import { select } from '../ui/fields.js';
import { button } from '../ui/widgets.js';
import { RANGES, isLeftOut, nameOfId } from './graphomic-draft.js';
import { checkOf, checkedField, numberField, textField } from './inputs.js';
import { t } from './strings.js';

/** @import { Entity, TypedGraphomic, TypedItem } from './graphomic-draft.js' */
/** @import { Checks } from './inputs.js' */

const MOST_ITEMS = 64;

/** @param {TypedGraphomic} typed */
function addItem({ items, on }) {
  const key = Math.max(-1, ...items.map((item) => item.key)) + 1;
  const holder = on.shop ? 'shop' : 'player 0';
  items.push({ key, name: t('item', { n: key + 1 }), price: '5', value: '5', holder });
}

/**
 * @param {TypedGraphomic} typed @param {Checks} checks @param {Entity[]} entities
 * @param {string[]} [heldItems] The names of those whose holders cannot be chosen.
 */
export function itemFields(typed, checks, entities, heldItems = []) {
  const { items } = typed;
  const kinds = entities.map(({ kind }) => kind);
  /** @type {[string, string][]} */
  const holders = entities.map(({ id }, entity) => [id, entityName(kinds, entity)]);

  /** @param {TypedItem} item @param {number} index */
  function row(item, index) {
    /** @param {'name' | 'price' | 'value' | 'holder'} part */
    const text = (part) => ({
      value: item[part],
      set: (/** @type {string} */ value) =>
        Object.assign(item, { [part]: value, isPresets: false }),
    });
    /** @param {string} part */
    const check = (part) => checkOf(checks, `item/${item.key}/${part}`);
    const name = nameOfId(item.holder);
    const choices = holders.some(([id]) => id === item.holder)
      ? holders
      : [/** @type {const} */ ([item.holder, name]), ...holders];
    const holder = select(choices, text('holder'), {
      disabled: heldItems.includes(item.name.trim()),
    });
    return h(
      'fieldset',
      { key: item.key, class: 'item-fields', 'aria-label': t('item', { n: index + 1 }) },
      textField(t('itemName'), text('name'), check('name'), { maxlength: 32 }),
      numberField(t('price'), text('price'), check('price'), RANGES.price),
      numberField(t('value'), text('value'), check('value'), RANGES.price),
      checkedField(t('holder'), holder, check('holder')),
      button(t('remove'), () => items.splice(index, 1), { class: 'quiet' }),
      isLeftOut(item, entities) &&
        h('small', { class: 'notice warning' }, t('itemLeftOut', { name })),
    );
  }
  return h(
    'fieldset',
    { class: 'stack', tabindex: -1 },
    h('legend', {}, t('items')),
    items.map(row),
    h(
      'div',
      {},
      button(t('addItem'), () => addItem(typed), { disabled: items.length >= MOST_ITEMS }),
    ),
  );
}
