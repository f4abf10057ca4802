import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';

/**
 * Appends a list's first page to `parent`, and returns the button that appends the next.
 * @param {Element} parent @param {string} path with a query @param {(item: any) => Node} draw
 */
export async function appendPages(parent, path, draw) {
  const more = h('p', {}, button(t('showMore'), load));
  let after = '';
  async function load() {
    const { items, next } = await api.get(`${path}&after=${encodeURIComponent(after)}`);
    parent.append(...items.map(draw));
    after = next;
    more.hidden = !next;
  }
  await load();
  return more;
}
