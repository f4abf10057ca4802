// How Graphomic's entities are written. Players come first, so a player's entity is their seat.

import { h } from '../core/dom.js';
import { seatClass, sideName } from '../ui/names.js';
import { t } from './strings.js';

/**
 * A Bonus or Shop that was voted out is a neutral, but takes no other neutral's number.
 * @type {Record<string, string | undefined>}
 */
const SIGNS = { bonus: '★', shop: '$', former_bonus: 'n★', former_shop: 'n$' };

/** @param {string[]} kinds @param {number} entity */
const neutralNumber = (kinds, entity) =>
  kinds.slice(0, entity + 1).filter((kind) => kind === 'neutral').length;

/** @param {string[]} kinds @param {number} entity */
export function entitySign(kinds, entity) {
  if (kinds[entity] === 'player') return sideName('graphomic', entity);
  return SIGNS[kinds[entity]] ?? `n${neutralNumber(kinds, entity)}`;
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

/** A line can break only after its arrow. @param {string[]} kinds @param {{ from: number, to: number }} edge */
export const edgeName = (kinds, { from, to }) =>
  [from, to].map((end) => entityName(kinds, end).replaceAll(' ', '\u00a0')).join('\u00a0→ ');

/** The presets name their items in English. @param {string} name */
export const itemName = (name) => t.maybe(`item.${name}`) ?? name;

/** @param {number} weight */
export const signed = (weight) => (weight < 0 ? `−${-weight}` : weight > 0 ? `+${weight}` : '0');
