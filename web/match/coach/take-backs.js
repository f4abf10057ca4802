// Taking a move back: the button, a request to answer, and what became of the player's own.

import { command } from '../../core/socket.js';
import { seatName } from '../../ui/names.js';
import { button } from '../../ui/widgets.js';
import { offerNotice } from '../draws.js';
import { ownSeats } from '../turn.js';
import { t } from './strings.js';

/** @import { Match, MatchEvent } from '../../core/types.js' */

/** @param {Match} match @param {'take_back' | 'accept_take_back' | 'decline_take_back'} type */
const send = (match, type) => () =>
  // Consent is for the request on show. Her own last move is the same whatever has followed it.
  command({
    type,
    match: match.id,
    ...(type === 'accept_take_back' && { expected_version: match.version }),
  });

/** Whether nobody but built-in opponents plays against this browser's player. @param {Match} match */
export function isAlone(match) {
  const own = ownSeats(match);
  return match.seats.every((player, seat) => player?.bot || own.includes(seat));
}

/**
 * The events since a seat's last move, or since the last take-back, which is then the first of them.
 * @param {MatchEvent[]} events @param {number} seat
 */
function sinceOwnMove(events, seat) {
  const start = events.findLastIndex(
    (it) => it.type === 'taken_back' || (it.type === 'move' && it.seat === seat),
  );
  return events.slice(Math.max(start, 0));
}

/** The event that ended a seat's request to take back its last move. @param {MatchEvent[]} events @param {number} seat */
function answerTo(events, seat) {
  const recent = sinceOwnMove(events, seat);
  const asked = recent.findLastIndex((it) => it.type === 'take_back_asked' && it.seat === seat);
  if (asked < 0) return undefined;
  return recent.slice(asked).find(({ type }) => type === 'take_back_declined' || type === 'move');
}

/** For the line under the headline. @param {Match} match @param {MatchEvent[]} events */
export function takeBackNews(match, events) {
  const own = ownSeats(match);
  const seat = own.length === 1 ? own[0] : -1;
  if (match.take_back?.seat === seat) return t('waiting');
  const answer = answerTo(events, seat);
  if (answer && answer.seat !== seat)
    return t(answer.type === 'move' ? 'playedOn' : 'declined', {
      name: seatName(match, Number(answer.seat)),
    });
  const last = events.findLast(({ type }) => type === 'move' || type === 'taken_back');
  if (last?.type !== 'taken_back') return undefined;
  if (last.seat === seat) return t('youTookBack');
  return t('tookBack', { name: seatName(match, Number(last.seat)) });
}

/** @param {Match} match @param {number} seat */
export function takeBackOffer(match, seat) {
  const asked = match.take_back;
  if (!asked || asked.seat === seat) return null;
  return offerNotice(
    t(asked.moves === 1 ? 'asks1' : 'asks2', { name: seatName(match, asked.seat) }),
    button(t('allow'), send(match, 'accept_take_back'), { class: 'small primary' }),
    button(t('refuse'), send(match, 'decline_take_back'), { class: 'small' }),
  );
}

/** Takes back, asks to, or withdraws the request. @param {import('../timeline.js').Timeline} timeline */
export function takeBackButton({ live: match, events, actions }) {
  if (match.game !== 'slimetrail' || match.rated || match.tournament) return null;
  const own = ownSeats(match);
  const attributes = { class: 'small' };
  if (match.take_back)
    return (
      own.includes(match.take_back.seat) &&
      button(t('withdraw'), send(match, 'decline_take_back'), attributes)
    );
  const hasMoved = actions
    .slice(match.given_moves ?? 0)
    .some(({ seat }) => own.includes(Number(seat)));
  const wasRefused = answerTo(events, own[0])?.type === 'take_back_declined';
  const label = t(isAlone(match) ? 'takeBack' : 'askTakeBack');
  return hasMoved && !wasRefused && button(label, send(match, 'take_back'), attributes);
}
