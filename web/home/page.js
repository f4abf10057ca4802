import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { useStyles } from '../core/styles.js';
import { followLobbies, lobbyList } from './lobbies.js';
import { followOwnGames, ownGames } from './own-games.js';
import { newQuickStart, quickStartPanel } from './quick-start.js';
import { pollRunning, runningMatches } from './running.js';
import { t } from './strings.js';

/**
 * A list is undefined until it has arrived.
 * @typedef {object} Home
 * @property {import('./quick-start.js').QuickStart} quickStart
 * @property {import('./own-games.js').OwnGames | null} own
 * @property {Map<string, import('../core/types.js').Lobby>} [lobbies] Oldest first.
 * @property {string[]} [running] The ids of the matches on the wall.
 */

/** @param {Home} home */
function view(home) {
  const player = me();
  return [
    h(
      'div',
      { class: 'hero' },
      h('h1', {}, player ? t('welcome', { name: player.name }) : t('title')),
      !player && h('p', {}, t('lead')),
    ),
    quickStartPanel(home.quickStart),
    h('div', { class: 'columns' }, home.own && ownGames(home.own), lobbyList(home)),
    runningMatches(home),
  ];
}

/** @param {import('../core/types.js').Page} page */
export default async function homePage({ signal }) {
  const player = me();
  const [games, own] = await Promise.all([
    api.get('/games'),
    player && followOwnGames(player.id, signal),
    useStyles('home/home.css'),
  ]);
  /** @type {Home} */
  const home = { quickStart: newQuickStart(games.items), own };
  followLobbies(home, signal);
  pollRunning(home, signal);
  return { view: () => view(home) };
}
