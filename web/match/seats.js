import { classes, h } from '../core/dom.js';
import { playerLink, playerName, seatClass, seatMark, sideOf } from '../ui/names.js';
import { seatClock } from './clocks.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @import { GameViews, MatchState } from './types.js' */

/**
 * @param {{ timeline: MatchState['timeline'], presence?: MatchState['presence'],
 *   game: Pick<GameViews, 'seatDetail'> }} state
 */
export function seatList({ timeline, presence, game }) {
  const { live, shown: match } = timeline;
  const own = ownSeats(match);
  const isRunning = live.status === 'playing';
  const rows = match.seats.map((player, seat) => {
    const side = sideOf(match, seat);
    const reserved = match.reserved[seat];
    const isOnTurn = match.to_move.includes(seat);
    const isAway =
      isRunning && presence?.online[seat] === false && !player?.bot && !own.includes(seat);
    const name =
      reserved && !player ? t('reserved', { name: playerName(reserved) }) : playerName(player);
    return h(
      'li',
      { class: classes('seat', seatClass(side), isOnTurn && 'on-turn') },
      seatMark(match.game, side),
      h(
        'div',
        {},
        h(
          'div',
          { class: 'who' },
          player && !match.imported ? playerLink(player) : h('bdi', { class: 'muted' }, name),
          own.length === 1 && own[0] === seat && h('span', { class: 'badge' }, t('you')),
          isAway && h('span', { class: 'badge warning' }, t('away')),
          isOnTurn && h('span', { class: 'sr-only' }, t('onTurn')),
          match.result?.winners.includes(seat) && h('span', { class: 'badge good' }, t('winner')),
        ),
        game.seatDetail(match, seat),
      ),
      seatClock(timeline, seat),
    );
  });
  return h('ul', { class: 'seats', 'aria-label': t('players') }, rows);
}
