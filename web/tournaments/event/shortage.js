// The warning that a Swiss has more rounds than its field has opponents for, and its remedy.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { button } from '../../ui/widgets.js';
import { t } from '../strings.js';

/** @import { LiveEvent } from './live.js' */

/** @param {LiveEvent} live */
const shortages = ({ event }) => event.warnings.filter((it) => it.code === 'too_many_rounds');

/** Empty if every stage can play all its rounds. @param {LiveEvent} live */
export function shortageText(live) {
  const [first, ...others] = shortages(live);
  if (!first) return '';
  if (others.length) return t('groupsLackOpponents', { n: others.length + 1 });
  const { tournament, entrants, most_rounds: n, rounds } = first;
  const text = t('lacksOpponents', { entrants, n, rounds });
  return tournament === live.event.id ? text : `${live.nameOf(tournament)}: ${text}`;
}

/** @param {LiveEvent} live */
async function fitRounds(live) {
  for (const { tournament, most_rounds } of shortages(live)) {
    const rounds = Math.max(most_rounds, live.stage(tournament).round);
    await api.patch(`/tournaments/${tournament}`, { rounds });
  }
  await live.refresh();
}

/** @param {LiveEvent} live */
export function shortageNotice(live) {
  const [first, ...others] = shortages(live);
  if (!first) return null;
  const n = Math.max(first.most_rounds, live.stage(first.tournament).round);
  const label = others.length ? t('fitRounds') : t('playRounds', { n });
  return h(
    'section',
    { class: 'notice warning row between' },
    h('p', {}, shortageText(live)),
    button(label, () => fitRounds(live), { class: 'small' }),
  );
}
