// A match that has a free seat: inviting, joining and leaving.

import { isPupil } from '../core/account.js';
import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { navigate } from '../core/router.js';
import { command } from '../core/socket.js';
import { block } from '../ui/blocking.js';
import { bind, select } from '../ui/fields.js';
import { BOT_OPTIONS } from '../ui/names.js';
import { awaited } from '../ui/offers.js';
import { requirePlayer } from '../ui/sign-up.js';
import { t as common } from '../ui/strings.js';
import { button, copyField } from '../ui/widgets.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @import { Match } from '../core/types.js' */

/**
 * @typedef {object} LobbyState
 * @property {string} botLevel
 * @property {boolean} isPupilInPublic Whether a pupil is looking at a public lobby.
 * @property {boolean} [hasAskedForCode]
 * @property {string} [joinCode]
 */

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
  const hasCode = hasOpenSeat && (isSeated || isCreator) && match.visibility !== 'public';
  if (!hasCode || lobby.hasAskedForCode) return;
  lobby.hasAskedForCode = true;
  // The lobby may have filled meanwhile. After any failure, its next version asks again.
  const answer = await api.get(`/matches/${match.id}/join-code`).catch(() => null);
  lobby.joinCode = answer?.join_code;
  lobby.hasAskedForCode = Boolean(answer);
  redraw();
}

/** @param {Match} match as the page finds it @returns {Promise<LobbyState>} */
export const newLobby = async ({ status, visibility }) => ({
  botLevel: 'easy',
  isPupilInPublic: status === 'open' && visibility === 'public' && (await isPupil()),
});

/**
 * A private lobby's own page is closed to those who have yet to join.
 * @param {LobbyState} lobby @param {Match} match
 */
function invitation({ joinCode }, { id, visibility }) {
  const path = visibility === 'private' ? joinCode && `/join#${joinCode}` : `/matches/${id}`;
  return [
    path && copyField(t('link'), location.origin + path),
    joinCode && h('p', { class: 'join-code' }, h('span', {}, t('code')), h('strong', {}, joinCode)),
  ];
}

/**
 * Why the visitor cannot take a free seat from here.
 * @param {LobbyState} lobby @param {Match} match
 */
function obstacle(lobby, { visibility }) {
  if (visibility === 'private') return t('joinNeedsCode');
  return lobby.isPupilInPublic ? t('notForPupils') : undefined;
}

/** @param {LobbyState} lobby @param {Match} match */
export function lobbyActions(lobby, match) {
  const { id } = match;
  const { isSeated, isCreator, isInvited, hasOpenSeat } = standing(match);
  const join = async () => (await requirePlayer()) && command({ type: 'join', match: id });
  const addBot = () => command({ type: 'add_bot', match: id, level: lobby.botLevel });
  /** @param {string} type */
  const quit = (type) => () => command({ type, match: id }).then(() => navigate('/'));
  const whyNot = !isInvited && !isCreator && obstacle(lobby, match);
  const challenger = isInvited && match.seats.find((player) => player?.id === match.creator);
  return [
    !isSeated &&
      (hasOpenSeat || isInvited) &&
      (whyNot ? h('p', { class: 'muted' }, whyNot) : button(t('join'), join, { class: 'primary' })),
    isInvited && button(t('decline'), quit('decline')),
    challenger &&
      button(common('block'), async () => (await block(challenger)) && navigate('/'), {
        class: 'quiet',
      }),
    (isSeated || isCreator) && invitation(lobby, match),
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
