// The player's unfinished matches and tournaments, and the invitations that they have.

import { firstItems } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { subscribe } from '../core/socket.js';
import { answerPage, waitingInvitations } from '../ui/invitations.js';
import { gameName, playerName, statusText } from '../ui/names.js';
import { seatedNames } from './lobbies.js';
import { t } from './strings.js';

/** @import { Invitation, Tournament } from '../core/api-types.js' */
/** @import { Match } from '../core/types.js' */
/** @typedef {{ matches: Map<string, Match>, tournaments: Tournament[] }} OwnGames */

/** @param {string} player @param {AbortSignal} signal @returns {Promise<OwnGames>} */
export async function followOwnGames(player, signal) {
  /** @type {[Match[], Tournament[]]} */
  const [lobbies, entered] = await Promise.all([
    firstItems(`/matches?status=open&player=${player}`, 100),
    firstItems('/players/me/tournaments', 20),
  ]);
  const matches = new Map(lobbies.map((match) => [match.id, match]));

  /** @param {{ type: string, match?: Match }} notice */
  function listener({ type, match }) {
    if (!match?.id) return;
    if (type === 'match_ended') matches.delete(match.id);
    else matches.set(match.id, match);
    redraw();
  }
  // A new subscription begins with every challenge and running match.
  subscribe({ feed: 'me' }, listener, signal);
  return { matches, tournaments: entered };
}

/** @param {Match} match */
function matchRow(match) {
  const isMyTurn = match.to_move.some((seat) => match.seats[seat]?.id === me()?.id);
  return h(
    'li',
    { key: match.id },
    h(
      'div',
      {},
      h('a', { href: `/matches/${match.id}` }, seatedNames(match)),
      h('small', {}, gameName(match.game), match.status === 'open' && ` · ${statusText(match)}`),
    ),
    isMyTurn && h('span', { class: 'badge good' }, t('yourTurn')),
  );
}

/** @param {Tournament} tournament */
const tournamentRow = ({ id, name, game, game_name }) =>
  h(
    'li',
    { key: id },
    h(
      'div',
      {},
      h('a', { href: `/tournaments/${id}` }, name),
      h('small', {}, game_name ?? gameName(game)),
    ),
  );

/** @param {Invitation} invitation */
const invitationRow = ({ tournament, name, by }) =>
  h(
    'li',
    { key: tournament },
    h(
      'div',
      {},
      h('a', { href: answerPage(tournament) }, name),
      h('small', {}, t('invitedBy', { name: playerName(by) })),
    ),
  );

/** @param {string} title @param {import('../core/dom-types.js').Child[]} rows */
const list = (title, rows) =>
  rows.length > 0 && [h('h2', {}, title), h('ul', { class: 'list' }, rows)];

/** @param {OwnGames} own */
export function ownGames({ matches, tournaments }) {
  const unfinished = tournaments.filter(({ status }) => status !== 'finished');
  const invitations = waitingInvitations();
  if (!matches.size && !unfinished.length && !invitations.length) return null;
  return h(
    'section',
    { class: 'card stack tight' },
    list(t('invitations'), invitations.map(invitationRow)),
    list(t('yourMatches'), [...matches.values()].map(matchRow)),
    list(t('yourTournaments'), unfinished.map(tournamentRow)),
  );
}
