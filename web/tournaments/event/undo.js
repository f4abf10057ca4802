// Taking a step back: a pairing, a split, a final or the finish.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { confirm } from '../../ui/dialogs.js';
import { toast } from '../../ui/notices.js';
import { button } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { requireSaved } from './actions.js';
import { latestRound, openTables } from './progress.js';
import { askSplit } from './split.js';

/** @import { LiveEvent } from './live.js' */

const SMALL = { class: 'small' };

/**
 * @param {LiveEvent} live @param {string} path of what is deleted
 * @param {'unpair' | 'joinGroups' | 'withdrawFinal' | 'reopen'} step @param {number} [n] a round
 */
async function takeBack(live, path, step, n = 0) {
  requireSaved(live);
  const isOnline = step === 'unpair' && live.event.play === 'online';
  const detail = t(isOnline ? 'unpairOnlineDetail' : `${step}Detail`);
  if (!(await confirm(t(`${step}Question`, { n }), t(`${step}Action`), detail))) return;
  await api.delete(path);
  await live.refresh();
  toast(t(`${step}Done`, { n }));
}

/**
 * @param {LiveEvent} live @param {number} n @param {string} path of a stage, or of all the groups
 */
export const unpair = (live, n, path = live.groups.length ? `${live.path}/groups` : live.path) =>
  takeBack(live, `${path}/rounds/${n}`, 'unpair', n);

/** The latest round, or 0 if a stage has finished with it. @param {LiveEvent} live */
export function roundToUnpair({ stages }) {
  const n = latestRound(stages);
  return stages.some(({ round, status }) => round === n && status === 'finished') ? 0 : n;
}

/** @param {LiveEvent} live @param {number} n */
export const unpairLabel = (live, n) => t(live.groups.length ? 'unpairAll' : 'unpairRound', { n });

/** A round that has all its results is left to the page of its tables. @param {LiveEvent} live */
function unpairButton(live) {
  const n = roundToUnpair(live);
  const isInPlay = n > 0 && openTables(live.stages.filter(({ round }) => round === n)) > 0;
  return isInPlay && button(unpairLabel(live, n), () => unpair(live, n), SMALL);
}

/**
 * A stage is reopened with its event, and a group only while there is no final.
 * @param {LiveEvent} live
 */
const canReopen = ({ event, parent, isFinal }) =>
  event.status === 'finished' && parent?.status !== 'finished' && (isFinal || !parent?.final);

/** The buttons for what can be taken back now. @param {LiveEvent} live */
export function waysBack(live) {
  const { event, groups, final, path } = live;
  const isRunning = event.status !== 'finished';
  const canRegroup = isRunning && groups.length > 0 && !final && !latestRound(groups);
  const reopen = () => takeBack(live, `${path}/finish`, 'reopen');
  return [
    unpairButton(live),
    canRegroup && button(t('splitAgain'), () => askSplit(live), SMALL),
    canRegroup &&
      button(t('joinGroups'), () => takeBack(live, `${path}/groups`, 'joinGroups'), SMALL),
    isRunning &&
      final?.round === 0 &&
      button(t('withdrawFinal'), () => takeBack(live, `${path}/final`, 'withdrawFinal'), SMALL),
    canReopen(live) && button(t(event.parent ? 'reopenAction' : 'reopen'), reopen, SMALL),
  ].filter(Boolean);
}

/** For the foot of the card that has the next step. @param {LiveEvent} live */
export function waysBackRow(live) {
  const buttons = waysBack(live);
  return (
    buttons.length > 0 &&
    h('div', { class: 'row ways-back' }, h('small', {}, t('madeASlip')), buttons)
  );
}
