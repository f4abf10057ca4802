// Why automatic pairing has stopped, in the event or in any of its parts, and the way out.

import { h } from '../../core/dom.js';
import { button } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { linkButton } from '../widgets.js';
import { refusalText, stageName } from '../words.js';
import { finish } from './actions.js';

/** @import { Tournament } from '../../core/api-types.js' */
/** @import { LiveEvent } from './live.js' */

/** @param {LiveEvent} live */
export const stalledStages = ({ event, groups, final }) =>
  (groups.length ? [...groups, ...(final ? [final] : [])] : [event]).filter((it) => it.stalled);

/** @param {LiveEvent} live @param {Tournament} stage */
function wayOut(live, stage) {
  const path = `/tournaments/${stage.id}`;
  if (stage.stalled?.code === 'round_open') {
    return [
      h('p', {}, t('stalledUndecided')),
      h('p', {}, linkButton(`${path}/rounds`, t('seeTables'), { class: 'small' })),
    ];
  }
  const finishing = stage.parent ? t('finishStage', { stage: stageName(stage) }) : t('finishHere');
  return [
    h('p', {}, t(stage.format === 'swiss' ? 'stalledWayOut' : 'stalledFinish')),
    h(
      'div',
      { class: 'row' },
      linkButton(`${path}/entrants`, t('changeEntrants'), { class: 'small' }),
      button(finishing, () => finish(live, { early: true, path }), { class: 'small' }),
    ),
  ];
}

/** @param {LiveEvent} live @param {Tournament} stage */
const notice = (live, stage) =>
  h(
    'section',
    { key: stage.id, class: 'notice warning stack tight stall' },
    h('strong', {}, stage.parent ? t('stalledIn', { stage: stageName(stage) }) : t('stalled')),
    h('p', {}, refusalText(stage.stalled)),
    live.isOrganiser ? wayOut(live, stage) : h('p', {}, t('stalledWait')),
  );

/** @param {LiveEvent} live */
export const stallNotices = (live) =>
  h(
    'div',
    { class: 'slot stack', 'aria-live': 'polite' },
    stalledStages(live).map((stage) => notice(live, stage)),
  );
