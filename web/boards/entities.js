// How Graphomic's entities are written. Players come first, so a player's entity is their seat.

import { h } from '../core/dom.js';
import { seatClass, sideName } from '../ui/names.js';
import { t } from './strings.js';

/** @param {string[]} kinds @param {number} entity */
const neutralNumber = (kinds, entity) => entity - kinds.indexOf('neutral') + 1;

/** @param {string[]} kinds @param {number} entity */
export function entitySign(kinds, entity) {
  if (kinds[entity] === 'player') return sideName('graphomic', entity);
  return { bonus: '★', shop: '$' }[kinds[entity]] ?? `n${neutralNumber(kinds, entity)}`;
}

/** @param {string[]} kinds @param {number} entity */
export function entityName(kinds, entity) {
  if (kinds[entity] === 'player') return entitySign(kinds, entity);
  return t.maybe(kinds[entity], { n: neutralNumber(kinds, entity) }) ?? kinds[entity];
}

/** @param {string[]} kinds @param {number} entity */
export const entityClass = (kinds, entity) =>
  kinds[entity] === 'player' ? seatClass(entity) : 'unplayed';

/** @param {string[]} kinds @param {number} entity */
export const entityMark = (kinds, entity) =>
  h(
    'span',
    {
      class: `mark graphomic ${entityClass(kinds, entity)}`,
      role: 'img',
      'aria-label': entityName(kinds, entity),
      title: entityName(kinds, entity),
    },
    entitySign(kinds, entity),
  );

/** The presets name their items in English. @param {string} name */
export const itemName = (name) => t.maybe(`item.${name}`) ?? name;

/** @param {number} weight */
export const signed = (weight) => (weight < 0 ? `−${-weight}` : weight > 0 ? `+${weight}` : '0');
