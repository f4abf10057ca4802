// The public lobbies that the visitor can join.

import { h } from '../core/dom.js';
import { formatList } from '../core/i18n.js';
import { me } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { navigate } from '../core/router.js';
import { command, subscribe } from '../core/socket.js';
import { presetName } from '../rules/strings.js';
import { clockName, gameName, playerName } from '../ui/names.js';
import { button, empty } from '../ui/widgets.js';
import { requireNamedPlayer } from './name.js';
import { t } from './strings.js';

/** @import { Lobby } from '../core/types.js' */
/** @import { Home } from './page.js' */

const LOBBIES_SHOWN = 20;

/** @param {Home} home @param {AbortSignal} signal */
export function followLobbies(home, signal) {
  /** @param {import('../core/api-types.js').ServerMessage} message */
  function listener(message) {
    if (message.type === 'lobbies')
      home.lobbies = new Map(message.items.reverse().map((lobby) => [lobby.id, lobby]));
    if (message.type === 'lobby') home.lobbies?.set(message.lobby.id, message.lobby);
    if (message.type === 'lobby_closed') home.lobbies?.delete(message.match);
    redraw();
  }
  subscribe({ feed: 'lobbies' }, listener, signal);
}

/** @param {Pick<Lobby, 'seats'>} match */
export const seatedNames = ({ seats }) =>
  formatList([...new Set(seats.filter(Boolean).map(playerName))]) || t('hosted');

/** @param {Lobby} lobby */
function canJoin({ seats, reserved }) {
  const isSeated = seats.some((player) => player && player.id === me()?.id);
  return !isSeated && seats.some((taken, seat) => !taken && !reserved[seat]);
}

/** @param {Home} home @param {Lobby} lobby */
async function join(home, { id }) {
  if (!(await requireNamedPlayer(home.quickStart))) return;
  await command({ type: 'join', match: id });
  await navigate(`/matches/${id}`);
}

/** @param {Home} home @param {Lobby} lobby */
function row(home, lobby) {
  const { id, seats } = lobby;
  const names = seatedNames(lobby);
  const taken = t('seatsTaken', { taken: seats.filter(Boolean).length, seats: seats.length });
  const terms = [
    gameName(lobby.game),
    presetName(lobby.preset),
    clockName(lobby.clock),
    lobby.rated && t('rated'),
    taken,
  ];
  return h(
    'li',
    { key: id },
    h(
      'div',
      {},
      h('a', { href: `/matches/${id}` }, names),
      h('small', {}, terms.filter(Boolean).join(' · ')),
    ),
    button(t('join'), () => join(home, lobby), {
      class: 'small',
      'aria-label': t('joinLobby', { names }),
    }),
  );
}

/** @param {Home} home */
export function lobbyList(home) {
  const shown = home.lobbies && [...home.lobbies.values()].filter(canJoin).slice(-LOBBIES_SHOWN);
  const rows = shown?.map((lobby) => row(home, lobby));
  return h(
    'section',
    { class: 'card stack tight' },
    h(
      'div',
      { class: 'row between' },
      h('h2', {}, t('lobbies')),
      h('a', { href: '/new?mode=lobby' }, t('mode.lobby')),
    ),
    rows && (rows.length ? h('ul', { class: 'list' }, rows) : empty(t('noLobbies'))),
  );
}
