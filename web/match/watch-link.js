// The link with which a private match's players let others watch.

import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { openDialog } from '../ui/dialogs.js';
import { keyLinkPanel, readKeyLink } from '../ui/key-link.js';
import { t as common } from '../ui/strings.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';
import { ownSeats } from './turn.js';

/** @import { Match } from '../core/types.js' */

/** @param {Match} match */
async function showWatchLink({ id }) {
  const keyLink = await readKeyLink(`/matches/${id}/watch-key`);
  openDialog(t('letOthersWatch'), (close) => [
    h('p', {}, t('watchLinkDetail')),
    keyLinkPanel(keyLink, t('watchLink')),
    h('div', { class: 'row end' }, button(common('close'), close)),
  ]);
}

/** A tournament's game has its event's link instead. @param {Match} match */
export function watchLinkButton(match) {
  const isOwn = ownSeats(match).length > 0 || (!!match.creator && match.creator === me()?.id);
  const hasOwnKey = match.visibility === 'private' && !match.tournament;
  const isOffered = isOwn && hasOwnKey && match.status !== 'aborted';
  return isOffered && button(t('letOthersWatch'), () => showWatchLink(match), { class: 'small' });
}
