// What a player can do besides moving: end the match early, or play again.

import { h } from '../core/dom.js';
import { navigate } from '../core/router.js';
import { command } from '../core/socket.js';
import { confirm } from '../ui/dialogs.js';
import { seatName } from '../ui/names.js';
import { isRematchOffered } from '../ui/offers.js';
import { allowNotificationsButton } from '../ui/turn-alerts.js';
import { button } from '../ui/widgets.js';
import { hintButton, hintNotice } from './coach/hint.js';
import { reviewButton } from './coach/review.js';
import { takeBackButton, takeBackOffer } from './coach/take-backs.js';
import { drawButton, drawOffer } from './draws.js';
import { recordButton } from './files.js';
import { t } from './strings.js';
import { isExit } from './timeline.js';
import { ownSeats } from './turn.js';

/** @import { Match } from '../core/types.js' */
/** @import { MatchState } from './types.js' */

const SMALL = { class: 'small' };

/** @param {MatchState} state */
export function playingActions(state) {
  const { live: match, events } = state.timeline;
  const own = ownSeats(match).filter((seat) => !match.state.players?.[seat].resigned);
  const seat = state.turn.seat ?? own[0];
  if (seat === undefined) return null;
  const resign = async () =>
    (await confirm(t('resignQuestion', { name: seatName(match, seat) }), t('resign'))) &&
    command({ type: 'resign', match: match.id, seat });
  const canAgree = own.length === 1 && !match.seats.some((player) => player?.bot);
  // A move counts here even if it was taken back.
  const acted = events.filter((it) => it.type === 'move' || isExit(it));
  const canAbort =
    !match.tournament &&
    (match.state.phase ?? 1) === 1 &&
    new Set(acted.map((action) => action.seat)).size < match.seats.length;
  return [
    takeBackOffer(match, seat) ?? drawOffer(match, seat),
    h(
      'div',
      { class: 'row' },
      hintButton(state),
      takeBackButton(state.timeline),
      (canAgree || match.draw_offers.includes(seat)) && drawButton(match, events, seat),
      canAbort && button(t('abort'), () => command({ type: 'abort', match: match.id }), SMALL),
      allowNotificationsButton(match),
      button(t('resign'), resign, { class: 'small danger' }),
    ),
    hintNotice(state),
  ];
}

/** @param {Match} match @param {import('./rematch.js').Rematch} rematch */
function rematchAction(match, rematch) {
  if (rematch.id)
    return (
      !rematch.isOver &&
      h('a', { class: 'button small primary', href: `/matches/${rematch.id}` }, t('toRematch'))
    );
  const ask = async () =>
    navigate(`/matches/${(await command({ type: 'rematch', match: match.id })).match}`);
  const canAsk = match.status === 'finished' && !match.imported && ownSeats(match).length > 0;
  const label = t(isRematchOffered(match.id) ? 'acceptRematch' : 'rematch');
  return canAsk && button(label, ask, { key: 'rematch', class: 'small primary' });
}

/** @param {MatchState} state */
export function endedActions(state) {
  const { timeline, rematch } = state;
  const match = timeline.live;
  const { tournament } = match;
  return h(
    'div',
    { class: 'row' },
    reviewButton(state),
    tournament
      ? h(
          'a',
          { class: 'button small primary', href: `/tournaments/${tournament.id}` },
          t('toTournament'),
        )
      : rematchAction(match, rematch),
    recordButton(match),
    !tournament && h('a', { class: 'button small', href: '/' }, t('newMatch')),
    rematch.isOver && h('a', { href: `/matches/${rematch.id}` }, t('rematchResult')),
  );
}
