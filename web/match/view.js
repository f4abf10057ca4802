// How the match page is laid out.

import { classes, h, memo } from '../core/dom.js';
import { venueLink } from '../tournaments/venue.js';
import { clockName, gameName } from '../ui/names.js';
import { endedActions, playingActions } from './actions.js';
import { seatClock } from './clocks.js';
import { reviewPanel } from './coach/review.js';
import { lobbyActions } from './lobby.js';
import { movesCard } from './replay.js';
import { seatList } from './seats.js';
import { shareButton } from './share.js';
import { statusBar } from './status.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @import { MatchState, Scene } from './types.js' */

/** @param {string} text */
const badge = (text) => h('span', { class: 'badge' }, text);

/** @param {MatchState} state */
function heading({ timeline, presence: { spectators } }) {
  const { game, clock, rated, imported, tournament, visibility, rematch_of } = timeline.live;
  return h(
    'div',
    { class: 'row between heading' },
    h(
      'div',
      { class: 'row title' },
      h('h1', {}, gameName(game)),
      spectators > 0 && badge(t('watching', { n: spectators })),
    ),
    h(
      'div',
      { class: 'row' },
      badge(clockName(clock)),
      visibility === 'private' && badge(t('private')),
      rematch_of && badge(t('rematch')),
      rated && badge(t('rated')),
      imported && badge(t('imported')),
      tournament && venueLink(timeline.live, tournament),
      shareButton(timeline),
    ),
  );
}

/** @param {MatchState} state */
function actions(state) {
  const { live } = state.timeline;
  if (live.status === 'open') return lobbyActions(state.lobby, live);
  return live.status === 'playing' ? playingActions(state) : endedActions(state);
}

/** @param {MatchState} state @returns {Scene} */
function sceneOf({ timeline, turn, analysis, hint }) {
  const { shown } = timeline;
  const position = {
    /** @param {object} move */
    play(move) {
      if (timeline.isLive) turn.play(move);
      // A click on a past position goes back to the game.
      else if (timeline.live.status === 'playing') timeline.goTo(Infinity);
    },
    match: shown,
    submit: (/** @type {object} */ move) => turn.submit(move),
    isLive: timeline.isLive,
    clock: (/** @type {number} */ seat) => seatClock(timeline, seat),
    recent: timeline.recent,
    ownSeats: ownSeats(shown),
    analysis: analysis.current,
    suggested: hint.current?.move,
  };
  if (!timeline.isLive) return { ...position, legal: [], advice: () => ({}) };
  const { seat, legal, pending } = turn;
  return { ...position, seat, legal, advice: () => turn.advice, pending: pending?.move };
}

/** @param {MatchState} state */
const rulesCard = ({ timeline: { shown }, game }) =>
  h(
    'details',
    { class: 'card' },
    h('summary', {}, t('rules')),
    h(
      'div',
      { class: 'stack tight' },
      memo({ shows: shown.rules, view: () => game.rulesInForce(shown) }),
      h('a', { href: '/rules' }, t('howToPlay')),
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
      class: classes(
        'match',
        timeline.live.game,
        isReplaying && 'replaying',
        state.analysis.isReviewing && 'reviewing',
      ),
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
    reviewPanel(state),
    h(
      'div',
      { class: 'stack history' },
      status !== 'open' && movesCard(state),
      game.rulesHistory?.(timeline),
      rulesCard(state),
    ),
  );
}
