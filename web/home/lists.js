// The home page's live lists.

import { liveBoard } from '../boards/card.js';
import { api } from '../core/api.js';
import { every, fill, h } from '../core/dom.js';
import { formatList } from '../core/i18n.js';
import { me } from '../core/identity.js';
import { navigate } from '../core/router.js';
import { command, subscribe } from '../core/socket.js';
import { presetName } from '../rules/strings.js';
import { clockName, gameName, playerName, statusText } from '../ui/names.js';
import { requirePlayer } from '../ui/sign-up.js';
import { button, empty } from '../ui/widgets.js';
import { t } from './strings.js';

/** @import { Lobby, Match } from '../core/types.js' */

const BOARDS_SHOWN = 8;
const LOBBIES_SHOWN = 20;
const REFRESH_MS = 5000;

/** @param {Lobby} lobby */
const seated = ({ seats }) => formatList([...new Set(seats.filter(Boolean).map(playerName))]) || t('hosted');

/** @param {() => string} typedName @param {AbortSignal} signal */
export function lobbyList(typedName, signal) {
  const list = h('div');
  /** Oldest first. @type {Map<string, Lobby>} */
  let lobbies = new Map();

  /** @param {Lobby} lobby */
  function row(lobby) {
    const { id, seats } = lobby;
    async function join() {
      if (!(await requirePlayer(typedName()))) return;
      await command({ type: 'join', match: id });
      await navigate(`/matches/${id}`);
    }
    const taken = t('seatsTaken', { taken: seats.filter(Boolean).length, seats: seats.length });
    const terms = [gameName(lobby.game), presetName(lobby.preset), clockName(lobby.clock), lobby.rated && t('rated'), taken];
    return h('li', {},
      h('div', {}, h('a', { href: `/matches/${id}` }, seated(lobby)), h('small', {}, terms.filter(Boolean).join(' · '))),
      button(t('join'), join, { class: 'small', 'data-key': id, 'aria-label': t('joinLobby', { names: seated(lobby) }) }));
  }
  /** @param {Lobby} lobby */
  const canJoin = ({ seats, reserved }) => seats.some((taken, seat) => !taken && !reserved[seat]) && !seats.some((player) => player && player.id === me()?.id);

  subscribe({ feed: 'lobbies' }, ({ type, items, lobby, match }) => {
    if (type === 'lobbies') lobbies = new Map(items.reverse().map((/** @type {Lobby} */ each) => [each.id, each]));
    if (type === 'lobby') lobbies.set(lobby.id, lobby);
    if (type === 'lobby_closed') lobbies.delete(match);
    const rows = [...lobbies.values()].filter(canJoin).slice(-LOBBIES_SHOWN).map(row);
    fill(list, rows.length ? h('ul', { class: 'list' }, rows) : empty(t('noLobbies')));
  }, signal);
  return h('section', { class: 'card stack tight' },
    h('div', { class: 'row between' }, h('h2', {}, t('lobbies')), h('a', { href: '/new?mode=lobby' }, t('mode.lobby'))),
    list);
}

/** Each board follows its match; only the choice of matches is polled. @param {AbortSignal} signal */
export function runningMatches(signal) {
  const wall = h('div');
  /** @type {Map<string, { element: Element, stop: AbortController }> | undefined} */
  let boards;

  async function refresh() {
    if (document.hidden && boards) return;
    // The banner reports a lost connection, and the next round tries again.
    const answer = await api.get(`/matches?status=playing&limit=${BOARDS_SHOWN}`).catch(() => null);
    /** @type {string[] | undefined} */
    const ids = answer?.items.map((/** @type {Match} */ { id }) => id);
    if (!ids || signal.aborted || (boards && ids.join() === [...boards.keys()].join())) return;
    boards?.forEach(({ stop }, id) => ids.includes(id) || stop.abort());
    boards = new Map(ids.map((id) => {
      const stop = new AbortController();
      return [id, boards?.get(id) ?? { element: liveBoard(id, AbortSignal.any([signal, stop.signal])), stop }];
    }));
    fill(wall, ids.length ? h('div', { class: 'grid wall' }, [...boards.values()].map(({ element }) => element)) : empty(t('noneRunning')));
  }
  refresh();
  every(REFRESH_MS, refresh, signal);
  return h('section', { class: 'stack' }, h('h2', {}, t('running')), wall);
}

/** The player's unfinished matches and tournaments; hidden if there are none. @param {AbortSignal} signal */
export async function ownLists(signal) {
  const id = me()?.id;
  if (!id) return null;
  const answers = await Promise.all([`/matches?status=open&player=${id}`, '/players/me/tournaments'].map((path) => api.get(path)));
  /** @type {Map<string, Match>} */
  const matches = new Map(answers[0].items.map((/** @type {Match} */ match) => [match.id, match]));
  /** @type {{ id: string, name: string, game: string, status: string }[]} */
  const tournaments = answers[1].items.filter((/** @type {{ status: string }} */ { status }) => status !== 'finished');
  const section = h('section', { class: 'card stack tight' });

  /** @param {Match} match */
  const row = (match) =>
    h('li', {},
      h('div', {}, h('a', { href: `/matches/${match.id}`, 'data-key': match.id }, seated(match)), h('small', {}, gameName(match.game), match.status === 'open' && ` · ${statusText(match)}`)),
      match.to_move.some((seat) => match.seats[seat]?.id === id) && h('span', { class: 'badge good' }, t('yourTurn')));
  function draw() {
    section.hidden = !matches.size && !tournaments.length;
    fill(section,
      matches.size > 0 && [h('h2', {}, t('yourMatches')), h('ul', { class: 'list' }, [...matches.values()].map(row))],
      tournaments.length > 0 && [
        h('h2', {}, t('yourTournaments')),
        h('ul', { class: 'list' }, tournaments.map((each) => h('li', {}, h('div', {}, h('a', { href: `/tournaments/${each.id}` }, each.name), h('small', {}, gameName(each.game)))))),
      ]);
  }
  // A new subscription begins with every challenge and running match.
  subscribe({ feed: 'me' }, ({ type, match }) => {
    if (!match?.id) return;
    if (type === 'match_ended') matches.delete(match.id);
    else matches.set(match.id, match);
    draw();
  }, signal);
  draw();
  return section;
}
