import { matchCard } from '../boards/card.js';
import { api } from '../core/api.js';
import { fill, h, useStyles } from '../core/dom.js';
import { locale } from '../core/i18n.js';
import { me } from '../core/identity.js';
import { GAMES, gameName, playerName } from '../ui/names.js';
import { copyField, empty } from '../ui/widgets.js';
import { appendPages } from './more.js';
import { ratingWithDoubt, trend } from './ratings.js';
import { t } from './strings.js';

/** @import { Rating } from './ratings.js' */

/** @param {string} player @param {string} game @param {Rating | undefined} rating */
async function ratingCard(player, game, rating) {
  const title = h('h2', {}, h('a', { href: `/leaderboards?game=${game}` }, gameName(game)));
  if (!rating) return h('section', { class: 'card stack tight' }, title, h('p', { class: 'muted' }, t('unrated')));
  const { items } = await api.get(`/players/${player}/ratings/${game}?limit=100`);
  const { wins, draws, losses } = rating;
  return h('section', { class: 'card stack tight' }, title,
    h('p', { class: 'big-rating' }, ratingWithDoubt(rating)),
    h('p', { class: 'muted' }, t('recordInWords', { wins, draws, losses })),
    trend(game, items));
}

/** @param {import('../core/types.js').Page} page */
export default async function profile({ root, params, setTitle }) {
  /** @type {[{ id: string, name: string, bot?: string, erased: boolean, created_at: string, ratings: Rating[] }, unknown]} */
  const [player] = await Promise.all([api.get(`/players/${params.id}`), useStyles('people/people.css')]);
  const name = playerName(player);
  setTitle(name);
  const isMe = player.id === me()?.id;
  const matches = h('div', { class: 'grid' });
  const [more, ...ratings] = await Promise.all([
    appendPages(matches, `/matches?player=${player.id}&limit=12`, (match) => matchCard(match)),
    ...GAMES.map((game) => ratingCard(player.id, game, player.ratings.find((rating) => rating.game === game))),
  ]);
  const date = new Date(player.created_at).toLocaleDateString(locale, { dateStyle: 'long' });
  fill(root,
    h('header', { class: 'row between' },
      h('div', { class: 'profile' },
        h('span', { class: 'initial', 'aria-hidden': true }, [...name][0].toUpperCase()),
        h('div', {}, h('h1', {}, name), h('p', { class: 'muted' }, player.erased ? t('erased') : t('since', { date })))),
      isMe && h('a', { class: 'button', href: '/account' }, t('account')),
      !isMe && !player.erased && !player.bot && h('a', { class: 'button primary', href: `/new?invite=${player.id}` }, t('challenge'))),
    isMe && h('div', { class: 'card stack tight' }, copyField(t('profileLink'), `${location.origin}/players/${player.id}`), h('small', {}, t('profileLinkHint'))),
    h('div', { class: 'columns' }, ratings),
    h('section', { class: 'stack' }, h('h2', {}, t('matches')), matches.hasChildNodes() ? [matches, more] : empty(t('noMatches'))));
}
