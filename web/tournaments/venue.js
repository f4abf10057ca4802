// Where in a tournament a match is played, and what its table scored if it was not played out.

import { api } from '../core/api.js';
import { h, stateful } from '../core/dom.js';
import { formatList } from '../core/i18n.js';
import { me } from '../core/identity.js';
import { pageLink } from '../core/link-keys.js';
import { redraw } from '../core/redraw.js';
import { subscribe } from '../core/socket.js';
import { rereadNames } from '../match/names.js';
import { groupName, playerName } from '../ui/names.js';
import { announce } from '../ui/notices.js';
import { placeOf } from './event/progress.js';
import { t } from './strings/venue.js';

/** @import { MatchVenue, Round, Table, Tournament } from '../core/api-types.js' */
/** @import { Match } from '../core/types.js' */
/** @typedef {{ headline: string, detail?: string }} Verdict */

/** Of the aborted matches on show, by id. @type {Map<string, Verdict>} */
const verdicts = new Map();

/** Known once `venueLink` has read it. @param {Match} match */
export const tableVerdict = ({ id }) => verdicts.get(id);

/** As in "Club night · Group 2 · Round 1 · Table 3". @param {MatchVenue} venue */
export async function readVenueName({ id, parent, round, table }) {
  /** @type {Tournament[]} */
  const [stage, event] = await Promise.all([
    api.get(`/tournaments/${id}`),
    parent && api.get(`/tournaments/${parent}`),
  ]);
  const { pairing, game } = placeOf(stage, table);
  return [
    ...(event ? [event.name, groupName(stage.name)] : [stage.name]),
    t('round', { n: round }),
    t('table', { n: pairing }),
    ...(stage.games > 1 ? [t(game > 2 ? 'decider' : 'game', { n: game })] : []),
  ].join(' · ');
}

/** @param {Match} match @param {Table | undefined} table @returns {Verdict | undefined} */
function verdictOf({ id, seats }, table) {
  if (table?.matches.at(-1) !== id)
    return { headline: t('calledOff'), detail: t('calledOffDetail') };
  if (!table.result) return undefined;
  const { winners, forfeit } = table.result;
  const players = winners.map((seat) => seats.find((it) => it?.id === table.entrants[seat]));
  const values = { names: formatList(players.map(playerName)), n: players.length };
  const isOwn = players.length === 1 && players[0]?.id === me()?.id;
  if (!forfeit) return { headline: t(isOwn ? 'youWon' : winners.length ? 'won' : 'drawn', values) };
  const headline = t(
    isOwn ? 'youWonByForfeit' : winners.length ? 'wonByForfeit' : 'nobodyCame',
    values,
  );
  return { headline, detail: t('forfeitDetail') };
}

/**
 * The table gets its result a moment after its match is aborted, so the tournament is followed until then.
 * @param {Match} match @param {MatchVenue} venue @param {AbortSignal} signal
 */
function awaitVerdict(match, { id, round, table }, signal) {
  const waiting = new AbortController();
  /** @param {{ tournament?: Tournament }} message */
  async function read({ tournament }) {
    if (!tournament) return;
    /** @type {Pick<Round, 'tables'>} */
    const { tables } =
      round > tournament.round
        ? { tables: [] }
        : await api.get(`/tournaments/${id}/rounds/${round}`);
    const verdict = verdictOf(
      match,
      tables.find(({ number }) => number === table),
    );
    if (!verdict || waiting.signal.aborted) return;
    waiting.abort();
    verdicts.set(match.id, verdict);
    announce(verdict.headline);
  }
  signal.addEventListener('abort', () => {
    waiting.abort();
    verdicts.delete(match.id);
  });
  // Without an answer, the match's own words stay.
  subscribe({ tournament: id }, (message) => read(message).catch(() => {}), waiting.signal);
}

const link = stateful((/** @type {{ match: Match, venue: MatchVenue }} */ first, signal) => {
  const { match, venue } = first;
  let name = t('round', { n: venue.round });
  const read = async () => (name = await readVenueName(venue));
  // A player can still read her game of an event that is gone, and it is not asked for again.
  read()
    .then(() => rereadNames(read, signal))
    .then(redraw, () => {});
  if (match.status === 'aborted') awaitVerdict(match, venue, signal);
  const href = pageLink(`/tournaments/${venue.id}`);
  return () => h('a', { href, style: { 'overflow-wrap': 'anywhere' } }, name);
});

/** @param {Match} match @param {MatchVenue} venue */
export const venueLink = (match, venue) =>
  link({ key: String(match.status === 'aborted'), match, venue });
