// The audit trail, newest first: who changed what, and when.

import { everyItem } from '../core/api.js';
import { h } from '../core/dom.js';
import { formatList, formatTime } from '../core/i18n.js';
import { field, select } from '../ui/fields.js';
import { playerName } from '../ui/names.js';
import { button } from '../ui/widgets.js';
import { framed } from './event/frame.js';
import { LiveEvent } from './event/live.js';
import { pastResults } from './past-results.js';
import { t } from './strings.js';
import { dotted, entrantCount, refusalText, resultText, stageName } from './words.js';

/** @import { Entrant, TournamentChange as Change } from '../core/api-types.js' */
/** @import { PastResult } from './past-results.js' */

/**
 * @typedef {object} State
 * @property {LiveEvent} live
 * @property {{ stage: string, page: number }} chosen Page 0 has the newest changes.
 * @property {Map<string, Change[]>} logs By stage, oldest first.
 * @property {{ stage: string, page: number }} shown It follows `chosen`, once that has been read.
 * @property {Map<string, string>} entrantNames
 */

const PAGE_SIZE = 50;
const MOST_NAMED = 3;

/** @param {Change[]} log @param {number} page */
const pageOf = (log, page) => log.toReversed().slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);

/**
 * Reads on from the last known change. If a restored backup has taken that back, starts again.
 * @param {string} stage @param {Change[]} known @returns {Promise<Change[]>}
 */
async function readLog(stage, known = []) {
  const before = known.slice(0, -1);
  const rest = await everyItem(`/tournaments/${stage}/changes`, before.length);
  return known.length && rest[0]?.at !== known.at(-1)?.at ? readLog(stage) : [...before, ...rest];
}

/** Whom a change names who need not be an entrant. @param {Change} change */
function playerOf(change) {
  if (change.type === 'handed_over') return change.organiser;
  return 'player' in change ? change.player : undefined;
}

/**
 * An entrant goes by the name on the list, which may be hidden.
 * @param {State} state @param {string} id
 */
const nameOf = ({ live, entrantNames }, id) =>
  entrantNames.get(id) ?? playerName(live.players.get(id));

/** @param {Change} change */
function audienceText(change) {
  if (change.type !== 'visibility_changed') return '';
  const { visibility, full_names } = change;
  const names = visibility !== 'private' && t(full_names ? 'withFullNames' : 'withInitials');
  return dotted(t(`visibility.${visibility}`), names);
}

/** @param {State} state */
async function read(state) {
  const { live, chosen, logs } = state;
  const log = await readLog(chosen.stage, logs.get(chosen.stage));
  const players = pageOf(log, chosen.page).flatMap((change) =>
    [change.by, playerOf(change)].flatMap((id) => id ?? []),
  );
  /** @type {[Entrant[], void]} */
  const [entrants] = await Promise.all([live.readReport('entrants'), live.players.learn(players)]);
  logs.set(chosen.stage, log);
  state.entrantNames = new Map(entrants.map(({ id, name }) => [id, name]));
  state.shown = chosen;
}

/** @param {State} state @param {string} stage @param {number} page */
function choose(state, stage, page) {
  state.chosen = { stage, page };
  return state.live.refresh();
}

/** The ids of those whom a change is about. @param {Change} change */
function subjectsOf(change) {
  const subjects =
    'entrant' in change ? [change.entrant] : 'entrants' in change ? change.entrants : [];
  return subjects.map((each) => (typeof each === 'string' ? each : each.id));
}

/**
 * Nothing for a change that is only bookkeeping.
 * @param {State} state @param {Change} change @param {PastResult} [past]
 */
function describe(state, change, past) {
  const { entrantNames } = state;
  const player = playerOf(change);
  /** @param {string[]} ids */
  const namesOf = (ids) => ids.map((id) => entrantNames.get(id) ?? t('removedEntrant'));
  const subjects = subjectsOf(change);
  const text = t.maybe(`change.${change.type}`, {
    round: 'round' in change ? change.round : '',
    table: 'table' in change ? change.table : '',
    names:
      subjects.length > MOST_NAMED ? entrantCount(subjects.length) : formatList(namesOf(subjects)),
    outcome: past ? resultText(past.result, namesOf(past.seats)) : '',
    player: player ? nameOf(state, player) : '',
    audience: audienceText(change),
    cause: change.type === 'stalled' ? refusalText(change) : '',
  });
  return past?.isCorrection ? `${text} (${t('corrected')})` : text;
}

/** @param {State} state */
function changesCard(state) {
  const { stage, page } = state.shown;
  const log = state.logs.get(stage) ?? [];
  const results = pastResults(log, state.live.stage(stage).format);
  const rows = pageOf(log, page).map((change) => {
    const text = describe(state, change, results.get(change.revision));
    const author = change.by ? nameOf(state, change.by) : t('automatic');
    return (
      text &&
      h(
        'li',
        { key: change.revision },
        h('span', {}, text),
        h('small', {}, h('bdi', {}, author), ` · ${formatTime(change.at)}`),
      )
    );
  });
  const hasOlder = log.length > (page + 1) * PAGE_SIZE;
  return h(
    'div',
    { class: 'card stack', tabindex: -1 },
    h('ol', { class: 'list changes' }, rows),
    (page > 0 || hasOlder) &&
      h(
        'div',
        { class: 'row between' },
        button(t('newer'), () => choose(state, stage, page - 1), { disabled: page === 0 }),
        button(t('older'), () => choose(state, stage, page + 1), { disabled: !hasOlder }),
      ),
  );
}

/** @param {State} state */
function toolbar(state) {
  const { event, finalAndGroups } = state.live;
  /** @type {[string, string][]} */
  const parts = finalAndGroups.map((stage) => [stage.id, stageName(stage)]);
  const stages = select([[event.id, t('wholeEvent')], ...parts], {
    value: state.chosen.stage,
    set: (stage) => choose(state, stage, 0),
  });
  return h('div', { class: 'toolbar' }, field(t('group'), stages, t('historyByGroup')));
}

/** @param {import('../core/types.js').Page} page */
export default async function history(page) {
  const live = await LiveEvent.follow(page);
  const newest = { stage: live.event.id, page: 0 };
  /** @type {State} */
  const state = {
    live,
    chosen: newest,
    shown: newest,
    logs: new Map(),
    entrantNames: new Map(),
  };
  await live.keepFresh(() => read(state));
  return framed(live, 'history', () => [
    live.groups.length > 0 && toolbar(state),
    changesCard(state),
  ]);
}
