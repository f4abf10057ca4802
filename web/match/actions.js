// What a player can do besides moving: end the match early, or play again.

import { h } from '../core/dom.js';
import { formatList } from '../core/i18n.js';
import { navigate } from '../core/router.js';
import { command } from '../core/socket.js';
import { confirm } from '../ui/dialogs.js';
import { seatName } from '../ui/names.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @import { Match, MatchEvent } from '../core/types.js' */

const SMALL = { class: 'small' };

/**
 * @param {Match} match
 * @param {MatchEvent[]} actions
 * @param {number | undefined} acting the seat on turn here
 */
export function playingActions(match, actions, acting) {
  const own = ownSeats(match).filter((seat) => !match.state.players?.[seat].resigned);
  const seat = acting ?? own[0];
  if (seat === undefined) return null;
  /** @param {string} type */
  const send = (type) => () => command({ type, match: match.id, seat });
  const resign = async () =>
    (await confirm(t('resignQuestion', { name: seatName(match, seat) }), t('resign'))) &&
    send('resign')();
  const offers = match.draw_offers;
  const isAsked = offers.length > 0 && !offers.includes(seat);
  const canAgree = own.length === 1 && !match.seats.some((player) => player?.bot);
  const canAbort =
    !match.tournament &&
    (match.state.phase ?? 1) === 1 &&
    new Set(actions.map((action) => action.seat)).size < match.seats.length;
  return [
    isAsked &&
      h(
        'p',
        { class: 'notice' },
        t('event.draw_offered', {
          name: formatList(offers.map((other) => seatName(match, other))),
        }),
      ),
    h(
      'div',
      { class: 'row' },
      isAsked && [
        button(t('acceptDraw'), send('offer_draw'), { class: 'small primary' }),
        button(t('decline'), send('decline_draw'), SMALL),
      ],
      offers.includes(seat) && button(t('withdrawDraw'), send('decline_draw'), SMALL),
      canAgree && !offers.length && button(t('offerDraw'), send('offer_draw'), SMALL),
      canAbort && button(t('abort'), () => command({ type: 'abort', match: match.id }), SMALL),
      button(t('resign'), resign, { class: 'small danger' }),
    ),
  ];
}

/** @param {Match} match */
export function endedActions(match) {
  const { id, tournament } = match;
  if (tournament)
    return h(
      'a',
      { class: 'button primary', href: `/tournaments/${tournament.id}` },
      t('toTournament'),
    );
  const rematch = async () =>
    navigate(`/matches/${(await command({ type: 'rematch', match: id })).match}`);
  const canRematch = match.status === 'finished' && !match.imported && ownSeats(match).length > 0;
  return h(
    'div',
    { class: 'row' },
    canRematch && button(t('rematch'), rematch, { class: 'primary' }),
    h('a', { class: 'button', href: '/' }, t('newMatch')),
  );
}
