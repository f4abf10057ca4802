// Tells a player who is looking elsewhere that it is their turn: in the tab's title and, if they
// allow it, by a notification.

import { api } from '../core/api.js';
import { me, onIdentity } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { navigate } from '../core/router.js';
import { gameName } from './names.js';
import { t } from './strings.js';
import { button } from './widgets.js';

/** @import { Match } from '../core/types.js' */

/** How many waiting matches are read again when the player comes back to the tab. */
const MOST_CHECKED = 20;

/**
 * The matches that wait for the player, by id. `turn` tells one turn from the next.
 * @type {Map<string, { turn: number, notification?: Notification }>}
 */
const waiting = new Map();

/** @param {string} id */
const addressOf = (id) => `/matches/${id}`;

/** Bots and a shared screen can wait for ever, unless a clock runs. @param {Match} match */
const keepsAnyoneWaiting = ({ seats, clock }) =>
  Boolean(clock) || seats.some((player) => player && !player.bot && player.id !== me()?.id);

/**
 * Some phones' browsers lack notifications, and others refuse to make one for a page.
 * @param {string} title @param {NotificationOptions} [options]
 */
function newNotification(title, options) {
  try {
    return new Notification(title, options);
  } catch {
    return undefined;
  }
}

const permission = () => globalThis.Notification?.permission;

/** Without permission a notification shows nothing, so one can be tried before asking for it. */
const isWorthAsking = permission() === 'default' && Boolean(newNotification(''));

/** @param {Match} match */
function notify({ id, game }) {
  if (permission() !== 'granted' || document.hasFocus()) return undefined;
  // The tag keeps several tabs from showing one each.
  const notification = newNotification(t('turnAlert'), { body: gameName(game), tag: id });
  notification?.addEventListener('click', () => {
    focus();
    if (location.pathname !== addressOf(id)) navigate(addressOf(id));
  });
  return notification;
}

/** @param {string} id */
function forget(id) {
  waiting.get(id)?.notification?.close();
  if (waiting.delete(id)) redraw();
}

/** Takes note of a match as it stands. @param {Match} match */
export function noteTurn(match) {
  const isOnTurn = match.to_move.some((seat) => match.seats[seat]?.id === me()?.id);
  if (!isOnTurn || !keepsAnyoneWaiting(match)) return forget(match.id);
  const turn = match.state.phase ?? match.version;
  if (waiting.get(match.id)?.turn === turn) return;
  forget(match.id);
  waiting.set(match.id, { turn, notification: notify(match) });
  redraw();
}

/** Listens to the player's own feed. @param {{ type: string, match?: Match }} notice */
export function noteTurns({ type, match }) {
  if (match && (type === 'your_turn' || type === 'match_ended')) noteTurn(match);
}

/** What leads the tab's title. A match's own page says whose turn it is already. */
export function turnsInTitle() {
  const n = [...waiting.keys()].filter((id) => location.pathname !== addressOf(id)).length;
  return n > 0 ? t('turnsInTitle', { n }) : undefined;
}

/** Offered to a player of this match, until they have answered the browser. @param {Match} match */
export const allowNotificationsButton = (match) =>
  isWorthAsking &&
  permission() === 'default' &&
  keepsAnyoneWaiting(match) &&
  button(t('notifyOfTurns'), () => Notification.requestPermission(), { class: 'small' });

onIdentity(() => [...waiting.keys()].forEach(forget));
// The feed does not say when a turn is over, and it may have been taken on another device.
addEventListener('focus', () => {
  for (const id of [...waiting.keys()].slice(-MOST_CHECKED))
    api.get(addressOf(id)).then(noteTurn, () => {});
});
