// Pairing a round, and finishing.

import { api } from '../../core/api.js';
import { confirm } from '../../ui/dialogs.js';
import { announce } from '../../ui/notices.js';
import { t } from '../strings.js';
import { shortageText } from './shortage.js';

/** @import { LiveEvent } from './live.js' */

/** Guards a step that builds on the results. @param {LiveEvent} live */
export function requireSaved(live) {
  if (live.unsaved.length) throw new Error(t('saveFirst'));
}

/** @param {LiveEvent} live @param {number} number */
export async function pair(live, number) {
  const isSplit = live.groups.length > 0;
  if (number === 1 && !live.event.parent) {
    const detail = [t(isSplit ? 'startDetail' : 'startUnsplitDetail'), shortageText(live)];
    if (!(await confirm(t('startQuestion'), t('start'), detail.join(' ').trim()))) return;
  }
  await api.post(`${live.path}${isSplit ? '/groups' : ''}/rounds`, { number });
  live.ownPairings += 1;
  await live.refresh();
  announce(t('paired', { n: number }));
}

/** Finishes the event, or the group or final at `path`. @param {LiveEvent} live */
export async function finish(live, { early = false, path = live.path } = {}) {
  requireSaved(live);
  const detail = t(early ? 'finishEarlyDetail' : 'finishDetail');
  if (!(await confirm(t('finishQuestion'), t('finish'), detail))) return;
  await api.post(`${path}/finish`, { early });
  await live.refresh();
}
