// English and European Portuguese. The language is fixed while the page is loaded.

import { embedSetting } from './embedding.js';
import { browserStore } from './storage.js';

const STORAGE_KEY = 'edgewise.language';

const wanted = embedSetting('language') ?? browserStore.getItem(STORAGE_KEY) ?? navigator.language;

/** @type {'en' | 'pt'} */
export const language = wanted.startsWith('pt') ? 'pt' : 'en';
export const locale = language === 'pt' ? 'pt-PT' : 'en-GB';

/** Each in its own words. */
export const LANGUAGE_NAMES = { en: 'English', pt: 'Português' };

/** @param {'en' | 'pt'} chosen */
export function setLanguage(chosen) {
  browserStore.setItem(STORAGE_KEY, chosen);
  location.reload();
}

/** @typedef {Record<string, string | number>} Values */

/**
 * Makes a translator. Each entry is a pair, so a missing language or key is a type error.
 * `{name}` inserts a value, and `{n|game|games}` picks a word by it.
 * @template {string} Key
 * @param {Record<Key, [english: string, portuguese: string]>} table
 */
export function strings(table) {
  /** @param {Key} key @param {Values} [values] */
  const translate = (key, values = {}) =>
    table[key][language === 'pt' ? 1 : 0].replace(
      /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
      (_, name, one, many) =>
        one === undefined ? String(values[name]) : values[name] === 1 ? one : many,
    );
  /**
   * For a key made from the server's words, which are an open set.
   * @param {string} key
   * @param {Values} [values]
   */
  const maybe = (key, values) =>
    Object.hasOwn(table, key) ? translate(/** @type {Key} */ (key), values) : undefined;
  return Object.assign(translate, { maybe, table });
}

/** @param {number} value @param {number} [decimals] at most */
export const formatNumber = (value, decimals = 2) =>
  value.toLocaleString(locale, { maximumFractionDigits: decimals });

/** @param {string} time */
export const formatTime = (time) =>
  new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });

const listFormat = new Intl.ListFormat(locale);

/** @param {string[]} items */
export const formatList = (items) => listFormat.format(items);
