// A match that has a free seat: inviting, joining and leaving.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { navigate } from '../core/router.js';
import { command } from '../core/socket.js';
import { bind, select } from '../ui/fields.js';
import { BOT_OPTIONS } from '../ui/names.js';
import { awaited } from '../ui/offers.js';
import { requirePlayer } from '../ui/sign-up.js';
import { button, copyField } from '../ui/widgets.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @import { Match } from '../core/types.js' */
/** @typedef {{ botLevel: string, hasAskedForCode?: boolean, joinCode?: string }} LobbyState */

/** How the visitor stands to a lobby. @param {Match} match */
function standing(match) {
  const player = me();
  const isSeated = ownSeats(match).length > 0;
  return {
    isSeated,
    isCreator: match.creator === player?.id,
    isInvited: !isSeated && match.reserved.some((guest) => guest && guest.id === player?.id),
    hasOpenSeat: match.seats.some((taken, seat) => !taken && !match.reserved[seat]),
  };
}

/**
 * Notes that this tab waits for the match, and gets its code if the visitor may share that.
 * @param {LobbyState} lobby
 * @param {Match} match
 */
export async function attendLobby(lobby, match) {
  awaited(match.id).write(true);
  const { isSeated, isCreator, hasOpenSeat } = standing(match);
  const hasCode = hasOpenSeat && (isSeated || isCreator) && match.visibility === 'unlisted';
  if (!hasCode || lobby.hasAskedForCode) return;
  lobby.hasAskedForCode = true;
  // The link is enough if the lobby has filled meanwhile.
  const answer = await api.get(`/matches/${match.id}/join-code`).catch(() => null);
  lobby.joinCode = answer?.join_code;
  redraw();
}

/** @param {LobbyState} lobby @param {Match} match */
export function lobbyActions(lobby, match) {
  const { id } = match;
  const { isSeated, isCreator, isInvited, hasOpenSeat } = standing(match);
  const join = async () => (await requirePlayer()) && command({ type: 'join', match: id });
  const addBot = () => command({ type: 'add_bot', match: id, level: lobby.botLevel });
  /** @param {string} type */
  const quit = (type) => () => command({ type, match: id }).then(() => navigate('/'));
  return [
    !isSeated && (hasOpenSeat || isInvited) && button(t('join'), join, { class: 'primary' }),
    isInvited && button(t('decline'), quit('decline')),
    (isSeated || isCreator) && [
      copyField(t('link'), `${location.origin}/matches/${id}`),
      lobby.joinCode &&
        h('p', { class: 'join-code' }, h('span', {}, t('code')), h('strong', {}, lobby.joinCode)),
    ],
    isCreator &&
      hasOpenSeat &&
      !match.rated &&
      h(
        'div',
        { class: 'joined' },
        select(BOT_OPTIONS, bind(lobby, 'botLevel'), { 'aria-label': t('botLevel') }),
        button(t('addBot'), addBot),
      ),
    isCreator && button(t('cancel'), quit('cancel'), { class: 'quiet' }),
    !isCreator && isSeated && button(t('leave'), quit('leave'), { class: 'quiet' }),
  ];
}
