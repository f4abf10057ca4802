// Offers of a draw: the one to answer, and what became of the player's own.

import { h } from '../core/dom.js';
import { formatList } from '../core/i18n.js';
import { command } from '../core/socket.js';
import { seatName } from '../ui/names.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';
import { isExit } from './timeline.js';

/** @import { Match, MatchEvent } from '../core/types.js' */

/** @param {Match} match @param {number} seat @param {'offer_draw' | 'decline_draw'} type */
const send = (match, seat, type) => () => command({ type, match: match.id, seat });

/**
 * The event by which another seat turned down this one's offer, until this seat moves again.
 * @param {MatchEvent[]} events @param {number} seat
 */
export function drawRefusal(events, seat) {
  const offering = new Set();
  let refusal;
  for (const event of events) {
    const isOwn = event.seat === seat;
    const isMove = event.type === 'move';
    if (event.type === 'draw_offered' || (isMove && isOwn)) refusal = undefined;
    if (event.type === 'draw_offered') offering.add(event.seat);
    // Playing on declines too.
    const declines = event.type === 'draw_declined' || (isMove && !offering.has(event.seat));
    if (declines && !isOwn && offering.has(seat)) refusal = event;
    if (declines || isExit(event) || event.type === 'taken_back') offering.clear();
  }
  return refusal;
}

/** A question from another player. @param {string} text @param {import('../core/dom-types.js').Child[]} answers */
export const offerNotice = (text, ...answers) =>
  h('div', { class: 'notice offer' }, h('p', {}, text), h('div', { class: 'row' }, answers));

/** @param {Match} match @param {number} seat */
export function drawOffer(match, seat) {
  const offers = match.draw_offers;
  if (!offers.length || offers.includes(seat)) return null;
  const name = formatList(offers.map((other) => seatName(match, other)));
  return offerNotice(
    t('drawOffered', { name, n: offers.length }),
    button(t('acceptDraw'), send(match, seat, 'offer_draw'), { class: 'small primary' }),
    button(t('decline'), send(match, seat, 'decline_draw'), { class: 'small' }),
  );
}

/** Makes an offer, or takes it back. @param {Match} match @param {MatchEvent[]} events @param {number} seat */
export function drawButton(match, events, seat) {
  const offers = match.draw_offers;
  if (offers.includes(seat))
    return button(t('withdrawDraw'), send(match, seat, 'decline_draw'), { class: 'small' });
  // A seat opens one offer between moves.
  const last = events.findLast(
    (it) => it.type === 'move' || isExit(it) || (it.type === 'draw_offered' && it.seat === seat),
  );
  const mayOffer = !offers.length && last?.type !== 'draw_offered';
  return mayOffer && button(t('offerDraw'), send(match, seat, 'offer_draw'), { class: 'small' });
}
