// Tells a player, on any page, of a challenge or of a match that has begun without them.
// A pupil who is waiting for her tournament game is taken to it.

import { isPupil } from '../core/account.js';
import { api, nullIfNotFound } from '../core/api.js';
import { h } from '../core/dom.js';
import { onIdentity } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { navigate, onNavigation } from '../core/router.js';
import { onConnection } from '../core/socket.js';
import { tabStorage } from '../core/tab-storage.js';
import { t as venueText } from '../tournaments/strings/venue.js';
import { readVenueName } from '../tournaments/venue.js';
import { block } from './blocking.js';
import { gameName, playerName } from './names.js';
import { toast } from './notices.js';
import { t } from './strings.js';
import { button } from './widgets.js';

/** @import { Match } from '../core/types.js' */

/** Long enough for whoever started a match to reach its page, and so get no offer. */
const DELAY_MS = 1500;
/** For a pupil to read her table, or how her last game ended, before she is taken on. */
const READING_MS = 3000;

/** The feed repeats itself on each subscription. @type {Set<string>} */
const heard = new Set();
/** How to take back each offer, by match id. @type {Map<string, () => void>} */
const offers = new Map();

/** The challenges that wait for an answer, by match id. @type {Map<string, Match>} */
const challenges = new Map();

/** Tournament games that have begun, and that this tab has not been to. @type {Set<string>} */
const unvisited = new Set();
/** The pages of those that have ended. @type {Set<string>} */
const endedPages = new Set();
let leading = 0;

/** @param {string} id */
function withdraw(id) {
  offers.get(id)?.();
  offers.delete(id);
  unvisited.delete(id);
}

/** When what was offered is no longer there to take. @param {string} id */
function expire(id) {
  withdraw(id);
  if (challenges.delete(id)) redraw();
}

/** Whether another player waits for this one in a rematch. @param {string} id of the first match */
export const isRematchOffered = (id) => [...challenges.values()].some((it) => it.rematch_of === id);

/** The feed does not tell of what ended while the connection was down. @param {string} id */
async function checkOffer(id) {
  const status = (await api.get(`/matches/${id}`).catch(nullIfNotFound))?.status;
  if (status !== (challenges.has(id) ? 'open' : 'playing')) expire(id);
}

const isWaiting = () =>
  (location.pathname.startsWith('/tournaments/') || endedPages.has(location.pathname)) &&
  !document.querySelector('dialog');

/** Only a pupil is led: anyone else may be running the event from this page. */
function leadToGame() {
  clearTimeout(leading);
  leading = setTimeout(async () => {
    const isLed = unvisited.size > 0 && isWaiting() && (await isPupil().catch(() => false));
    const [id] = unvisited;
    if (isLed && id && isWaiting()) navigate(`/matches/${id}`);
  }, READING_MS);
}

/** @param {string} type @param {Match} match */
async function offerText(type, { game, seats, creator, tournament, rematch_of }) {
  const venue = tournament && (await readVenueName(tournament).catch(() => ''));
  if (venue) return venueText('waitsForYou', { venue });
  const name = playerName(seats.find((seat) => seat?.id === creator));
  if (type === 'challenged' && rematch_of) return t('rematchOffered', { name });
  return t(type === 'challenged' ? 'challenged' : 'waitsForYou', { game: gameName(game), name });
}

/**
 * Whether this tab has been in a match's lobby, and has yet to hear of its start.
 * @param {string} id
 */
export const awaited = (id) => tabStorage(`awaited.${id}`);

/** An old match without a clock can wait in the home page's list. @param {Match} match */
const isUrgent = ({ id, tournament, clock }) => tournament || clock || awaited(id).read();

/** @param {{ type: string, match?: Match }} notice */
export function offerMatches({ type, match }) {
  if (!match?.id || heard.has(type + match.id)) return;
  heard.add(type + match.id);
  if (type === 'challenged') challenges.set(match.id, match);
  if (type === 'match_started' || type === 'match_ended') expire(match.id);
  const href = `/matches/${match.id}`;
  if (type === 'match_ended' && match.tournament) endedPages.add(href);
  const isNews = type === 'challenged' || (type === 'match_started' && isUrgent(match));
  if (type === 'match_started') awaited(match.id).write(null);
  if (!isNews || location.pathname === href) return;
  const creator = match.seats.find((seat) => seat?.id === match.creator);
  withdraw(match.id);
  const blocking =
    type === 'challenged' &&
    creator &&
    button(t('block'), async () => (await block(creator)) && expire(match.id), {
      class: 'small quiet',
    });
  const show = async () => {
    const content = [await offerText(type, match), ' ', h('a', { href }, t('open')), ' ', blocking];
    if (offers.get(match.id) === cancel) offers.set(match.id, toast(content, { isLasting: true }));
  };
  const timer = setTimeout(show, type === 'challenged' ? 0 : DELAY_MS);
  const cancel = () => clearTimeout(timer);
  offers.set(match.id, cancel);
  if (!match.tournament) return;
  unvisited.add(match.id);
  leadToGame();
}

onNavigation(() => {
  withdraw(location.pathname.replace('/matches/', ''));
  if (unvisited.size) leadToGame();
});
onConnection((isConnected) => {
  if (!isConnected) return;
  for (const id of new Set([...offers.keys(), ...challenges.keys()]))
    checkOffer(id).catch(() => {});
});
onIdentity(() => {
  [...offers.keys()].forEach(withdraw);
  challenges.clear();
  heard.clear();
  endedPages.clear();
});
