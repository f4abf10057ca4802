// What a rated match did to the player's own rating.

import { api } from '../core/api.js';
import { h, stateful } from '../core/dom.js';
import { me } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { onConnection } from '../core/socket.js';
import { formatRating, formatRatingChange } from '../people/ratings.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @import { RatingChange } from '../core/api-types.js' */
/** @import { Match } from '../core/types.js' */

/** The history comes newest first. @param {Match} match @param {string} player */
async function readChange({ id, game, created_at }, player) {
  const path = `/players/${player}/ratings/${game}?limit=100`;
  for (let after = ''; ;) {
    /** @type {{ items: RatingChange[], next: string | null }} */
    const { items, next } = await api.get(path + after);
    const found = items.find(({ match }) => match === id);
    if (found || !next || items.some(({ at }) => at < created_at)) return found;
    after = `&after=${next}`;
  }
}

const line = stateful(
  (/** @type {{ match: Match, player: string }} */ { match, player }, signal) => {
    /** Null if the match did not count. @type {RatingChange | null | undefined} */
    let change;
    // After a failure, the next connection asks again.
    const read = () =>
      readChange(match, player)
        .then((found) => (change = found ?? null))
        .then(redraw, () => {});
    read();
    onConnection((isConnected) => isConnected && change === undefined && read(), signal);
    return () =>
      h(
        'p',
        { class: 'rating-change', 'aria-live': 'polite' },
        change === null && t('notCounted'),
        change &&
          t('newRating', {
            rating: formatRating(match.game, change.rating),
            change: formatRatingChange(match.game, change),
          }),
      );
  },
);

/** @param {Match} match */
export function ratingLine(match) {
  const player = me()?.id;
  const isCounted = match.rated && match.status === 'finished' && !match.imported;
  return (
    isCounted && player && ownSeats(match).length === 1 && line({ key: player, match, player })
  );
}
