import { matchCard } from '../boards/card.js';
import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { locale } from '../core/i18n.js';
import { me } from '../core/identity.js';
import { useStyles } from '../core/styles.js';
import { GAMES, botMark, gameName, isBot, playerName } from '../ui/names.js';
import { copyField, empty } from '../ui/widgets.js';
import { approachButtons, readApproach } from './approach.js';
import { moreButton, readFirstPage } from './paged-list.js';
import { ratingWithDeviation, trend } from './ratings.js';
import { t } from './strings.js';

/** @import { Player, Profile, Rating, RatingChange } from '../core/api-types.js' */
/** @import { Match, Page } from '../core/types.js' */

/**
 * @typedef {object} State
 * @property {Profile & Player} player
 * @property {{ game: string, rating?: Rating, history: RatingChange[] }[]} ratings
 * @property {import('./paged-list.js').PagedList<Match>} matches
 * @property {import('./approach.js').Approach | null} approach Null if there is nobody to approach.
 */

/** @param {Profile} player @param {string} game */
async function readRating(player, game) {
  const rating = player.ratings.find((each) => each.game === game);
  const history = rating
    ? (await api.get(`/players/${player.id}/ratings/${game}?limit=100`)).items
    : [];
  return { game, rating, history };
}

/** @param {State['ratings'][number]} record */
const ratingCard = ({ game, rating, history }) =>
  h(
    'section',
    { class: 'card stack tight' },
    h('h2', {}, h('a', { href: `/leaderboards?game=${game}` }, gameName(game))),
    rating
      ? [
          h('p', { class: 'big-rating' }, ratingWithDeviation(rating)),
          h('p', { class: 'muted' }, t('recordInWords', rating)),
          trend(game, history),
          h('small', {}, t('ratingHint')),
        ]
      : h('p', { class: 'muted' }, t('unrated')),
  );

/** @param {State} state @param {boolean} isMe */
function header({ player, approach }, isMe) {
  const name = playerName(player);
  const date = new Date(player.created_at).toLocaleDateString(locale, { dateStyle: 'long' });
  return h(
    'header',
    { class: 'row between' },
    h(
      'div',
      { class: 'profile' },
      h('span', { class: 'initial', 'aria-hidden': true }, [...name][0].toUpperCase()),
      h(
        'div',
        {},
        h('h1', {}, botMark(player.id), name),
        h('p', { class: 'muted' }, player.erased ? t('erased') : t('since', { date })),
      ),
    ),
    isMe && h('a', { class: 'button', href: '/account' }, t('account')),
    approach && approachButtons(approach),
  );
}

/** @param {State} state */
function view(state) {
  const { player, ratings, matches } = state;
  const isMe = player.id === me()?.id;
  return [
    header(state, isMe),
    isMe &&
      h(
        'div',
        { class: 'card stack tight' },
        copyField(t('profileLink'), `${location.origin}/players/${player.id}`),
        h('small', {}, t('profileLinkHint')),
      ),
    h('div', { class: 'columns' }, ratings.map(ratingCard)),
    h(
      'section',
      { class: 'stack' },
      h('h2', {}, t('matches')),
      matches.items.length
        ? h('div', { class: 'grid' }, matches.items.map(matchCard))
        : empty(t('noMatches')),
      moreButton(matches),
    ),
  ];
}

/** @param {Page} page */
export default async function profile({ params }) {
  const [player] = await Promise.all([
    api.get(`/players/${params.id}`),
    useStyles('people/people.css'),
  ]);
  const isSomeoneElse = player.id !== me()?.id && !player.erased && !isBot(player.id);
  const [approach, matches, ...ratings] = await Promise.all([
    isSomeoneElse ? readApproach(player) : null,
    readFirstPage(`/matches?player=${player.id}&limit=12`),
    ...GAMES.map((game) => readRating(player, game)),
  ]);
  const state = { player, ratings, matches, approach };
  return { title: () => playerName(player), view: () => view(state) };
}
