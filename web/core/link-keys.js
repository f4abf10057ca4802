// The `?key=` of the link by which the visitor came to a private event or match.

import { embedSetting } from './embedding.js';
import { onLeaving } from './identity.js';
import { browserStore } from './storage.js';

/**
 * A key, with the tournaments and matches that it is known to open.
 * @typedef {{ key: string, ids: string[] }} Held
 */

const STORAGE_KEY = 'edgewise.watch-keys';
const MOST_KEYS = 20;
const MOST_IDS = 2000;

/** The one used last comes first. @returns {Held[]} */
const allHeld = () => JSON.parse(browserStore.getItem(STORAGE_KEY) ?? '[]');

/** The tournament or match that a page's or the API's path is about. @param {string} path */
const subjectOf = (path) =>
  /^(?:\/embed)?\/(?:tournaments|matches)\/([0-9a-f-]{36})/i.exec(path)?.[1];

const keyInAddress = () => new URLSearchParams(location.search).get('key') || undefined;

/** @param {string} id */
export const heldKey = (id) => allHeld().find(({ ids }) => ids.includes(id))?.key;

/**
 * The key for whatever this page reads. A group or game that has not been opened before is tried
 * with the key used last, since the server takes a wrong one as none.
 */
export function pageKey() {
  const id = subjectOf(location.pathname);
  return id && (keyInAddress() ?? heldKey(id) ?? allHeld().at(0)?.key);
}

/** @param {string} address @param {string | undefined} key */
export const withKey = (address, key) =>
  key ? `${address}${address.includes('?') ? '&' : '?'}key=${encodeURIComponent(key)}` : address;

/** An embed remembers no key, so its links take it along. @param {string} path of a page */
export const pageLink = (path) => withKey(path, embedSetting('key'));

/** Other paths refuse a key. @param {string} path of a read */
export const withPageKey = (path) => (subjectOf(path) ? withKey(path, pageKey()) : path);

/**
 * Keeps the page's watch key for these, which belong together. It is called once the page has been
 * read, so that a dead link does not displace a key that works.
 * @param {(string | null | undefined)[]} family
 */
export function rememberKey(family) {
  const ids = family.flatMap((id) => id ?? []);
  const hasLeftPage = !ids.includes(subjectOf(location.pathname) ?? '');
  const all = allHeld();
  const related = all.filter((held) => held.ids.some((id) => ids.includes(id)));
  const key = keyInAddress() ?? related.at(0)?.key;
  if (hasLeftPage || !key) return;
  const opened = [...new Set([...ids, ...related.flatMap((held) => held.ids)])].slice(0, MOST_IDS);
  const others = all.filter((held) => !related.includes(held));
  browserStore.setItem(
    STORAGE_KEY,
    JSON.stringify([{ key, ids: opened }, ...others].slice(0, MOST_KEYS)),
  );
}

// The next person at this computer was not given the links.
onLeaving(() => browserStore.removeItem(STORAGE_KEY));
