// The first three places of an event that has been played out.

import { h } from '../core/dom.js';
import { nextStep } from './event/progress.js';
import { t } from './strings.js';
import { person } from './widgets.js';

/** @import { Standing } from '../core/api-types.js' */
/** @import { LiveEvent } from './event/live.js' */

const PLACES = /** @type {const} */ ([1, 2, 3]);
const MOST_ON_A_STEP = 4;

/** A group has a winner, but no champion. @param {LiveEvent} live */
export function hasChampion({ event, groups, final, parent, isFinal }) {
  const step = final ? nextStep(final, []) : nextStep(event, groups);
  return (!parent || isFinal) && (step === 'finish' || step === 'done');
}

/** @param {typeof PLACES[number]} place @param {Standing[]} rows of those who share it */
function step(place, rows) {
  const unnamed = rows.length - MOST_ON_A_STEP;
  return h(
    'li',
    { class: `place-${place}` },
    h(
      'div',
      { class: 'plinth' },
      h('b', { 'aria-hidden': true }, place),
      h('span', {}, t(`podium.${place}`, { n: rows.length })),
    ),
    rows.slice(0, MOST_ON_A_STEP).map(person),
    unnamed > 0 && h('small', {}, t('othersCount', { n: unnamed })),
  );
}

/** Nothing if nobody scored. @param {Standing[]} standings */
export function podium(standings) {
  if (!standings[0]?.points) return null;
  const steps = PLACES.map((place) => {
    const rows = standings.filter(
      ({ rank, played, annulled }) => rank === place && played > 0 && !annulled,
    );
    return rows.length > 0 && step(place, rows);
  });
  return h('ol', { class: 'podium', 'aria-label': t('podium') }, steps);
}
