import { me } from './identity.js';

/**
 * Holds what the signed-in player has asked for and the server has not confirmed. It outlasts a reload
 * but not the tab, since an old request must not surface days later.
 * @param {string} name
 */
export function unsent(name) {
  const key = `edgewise.unsent.${me()?.id}.${name}`;
  return {
    /** @returns {any} */
    read: () => JSON.parse(sessionStorage.getItem(key) ?? 'null'),
    /** @param {unknown} value */
    write: (value) => (value === null ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, JSON.stringify(value))),
  };
}
