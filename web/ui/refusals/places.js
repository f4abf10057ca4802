// Where a refusal's cause lies. Any reason can come with these params.

import { groupName } from '../names.js';
import { t } from './strings.js';

/** @import { Values } from '../../core/i18n.js' */

/** `items[2].price` and `items[5].price` are both `items[].price`. @param {string} key */
export const withoutIndices = (key) => key.replace(/\[\d+\]/g, '[]');

/** The form's label for a key of the request, or else the key itself. @param {string} [key] */
export const keyPrefix = (key) => (key ? `${t.maybe(`key.${withoutIndices(key)}`) ?? key}: ` : '');

/**
 * Such as "Group 2: " or "row 3: ". The key is left to the message, which often names it anyway.
 * @param {Values} params
 */
export function placePrefix(params) {
  const places = [
    'group' in params && groupName(String(params.group)),
    'move_number' in params && t('line' in params ? 'moveInLine' : 'move', params),
    'entrant_number' in params && t('entrant', params),
    'table_size' in params && t('tableSize', params),
    'row' in params && t('sheet' in params ? 'rowInSheet' : 'row', params),
  ];
  return places.map((place) => (place ? `${place}: ` : '')).join('');
}
