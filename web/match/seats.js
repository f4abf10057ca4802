import { classes, h } from '../core/dom.js';
import { playerLink, playerName, seatClass, seatMark } from '../ui/names.js';
import { clockFace } from './clocks.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @param {import('./types.js').MatchState} state */
export function seatList({ timeline, presence, game }) {
  const { live, shown: match } = timeline;
  const own = ownSeats(match);
  const isRunning = live.status === 'playing';
  // A clock goes on while its owner looks at a past position.
  const { clock } = isRunning ? live : match;
  const rows = match.seats.map((player, seat) => {
    const reserved = match.reserved[seat];
    const isOnTurn = match.to_move.includes(seat);
    const isAway =
      isRunning && presence.online[seat] === false && !player?.bot && !own.includes(seat);
    const time =
      isRunning && clock?.running === seat ? clock.deadline : clock?.remaining_ms?.[seat];
    const name =
      reserved && !player ? t('reserved', { name: playerName(reserved) }) : playerName(player);
    return h(
      'li',
      { class: classes('seat', seatClass(seat), isOnTurn && 'on-turn') },
      seatMark(match.game, seat),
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
        h('small', {}, game.seatDetail(match, seat)),
      ),
      time != null && clockFace(time),
    );
  });
  return h('ul', { class: 'seats', 'aria-label': t('players') }, rows);
}
