// An entrant's name, school and rating, as they are typed and as they are sent.

import { h } from '../../core/dom.js';
import { bind, field, numberInput, textInput } from '../../ui/fields.js';
import { t } from '../strings.js';

/** @import { Entrant } from '../../core/api-types.js' */
/** @typedef {{ name: string, school: string, rating: number }} Details */

/** @param {Entrant} [entrant] @returns {Details} */
export const detailsOf = (entrant) => ({
  name: entrant?.name ?? '',
  school: entrant?.school ?? '',
  rating: entrant?.rating ?? NaN,
});

/** @param {Details} details */
export const detailsRequest = ({ name, school, rating }) => ({
  name,
  school: school.trim() || null,
  rating: Number.isNaN(rating) ? null : rating,
});

/** @param {Details} details @param {string} [id] of the name's input */
export function detailsFields(details, id) {
  const name = { id, required: true, maxlength: 64, autocomplete: 'off' };
  const rating = { required: false, min: 0, max: 9999 };
  return h(
    'div',
    { class: 'fields' },
    field(t('name'), textInput(bind(details, 'name'), name)),
    field(t('school'), textInput(bind(details, 'school'), { maxlength: 120 })),
    field(t('rating'), numberInput(bind(details, 'rating'), rating)),
  );
}
