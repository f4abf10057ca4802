import { isPupil, isServerClosed } from '../core/account.js';
import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { useStyles } from '../core/styles.js';
import { isNewcomer, lessonOffer } from '../puzzles/lesson-offer.js';
import { classmatesCard } from './classmates.js';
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
 * @property {boolean} isNew Whether the visitor has yet to play Slimetrail.
 * @property {Map<string, import('../core/types.js').Lobby>} [lobbies] Oldest first.
 * @property {string[]} [running] The ids of the matches on the wall.
 */

/** @param {Home} home */
function view(home) {
  const player = me();
  const { own, quickStart } = home;
  const opponents = own && quickStart.isPupil ? classmatesCard(own.tournaments) : lobbyList(home);
  return [
    h(
      'div',
      { class: 'hero' },
      h('h1', {}, player ? t('welcome', { name: player.name }) : t('title')),
      !player && h('p', {}, t('lead')),
    ),
    home.isNew && lessonOffer(),
    quickStartPanel(quickStart),
    h('div', { class: 'columns' }, own && ownGames(own), opponents),
    runningMatches(home),
  ];
}

/** @param {import('../core/types.js').Page} page */
export default async function homePage({ signal }) {
  const player = me();
  const [games, own, isOnRoster, needsCode, isNew] = await Promise.all([
    api.get('/games'),
    player && followOwnGames(player.id, signal),
    isPupil(),
    !player && isServerClosed(),
    isNewcomer(),
    useStyles('home/home.css'),
  ]);
  if (signal.aborted) return undefined;
  if (needsCode) return navigate('/sign-in', { replace: true });
  /** @type {Home} */
  const home = { quickStart: newQuickStart(games.items, isOnRoster), own, isNew };
  if (!isOnRoster) followLobbies(home, signal);
  pollRunning(home, signal);
  return { view: () => view(home) };
}
