// Those who have no table in a round: byes, and no-shows who were left out.

import { h } from '../../core/dom.js';
import { latecomerButton } from '../entrants/latecomer.js';
import { stillLeftOut } from '../event/progress.js';
import { t } from '../strings.js';
import { person } from '../widgets.js';
import { byeText } from '../words.js';

/** @import { Round } from '../../core/api-types.js' */
/** @import { LiveEvent } from '../event/live.js' */

/** @param {LiveEvent} live @param {Round} round */
export function unseated(live, round) {
  const { byes, bye_kinds } = round;
  const leftOut = stillLeftOut(round);
  /** @param {string} id @param {string} why @param {string} badge */
  const item = (id, why, badge) =>
    h('li', { key: id }, person(live.entrants.get(id)), h('span', { class: badge }, why));
  const latecomer = latecomerButton(live, [round]);
  return [
    h(
      'ul',
      { class: 'list unseated' },
      byes.map(
        (id, index) =>
          !leftOut.includes(id) && item(id, byeText(bye_kinds[index], live.event), 'badge'),
      ),
      leftOut.map((id) => item(id, t('leftOut'), 'badge warning')),
    ),
    leftOut.length > 0 && h('small', {}, t('leftOutHint')),
    latecomer && h('p', {}, latecomer),
  ];
}
