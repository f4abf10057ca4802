import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';

/**
 * The pages of a list that have been read so far.
 * @template Item
 * @typedef {{ path: string, items: Item[], next?: string | null }} PagedList
 */

/** @param {PagedList<unknown>} list */
async function readMore(list) {
  const { items, next } = await api.get(
    `${list.path}&after=${encodeURIComponent(list.next ?? '')}`,
  );
  list.items.push(...items);
  list.next = next;
}

/** @param {string} path with a query @returns {Promise<PagedList<any>>} */
export async function readFirstPage(path) {
  const list = { path, items: [] };
  await readMore(list);
  return list;
}

/** @param {PagedList<unknown>} list */
export const moreButton = (list) =>
  list.next &&
  h(
    'p',
    {},
    button(t('showMore'), () => readMore(list)),
  );
