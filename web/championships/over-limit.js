// The schools that have too many pupils in a tournament, and taking some out.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { formatList } from '../core/i18n.js';
import { byStage } from '../tournaments/event/progress.js';
import { compareSchools } from '../tournaments/print/by-school.js';
import { card, membership } from '../tournaments/widgets.js';
import { dotted, entrantCount } from '../tournaments/words.js';
import { confirm, openForm } from '../ui/dialogs.js';
import { check } from '../ui/fields.js';
import { toast } from '../ui/notices.js';
import { button } from '../ui/widgets.js';
import { hasStarted } from './progress.js';
import { t } from './strings.js';

/** @import { Championship, ChampionshipEntrant, OverLimit } from '../core/api-types.js' */
/** @import { LiveChampionship } from './live.js' */
/** @typedef {{ tournament: string, id: string }} Leaver */

/** @param {Championship} championship @returns {Leaver[]} */
const everyoneOver = ({ over_limit }) =>
  over_limit.flatMap(({ tournament, over }) => over.map(({ id }) => ({ tournament, id })));

/** @param {Championship} championship */
export const overLimitText = (championship) =>
  t('overLimitCount', {
    n: everyoneOver(championship).length,
    limit: championship.school_limit ?? 0,
  });

/** @param {LiveChampionship} live @param {Leaver[]} leavers */
async function takeOut(live, leavers) {
  const rooms = await live.readReport('rooms');
  try {
    for (const [tournament, own] of byStage(leavers)) {
      const path = `/tournaments/${tournament}`;
      const entrants = own.map(({ id }) => id);
      if (!hasStarted(tournament, rooms)) await api.post(`${path}/remove-entrants`, { entrants });
      else for (const id of entrants) await api.post(`${path}/entrants/${id}/withdraw`);
    }
  } finally {
    await live.refresh();
  }
  toast(t('takenOut', { n: leavers.length }));
}

/** @param {LiveChampionship} live */
async function askAboutAll(live) {
  const leavers = everyoneOver(live.event);
  const question = t('takeOutQuestion', { n: leavers.length });
  if (await confirm(question, t('takeOut'), t('takeOutDetail'))) await takeOut(live, leavers);
}

/** @param {LiveChampionship} live @param {OverLimit} excess @param {ChampionshipEntrant[]} entrants */
function askWho(live, excess, entrants) {
  const { tournament, school, over } = excess;
  const pupils = entrants.filter(
    (it) => it.event === tournament && !it.withdrawn && compareSchools(it, excess) === 0,
  );
  const chosen = new Set(over.map(({ id }) => id));
  function submit() {
    if (!chosen.size) throw new Error(t('chooseSomeone'));
    return takeOut(
      live,
      [...chosen].map((id) => ({ tournament, id })),
    );
  }
  const fields = () => [
    h(
      'fieldset',
      { class: 'stack tight' },
      h('legend', {}, dotted(school, excess.tournament_name)),
      pupils.map(({ id, name }) => check(name, membership(chosen, id), undefined, { key: id })),
    ),
    h('small', {}, t('takeOutDetail')),
  ];
  openForm({ title: t('whoLeaves'), action: t('takeOut'), submit, fields });
}

/** @param {LiveChampionship} live @param {OverLimit} excess @param {ChampionshipEntrant[]} entrants */
function excessRow(live, excess, entrants) {
  const { tournament, school, over } = excess;
  const where = dotted(school, excess.tournament_name);
  return h(
    'li',
    { key: `${tournament} ${school}` },
    h(
      'span',
      {},
      h('bdi', {}, formatList(over.map(({ name }) => name))),
      h('small', {}, dotted(where, entrantCount(excess.entrants))),
    ),
    button(t('chooseWho'), () => askWho(live, excess, entrants), {
      class: 'small',
      'aria-label': `${t('chooseWho')} ${where}`,
    }),
  );
}

/** @param {LiveChampionship} live @param {ChampionshipEntrant[]} entrants */
export const overLimitCard = (live, entrants) =>
  live.event.over_limit.length > 0 &&
  card(
    t('overLimit'),
    h(
      'div',
      { class: 'notice warning row between' },
      h('span', {}, overLimitText(live.event), ' ', t('overLimitHint')),
      button(t('takeOutAll'), () => askAboutAll(live), { class: 'small' }),
    ),
    h(
      'ul',
      { class: 'list over-limit' },
      live.event.over_limit.map((excess) => excessRow(live, excess, entrants)),
    ),
  );
