// Tells a player, on any page, of a challenge or of a match that has begun without them.

import { h } from '../core/dom.js';
import { onIdentity } from '../core/identity.js';
import { onNavigation } from '../core/router.js';
import { tabStorage } from '../core/tab-storage.js';
import { block } from './blocking.js';
import { gameName, playerName } from './names.js';
import { toast } from './notices.js';
import { t } from './strings.js';
import { button } from './widgets.js';

/** @import { Match } from '../core/types.js' */

/** Long enough for whoever started a match to reach its page, and so get no offer. */
const DELAY_MS = 1500;

/** The feed repeats itself on each subscription. @type {Set<string>} */
const heard = new Set();
/** How to take back each offer, by match id. @type {Map<string, () => void>} */
const offers = new Map();

/** @param {string} id */
const withdraw = (id) => offers.get(id)?.();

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
  if (type === 'match_ended') withdraw(match.id);
  const href = `/matches/${match.id}`;
  const isNews = type === 'challenged' || (type === 'match_started' && isUrgent(match));
  if (type === 'match_started') awaited(match.id).write(null);
  if (!isNews || location.pathname === href) return;
  const creator = match.seats.find((seat) => seat?.id === match.creator);
  const values = { game: gameName(match.game), name: playerName(creator) };
  const text = t(type === 'challenged' ? 'challenged' : 'waitsForYou', values);
  withdraw(match.id);
  const blocking =
    type === 'challenged' &&
    creator &&
    button(t('block'), async () => (await block(creator)) && withdraw(match.id), {
      class: 'small quiet',
    });
  const content = [text, ' ', h('a', { href }, t('open')), ' ', blocking];
  const show = () => offers.set(match.id, toast(content, { isLasting: true }));
  const timer = setTimeout(show, type === 'challenged' ? 0 : DELAY_MS);
  offers.set(match.id, () => clearTimeout(timer));
}

onNavigation(() => withdraw(location.pathname.replace('/matches/', '')));
onIdentity(() => {
  [...offers.keys()].forEach(withdraw);
  heard.clear();
});
