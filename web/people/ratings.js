import { h, svg } from '../core/dom.js';
import { formatNumber } from '../core/i18n.js';
import { t } from './strings.js';

/** @import { Rating, RatingChange } from '../core/api-types.js' */

const [WIDTH, HEIGHT, MARGIN] = [400, 90, 6];

/**
 * Graphomic's scale is around 25, and Slimetrail's around 1,500.
 * @param {string} game
 * @param {number} value
 */
export const formatRating = (game, value) => formatNumber(value, game === 'graphomic' ? 1 : 0);

/** With its sign. @param {string} game @param {RatingChange} change */
export const formatRatingChange = (game, { change }) =>
  (change < 0 ? '−' : '+') + formatRating(game, Math.abs(change));

/** @param {Rating} rating */
export const ratingWithDeviation = ({ game, rating, deviation }) => [
  formatRating(game, rating),
  h('small', {}, ` ± ${formatRating(game, deviation)}`),
];

/** @param {string} game @param {RatingChange[]} history newest first */
export function trend(game, history) {
  const oldest = history.at(-1);
  if (!oldest) return null;
  const values = [oldest.rating - oldest.change, ...history.map(({ rating }) => rating).reverse()];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, index) => [
    MARGIN + (index / history.length) * (WIDTH - 2 * MARGIN),
    HEIGHT - MARGIN - (high > low ? (value - low) / (high - low) : 0.5) * (HEIGHT - 2 * MARGIN),
  ]);
  const [cx, cy] = points[history.length];
  const label = t('trend', {
    n: history.length,
    from: formatRating(game, values[0]),
    to: formatRating(game, history[0].rating),
  });
  return svg(
    'svg',
    { class: 'trend', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label },
    svg('polygon', { points: [[MARGIN, HEIGHT], ...points, [cx, HEIGHT]].join(' ') }),
    svg('polyline', { points: points.join(' ') }),
    svg('circle', { cx, cy, r: 4 }),
  );
}
