import { api } from '../core/api.js';
import { fill, h, useStyles } from '../core/dom.js';
import { me, onIdentity } from '../core/identity.js';
import { reload } from '../core/router.js';
import { lobbyList, ownLists, runningMatches } from './lists.js';
import { quickStart } from './quick-start.js';
import { t } from './strings.js';

/** @param {import('../core/types.js').Page} page */
export default async function home({ root, signal }) {
  const player = me();
  // A token that the server no longer knows is dropped while this page loads.
  if (player) onIdentity(() => me()?.id !== player.id && reload(), signal);
  const [games, own] = await Promise.all([api.get('/games'), ownLists(signal), useStyles('home/home.css')]);
  const { element, typedName } = quickStart(games.items);
  fill(root,
    h('div', { class: 'hero' }, h('h1', {}, player ? t('welcome', { name: player.name }) : t('title')), !player && h('p', {}, t('lead'))),
    element,
    h('div', { class: 'columns' }, own, lobbyList(typedName, signal)),
    runningMatches(signal));
}
