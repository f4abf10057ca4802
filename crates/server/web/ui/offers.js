// Tells a player, on any page, of a challenge or of a tournament game that has begun.

import { h } from '../core/dom.js';
import { onIdentity } from '../core/identity.js';
import { gameName, playerName } from './names.js';
import { toast } from './notices.js';
import { t } from './strings.js';

/** @import { Match } from '../core/types.js' */

/** By match id. An entry outlives its toast, since the feed repeats itself on reconnecting. @type {Map<string, HTMLElement>} */
const offers = new Map();

/** @param {{ type: string, match?: Match }} notice */
export function offerMatches({ type, match }) {
  if (!match?.id) return;
  if (type === 'match_ended') offers.get(match.id)?.remove();
  const isNews = type === 'challenged' || (type === 'match_started' && match.tournament);
  const href = `/matches/${match.id}`;
  if (!isNews || offers.has(match.id) || location.pathname === href) return;
  const values = { game: gameName(match.game), name: playerName(match.seats.find((seat) => seat?.id === match.creator)) };
  const text = t(type === 'challenged' ? 'challenged' : 'waitsForYou', values);
  offers.set(match.id, toast([text, ' ', h('a', { href }, t('open'))], { isLasting: true }));
}

addEventListener('routed', () => offers.get(location.pathname.replace('/matches/', ''))?.remove());
onIdentity(() => {
  offers.forEach((offer) => offer.remove());
  offers.clear();
});
