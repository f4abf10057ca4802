import { me, onLeaving } from './identity.js';
import { tabStore } from './storage.js';

/**
 * Holds a value for the signed-in player, such as a request that the server has not confirmed. It
 * outlasts a reload but not the tab, since an old request must not surface days later.
 * @param {string} name
 */
export function tabStorage(name) {
  const key = `edgewise.${me()?.id}.${name}`;
  return {
    /** @returns {any} */
    read: () => JSON.parse(tabStore.getItem(key) ?? 'null'),
    /** @param {unknown} value */
    write: (value) =>
      value === null ? tabStore.removeItem(key) : tabStore.setItem(key, JSON.stringify(value)),
  };
}

onLeaving(() => tabStore.clear());
// A tab that was closed or asleep when its player left still has their values.
for (const key of tabStore.keys())
  if (!key.startsWith(`edgewise.${me()?.id}.`)) tabStore.removeItem(key);
