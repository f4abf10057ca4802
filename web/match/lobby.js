// A match that has a free seat: inviting, joining and leaving.

import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { command } from '../core/socket.js';
import { BOT_LEVELS, botLevelName } from '../ui/names.js';
import { awaited } from '../ui/offers.js';
import { requirePlayer } from '../ui/sign-up.js';
import { button, copyField, select } from '../ui/widgets.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @import { Match } from '../core/types.js' */

/** @param {string} id */
export function lobbyPanel(id) {
  const code = h('p', { class: 'join-code', hidden: true });
  const level = select(BOT_LEVELS.map((name) => [name, botLevelName(name)]), { 'aria-label': t('botLevel'), value: 'easy' });
  const link = copyField(t('link'), `${location.origin}/matches/${id}`);
  let hasAskedForCode = false;

  async function showCode() {
    hasAskedForCode = true;
    // The link is enough if the lobby has filled meanwhile.
    const answer = await api.get(`/matches/${id}/join-code`).catch(() => null);
    code.hidden = !answer;
    fill(code, h('span', {}, t('code')), h('strong', {}, answer?.join_code));
  }
  const join = async () => (await requirePlayer()) && command({ type: 'join', match: id });
  /** @param {string} type */
  const quit = (type) => () => command({ type, match: id }).then(() => navigate('/'));

  /** @param {Match} match */
  return (match) => {
    awaited(id).write(true);
    const player = me();
    const isSeated = ownSeats(match).length > 0;
    const isCreator = match.creator === player?.id;
    const isInvited = !isSeated && match.reserved.some((guest) => guest && guest.id === player?.id);
    const hasOpenSeat = match.seats.some((taken, seat) => !taken && !match.reserved[seat]);
    if (hasOpenSeat && (isSeated || isCreator) && match.visibility === 'unlisted' && !hasAskedForCode) showCode();
    return [
      !isSeated && (hasOpenSeat || isInvited) && button(t('join'), join, { class: 'primary' }),
      isInvited && button(t('decline'), quit('decline')),
      (isSeated || isCreator) && [link, code],
      isCreator && hasOpenSeat && !match.rated &&
        h('div', { class: 'joined' }, level, button(t('addBot'), () => command({ type: 'add_bot', match: id, level: level.value }))),
      isCreator ? button(t('cancel'), quit('cancel'), { class: 'quiet' }) : isSeated && button(t('leave'), quit('leave'), { class: 'quiet' }),
    ];
  };
}
