// How the match page is laid out.

import { classes, h } from '../core/dom.js';
import { download } from '../core/files.js';
import { clockName, gameName } from '../ui/names.js';
import { button } from '../ui/widgets.js';
import { endedActions, playingActions } from './actions.js';
import { lobbyActions } from './lobby.js';
import { movesCard } from './replay.js';
import { seatList } from './seats.js';
import { statusBar } from './status.js';
import { t } from './strings.js';
import { watchLinkButton } from './watch-link.js';

/** @import { MatchState, Scene } from './types.js' */

/** @param {string} text */
const badge = (text) => h('span', { class: 'badge' }, text);

/** @param {MatchState} state */
function heading({ timeline, presence: { spectators } }) {
  const { game, clock, rated, imported, tournament, visibility } = timeline.live;
  const venue = tournament && t('venue', { round: tournament.round, table: tournament.table });
  return h(
    'div',
    { class: 'row between heading' },
    h('h1', {}, gameName(game)),
    h(
      'div',
      { class: 'row' },
      badge(clockName(clock)),
      visibility === 'private' && badge(t('private')),
      rated && badge(t('rated')),
      imported && badge(t('imported')),
      spectators > 0 && badge(t('watching', { n: spectators })),
      tournament && h('a', { href: `/tournaments/${tournament.id}` }, venue),
      watchLinkButton(timeline.live),
    ),
  );
}

/** @param {MatchState} state */
function actions({ timeline, turn, lobby }) {
  const { live } = timeline;
  if (live.status === 'open') return lobbyActions(lobby, live);
  return live.status === 'playing'
    ? playingActions(live, timeline.actions, turn.seat)
    : endedActions(live);
}

/** @param {MatchState} state @returns {Scene} */
function sceneOf({ timeline, turn, analysis }) {
  const { shown } = timeline;
  const position = {
    /** @param {object} move */
    play(move) {
      if (timeline.isLive) turn.play(move);
      // A click on a past position goes back to the game.
      else if (timeline.live.status === 'playing') timeline.goTo(Infinity);
    },
    match: shown,
    event: timeline.actions.findLast(({ version }) => version <= shown.version),
    analysis: analysis.current,
  };
  if (!timeline.isLive) return { ...position, legal: [] };
  const { seat, legal, pending } = turn;
  return { ...position, seat, legal, pending: pending?.move };
}

/** @param {MatchState} state */
const rulesCard = ({ timeline: { live }, game }) =>
  h(
    'details',
    { class: 'card' },
    h('summary', {}, t('rules')),
    h(
      'div',
      { class: 'stack tight' },
      game
        .rulesInForce(live)
        .map(([term, meaning]) => h('p', {}, term, h('small', { class: 'meaning' }, meaning))),
      h('a', { href: '/rules' }, t('howToPlay')),
      h(
        'div',
        {},
        button(t('record'), () => download(`/matches/${live.id}/record`), { class: 'small' }),
      ),
    ),
  );

/** @param {MatchState} state */
export function matchView(state) {
  const { timeline, turn, game } = state;
  const { status } = timeline.live;
  const isReplaying = !timeline.isLive || status === 'finished';
  return h(
    'div',
    {
      class: classes('match', timeline.live.game, isReplaying && 'replaying'),
      'data-status': status,
    },
    heading(state),
    h(
      'section',
      { class: 'card stack tight summary', tabindex: -1 },
      statusBar(state),
      seatList(state),
      h('div', { key: status, class: 'stack tight actions' }, actions(state)),
    ),
    h(
      'div',
      { class: 'card table-top' },
      game.table(sceneOf(state)),
      h('p', { class: 'notice error refusal', role: 'alert' }, turn.refusal),
    ),
    h('div', { class: 'stack history' }, status !== 'open' && movesCard(state), rulesCard(state)),
  );
}
