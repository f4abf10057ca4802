// Why automatic pairing has stopped, in the event or in any of its parts, and the way out.

import { h } from '../core/dom.js';
import { button } from '../ui/widgets.js';
import { linkButton } from './parts.js';
import { finish } from './steps.js';
import { t } from './strings.js';
import { causeOf, stageName } from './words.js';

/** @import { LiveEvent } from './live.js' */
/** @import { Tournament } from './types.js' */

/** @param {LiveEvent} live */
export const stalledStages = ({ event, groups, final }) =>
  (groups.length ? [...groups, ...(final ? [final] : [])] : [event]).filter(
    ({ stalled }) => stalled,
  );

/** @param {LiveEvent} live @param {Tournament} stage */
function wayOut(live, stage) {
  const path = `/tournaments/${stage.id}`;
  if (stage.stalled?.code === 'round_open')
    return [
      h('p', {}, t('stalledUndecided')),
      h('p', {}, linkButton(`${path}/rounds`, t('seeTables'), 'small')),
    ];
  return [
    h('p', {}, t(stage.format === 'swiss' ? 'stalledWayOut' : 'stalledFinish')),
    h(
      'div',
      { class: 'row' },
      linkButton(`${path}/entrants`, t('changeEntrants'), 'small'),
      button(
        stage.parent ? t('finishStage', { stage: stageName(stage) }) : t('finishHere'),
        () => finish(live, true, path),
        { class: 'small' },
      ),
    ),
  ];
}

/** @param {LiveEvent} live @param {Tournament} stage */
export const stallNotice = (live, stage) =>
  h(
    'section',
    { class: 'notice warning stack tight stall' },
    h('strong', {}, stage.parent ? t('stalledIn', { stage: stageName(stage) }) : t('stalled')),
    h('p', {}, causeOf(stage.stalled)),
    live.isOrganiser ? wayOut(live, stage) : h('p', {}, t('stalledWait')),
  );
