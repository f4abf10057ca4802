import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { useStyles } from '../core/styles.js';
import { GAMES, gameName, playerLink } from '../ui/names.js';
import { requirePlayer } from '../ui/sign-up.js';
import { button, empty } from '../ui/widgets.js';
import { moreButton, readFirstPage } from './paged-list.js';
import { ratingWithDeviation } from './ratings.js';
import { t } from './strings.js';

/** @import { Leader } from '../core/api-types.js' */
/** @typedef {import('./paged-list.js').PagedList<Leader>} Leaders */

async function openOwnProfile() {
  const player = await requirePlayer();
  if (player) await navigate(`/players/${player.id}`);
}

/** @param {Leader} leader */
const row = (leader) =>
  h(
    'tr',
    {},
    h('td', {}, h('span', { class: leader.rank <= 3 ? 'place podium' : 'place' }, leader.rank)),
    h(
      'td',
      { class: 'leader' },
      playerLink({ id: leader.player, name: leader.name }),
      ' ',
      leader.player === me()?.id && h('span', { class: 'badge good' }, t('you')),
    ),
    h('td', { class: 'number rating' }, ratingWithDeviation(leader)),
    h('td', { class: 'number muted' }, `${leader.wins}–${leader.draws}–${leader.losses}`),
  );

/** @param {Leaders} leaders */
function table(leaders) {
  const numberTitles = [t('rating'), t('record')].map((title) =>
    h('th', { class: 'number' }, title),
  );
  const head = h(
    'thead',
    {},
    h('tr', {}, h('th', {}, '#'), h('th', {}, t('player')), numberTitles),
  );
  return h(
    'div',
    { class: 'card stack' },
    h('small', {}, t('ratingHint'), ' ', t('orderHint')),
    h(
      'div',
      { class: 'scroll' },
      h('table', { class: 'table leaderboard' }, head, h('tbody', {}, leaders.items.map(row))),
    ),
    moreButton(leaders),
  );
}

/** @param {string} game @param {Leaders} leaders */
const view = (game, leaders) => [
  h(
    'header',
    { class: 'row between' },
    h('h1', {}, t('leaderboards')),
    button(t('yourProfile'), openOwnProfile),
  ),
  h(
    'nav',
    { class: 'tabs', 'aria-label': t('leaderboards') },
    GAMES.map((each) =>
      h(
        'a',
        { href: `/leaderboards?game=${each}`, 'aria-current': each === game ? 'page' : null },
        gameName(each),
      ),
    ),
  ),
  leaders.items.length ? table(leaders) : empty(t('nobodyRated')),
];

/** @param {import('../core/types.js').Page} page */
export default async function leaderboards({ query }) {
  const game = GAMES.find((each) => each === query.get('game')) ?? GAMES[0];
  const [leaders] = await Promise.all([
    readFirstPage(`/leaderboards/${game}?limit=50`),
    useStyles('people/people.css'),
  ]);
  return {
    title: () => `${t('leaderboards')} · ${gameName(game)}`,
    view: () => view(game, leaders),
  };
}
