// The audit trail, newest first: who changed what, and when.

import { everyItem } from '../core/api.js';
import { h } from '../core/dom.js';
import { formatTime } from '../core/i18n.js';
import { field, select } from '../ui/fields.js';
import { button } from '../ui/widgets.js';
import { adjustments, turnover } from './adjustments.js';
import { changeText, nameOf, playersOf } from './change-text.js';
import { framed } from './event/frame.js';
import { LiveEvent } from './event/live.js';
import { pastResults } from './past-results.js';
import { t } from './strings.js';
import { stageName } from './words.js';

/** @import { Entrant, TournamentChange as Change } from '../core/api-types.js' */

/**
 * @typedef {object} State
 * @property {LiveEvent} live
 * @property {{ stage: string, page: number }} chosen Page 0 has the newest changes.
 * @property {Map<string, Change[]>} logs By stage, oldest first.
 * @property {{ stage: string, page: number }} shown It follows `chosen`, once that has been read.
 * @property {Map<string, string>} entrantNames
 */

const PAGE_SIZE = 50;

/** @param {Change[]} log @param {number} page */
const pageOf = (log, page) => [...log].reverse().slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);

/**
 * Reads on from the last known change. If a restored backup has taken that back, starts again.
 * @param {string} stage @param {Change[]} known @returns {Promise<Change[]>}
 */
async function readLog(stage, known = []) {
  const before = known.slice(0, -1);
  const rest = await everyItem(`/tournaments/${stage}/changes`, before.length);
  return known.length && rest[0]?.at !== known.at(-1)?.at ? readLog(stage) : [...before, ...rest];
}

/** @param {State} state */
async function read(state) {
  const { live, chosen, logs } = state;
  const log = await readLog(chosen.stage, logs.get(chosen.stage));
  const adjusted = adjustments(log);
  const players = pageOf(log, chosen.page).flatMap((change) => {
    const adjustment = adjusted.get(change.revision);
    const organisers = adjustment ? Object.values(turnover(adjustment)).flat() : [];
    return [change.by, ...playersOf(change), ...organisers].flatMap((id) => id ?? []);
  });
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

/** @param {State} state */
function changesCard(state) {
  const { stage, page } = state.shown;
  const log = state.logs.get(stage) ?? [];
  const results = pastResults(log, state.live.stage(stage).format);
  const adjusted = adjustments(log);
  const rows = pageOf(log, page).map((change) => {
    const text = changeText(state, change, {
      past: results.get(change.revision),
      adjustment: adjusted.get(change.revision),
    });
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
