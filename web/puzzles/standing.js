// Her level and stars, and the offer to keep what she did as a visitor.

import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { toast } from '../ui/notices.js';
import { requirePlayer } from '../ui/sign-up.js';
import { button } from '../ui/widgets.js';
import { adoptVisitorTries, forgetVisitorTries, visitorTries } from './progress.js';
import { t } from './strings.js';

/** @import { PuzzleProgress } from '../core/api-types.js' */

/** @param {PuzzleProgress} progress */
export const starsLine = ({ level, stars, stars_in_a_level: most }) =>
  h(
    'p',
    { class: 'standing' },
    t('levelN', { n: level }),
    h(
      'span',
      { class: 'stars', role: 'img', 'aria-label': t('stars', { n: stars, most }) },
      '★'.repeat(stars) + '☆'.repeat(most - stars),
    ),
  );

/** @param {PuzzleProgress} progress */
export const tally = ({ solved, stars_in_a_level: most }) => t('tally', { n: solved, most });

/**
 * A school's computer is shared, so a player is asked before the visitor's tries become hers.
 * @param {() => Promise<unknown>} refresh
 */
export function keepingOffer(refresh) {
  const count = visitorTries().length;
  if (!count) return null;
  async function keep() {
    if (!(await requirePlayer())) return;
    await adoptVisitorTries();
    await refresh();
    toast(t('kept'));
  }
  function forget() {
    forgetVisitorTries();
    return refresh();
  }
  return h(
    'div',
    { class: 'notice stack tight' },
    h('p', {}, me() ? t('triedAsVisitor', { n: count }) : t('onlyHere')),
    h(
      'div',
      { class: 'row' },
      button(t('keep'), keep, { class: 'small' }),
      button(t(me() ? 'notMine' : 'startAfresh'), forget, { class: 'small' }),
    ),
  );
}
