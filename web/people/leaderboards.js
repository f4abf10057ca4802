import { fill, h, useStyles } from '../core/dom.js';
import { me } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { GAMES, gameName, playerLink } from '../ui/names.js';
import { requirePlayer } from '../ui/sign-up.js';
import { button, empty } from '../ui/widgets.js';
import { appendPages } from './more.js';
import { formatRating, ratingWithDoubt } from './ratings.js';
import { t } from './strings.js';

/** @param {import('./ratings.js').Rating & { rank: number, player: string, name: string }} leader */
const row = (leader) =>
  h('tr', {},
    h('td', {}, h('span', { class: leader.rank <= 3 ? 'place podium' : 'place' }, leader.rank)),
    h('td', { class: 'leader' }, playerLink({ id: leader.player, name: leader.name }), ' ', leader.player === me()?.id && h('span', { class: 'badge good' }, t('you'))),
    h('td', { class: 'number' }, h('strong', {}, formatRating(leader.game, leader.score))),
    h('td', { class: 'number' }, ratingWithDoubt(leader)),
    h('td', { class: 'number muted' }, `${leader.wins}–${leader.draws}–${leader.losses}`));

/** @param {import('../core/types.js').Page} page */
export default async function leaderboards({ root, query, setTitle }) {
  const game = GAMES.find((each) => each === query.get('game')) ?? GAMES[0];
  setTitle(`${t('leaderboards')} · ${gameName(game)}`);
  const rows = h('tbody');
  const [more] = await Promise.all([appendPages(rows, `/leaderboards/${game}?limit=50`, row), useStyles('people/people.css')]);
  const openProfile = () => requirePlayer().then((player) => player && navigate(`/players/${player.id}`));
  const titles = [h('th', {}, '#'), h('th', {}, t('player')), [t('score'), t('rating'), t('record')].map((title) => h('th', { class: 'number' }, title))];
  fill(root,
    h('header', { class: 'row between' }, h('h1', {}, t('leaderboards')), button(t('yourProfile'), openProfile)),
    h('nav', { class: 'tabs', 'aria-label': t('leaderboards') },
      GAMES.map((each) => h('a', { href: `/leaderboards?game=${each}`, 'aria-current': each === game ? 'page' : null }, gameName(each)))),
    rows.hasChildNodes()
      ? h('div', { class: 'card stack' },
        h('div', { class: 'scroll' }, h('table', { class: 'table leaderboard' }, h('thead', {}, h('tr', {}, titles)), rows)),
        more, h('small', {}, t('scoreHint')))
      : empty(t('nobodyRated')));
}
