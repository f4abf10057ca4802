// The warning that a correction in a group bears on a final that is seated, and its remedy.

import { h } from '../../core/dom.js';
import { formatList } from '../../core/i18n.js';
import { button } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { linkButton } from '../widgets.js';
import { askFinalists } from './promotion.js';
import { unpair } from './undo.js';

/** @import { LiveEvent } from './live.js' */

const SMALL = { class: 'small' };

/** @param {LiveEvent} live @param {LiveEvent['finalWarnings'][number]} warning */
function consequence(live, { tournament, entering, leaving }) {
  const names = {
    entering: formatList(live.namesOf(entering)),
    leaving: formatList(live.namesOf(leaving)),
    n: entering.length,
  };
  const text = entering.length ? t('overtakesFinalist', names) : t('seedsChanged');
  return h('p', {}, `${live.nameOf(tournament)}: ${text}`);
}

/** @param {LiveEvent} live */
function remedy(live) {
  const { final, parent, whole } = live;
  if (!live.runsWholeEvent || whole.status === 'finished') return null;
  if (parent || !final) return h('p', {}, linkButton(live.wholePath, t('backToEvent'), SMALL));
  if (final.round === 0)
    return h(
      'p',
      {},
      button(t('reseat'), () => askFinalists(live), SMALL),
    );
  const path = `/tournaments/${final.id}`;
  const canUnpair = final.round === 1 && final.open_tables.length > 0;
  return [
    h('p', {}, t('finalUnderWay')),
    h(
      'p',
      {},
      canUnpair
        ? button(t('unpairFinal'), () => unpair(live, 1, path), SMALL)
        : linkButton(`${path}/rounds`, t('openFinal'), SMALL),
    ),
  ];
}

/** @param {LiveEvent} live */
export function outdatedFinalNotice(live) {
  const warnings = live.finalWarnings;
  if (!warnings.length) return null;
  return h(
    'section',
    { class: 'notice warning stack tight outdated' },
    h('strong', {}, t('finalOutdated')),
    !live.isFinal && warnings.map((warning) => consequence(live, warning)),
    remedy(live),
  );
}
