// What came of adding entrants: how many went to which tournament, and taking that back.

import { api } from '../core/api.js';
import { classes, h } from '../core/dom.js';
import { formatNumber } from '../core/i18n.js';
import { leftOutNotice } from '../tournaments/entrants/outcome.js';
import { byStage } from '../tournaments/event/progress.js';
import { linkButton } from '../tournaments/widgets.js';
import { button } from '../ui/widgets.js';
import { hasStarted } from './progress.js';
import { t } from './strings.js';

/** @import { Entrant, NewEntrants } from '../core/api-types.js' */
/** @import { State } from './entrants.js' */

/** In the championship's order. An entrant may have gone straight to a group. @param {State} state @param {Entrant[]} added */
function destinations({ live }, added) {
  const stages = [...byStage(added)];
  return live.event.tournaments
    .map((tournament) => ({
      tournament,
      entrants: stages.flatMap(([id, own]) => (live.tournamentOf(id) === tournament ? own : [])),
    }))
    .filter(({ entrants }) => entrants.length > 0);
}

/** The tournaments that it made go too, unless others have been entered in them. @param {State} state @param {NewEntrants} outcome */
async function undo(state, outcome) {
  const { live, roster, earlierTournaments } = state;
  try {
    for (const { tournament, entrants } of destinations(state, outcome.items)) {
      const path = `/tournaments/${tournament.id}`;
      await api.post(`${path}/remove-entrants`, { entrants: entrants.map(({ id }) => id) });
      // After a failure, another press goes on from here.
      outcome.items = outcome.items.filter((it) => !entrants.includes(it));
      const mayGo = !earlierTournaments.has(tournament.id);
      if (mayGo && (await api.get(path)).entrants === 0) await api.delete(path);
    }
    roster.outcome = 'undone';
  } finally {
    await live.refresh();
  }
}

/**
 * The answer's warnings do not tell, since they are about the school limit too.
 * @param {State} state @param {Entrant[]} added
 */
function hasNamesakes({ entrants }, added) {
  const ids = new Set(added.map(({ id }) => id));
  const seen = new Set();
  // The list is in order of entry, so the one who was added comes after her namesake.
  return entrants.some(({ id, event, name, school }) => {
    const key = JSON.stringify([event, name, school]).toLowerCase();
    const isRepeat = seen.has(key);
    seen.add(key);
    return isRepeat && ids.has(id);
  });
}

/** @param {Entrant[]} added @param {ReturnType<typeof destinations>} where */
function addedText(added, where) {
  if (!added.length) return t('nobodyAdded');
  if (added.length > 1) return t('addedTo', { count: formatNumber(added.length), n: where.length });
  return t('addedOne', { name: added[0].name, where: where[0].tournament.name });
}

/** @param {State} state @param {NewEntrants} outcome */
function addedNotice(state, outcome) {
  const { items } = outcome;
  const hasRepeats = hasNamesakes(state, items);
  const where = destinations(state, items);
  // Their tournaments have yet to be read.
  if (items.some(({ tournament }) => !state.live.tournamentOf(tournament))) return null;
  const canUndo =
    items.length > 0 && !where.some(({ tournament }) => hasStarted(tournament.id, state.rooms));
  const rows = where.map(({ tournament: { id, name }, entrants }) =>
    h(
      'li',
      { key: id },
      h('a', { href: `/tournaments/${id}/entrants` }, name),
      `: ${formatNumber(entrants.length)}`,
    ),
  );
  return h(
    'div',
    { class: classes('notice stack tight', hasRepeats && 'warning') },
    h(
      'div',
      { class: 'row between' },
      h('span', {}, addedText(items, where), hasRepeats && ` ${t('enteredTwice')}`),
      h(
        'span',
        { class: 'row' },
        canUndo && button(t('undo'), () => undo(state, outcome), { class: 'small' }),
        linkButton(state.live.path, t('nextStep'), { class: 'small' }),
      ),
    ),
    items.length > 1 && h('ul', { class: 'destinations' }, rows),
  );
}

/** @param {State} state */
export function outcomeNotices(state) {
  const { outcome } = state.roster;
  if (typeof outcome === 'string') return h('p', { class: 'notice' }, t(outcome));
  return outcome && [addedNotice(state, outcome), leftOutNotice(outcome)];
}
