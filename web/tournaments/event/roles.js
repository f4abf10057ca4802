import { me } from '../../core/identity.js';

/** @param {import('../../core/api-types.js').Tournament | null} event */
export function isRunByMe(event) {
  const id = me()?.id;
  return !!id && !!event && (event.organiser === id || event.co_organisers.includes(id));
}
