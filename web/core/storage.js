// The only way to the browser's storage. An embed gets an empty one in memory instead, so it cannot
// find the token or leave anything behind, and it runs in a frame that has no storage.

import { isEmbed } from './embedding.js';

/** @typedef {Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'clear'> & { keys(): string[] }} Store */

/** @param {Storage} storage @returns {Store} */
const inBrowser = (storage) => ({
  getItem: (key) => storage.getItem(key),
  setItem: (key, value) => storage.setItem(key, value),
  removeItem: (key) => storage.removeItem(key),
  clear: () => storage.clear(),
  keys: () => Object.keys(storage),
});

/** @param {Map<string, string>} items @returns {Store} */
const inMemory = (items = new Map()) => ({
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, value) => items.set(key, value),
  removeItem: (key) => items.delete(key),
  clear: () => items.clear(),
  keys: () => [...items.keys()],
});

/** Shared by every tab. */
export const browserStore = isEmbed ? inMemory() : inBrowser(localStorage);
export const tabStore = isEmbed ? inMemory() : inBrowser(sessionStorage);
