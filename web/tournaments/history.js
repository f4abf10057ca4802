// The audit trail, newest first: who changed what, and when.

import { api, everyItem } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { formatList, formatNumber, formatTime } from '../core/i18n.js';
import { playerName } from '../ui/names.js';
import { button, field, select } from '../ui/widgets.js';
import { frame } from './frame.js';
import { seatingAtResults } from './seating.js';
import { t } from './strings.js';
import { causeOf, resultText, stageName } from './words.js';

const PAGE = 50;
const MOST_NAMED = 3;

/** @param {any} change @param {(id: string) => string} nameOf @param {string[]} [seats] of its table, at the time */
function describe(change, nameOf, seats = []) {
  const { type, round, table, result, entrant, entrants = [] } = change;
  const ids = (entrant ? [entrant] : entrants).map((/** @type {any} */ each) => each.id ?? each);
  const names =
    ids.length > MOST_NAMED
      ? t('entrantCount', { n: ids.length, count: formatNumber(ids.length) })
      : formatList(ids.map(nameOf));
  const outcome = result && resultText(result, seats.map(nameOf));
  return t.maybe(`change.${type}`, {
    round,
    table,
    names,
    outcome,
    cause: type === 'stalled' ? String(causeOf(change)) : '',
  });
}

/** Fetches only the new changes, unless a restore has taken back some that are known. @param {string} id @param {any[]} known @returns {Promise<any[]>} */
async function readLog(id, known) {
  const before = known.slice(0, -1);
  const rest = await everyItem(`/tournaments/${id}/changes`, before.length);
  return known.length && rest[0]?.at !== known.at(-1).at ? readLog(id, []) : [...before, ...rest];
}

/** @param {import('../core/types.js').Page} page */
export default async function history(page) {
  const { live, body } = await frame(page, 'history');
  const family = [live.event, ...(live.final ? [live.final] : []), ...live.groups];
  const reload = () => live.refresh();
  /** How many pages back from the newest change. */
  let depth = 0;
  const stage = select(
    family.map((each) => [each.id, each.id === live.event.id ? t('wholeEvent') : stageName(each)]),
    { onchange: () => ((depth = 0), reload()) },
  );
  const list = h('div', { class: 'card stack', tabindex: -1 });
  /** @type {Map<string, string>} */
  const authors = new Map();
  /** By stage. @type {Map<string, any[]>} */
  const logs = new Map();

  await live.show(async () => {
    const id = stage.value;
    const log = await readLog(id, logs.get(id) ?? []);
    logs.set(id, log);
    const changes = log.toReversed().slice(depth * PAGE, (depth + 1) * PAGE);
    const hasOlder = log.length > (depth + 1) * PAGE;
    /** @param {any} change */
    const corrects = ({ result, round, table, revision }) =>
      result &&
      log.some(
        (other) =>
          other.result &&
          other.round === round &&
          other.table === table &&
          other.revision < revision,
      );
    /** @param {(change: any) => any} pick */
    const distinct = (pick) => [...new Set(changes.map(pick).filter(Boolean))];
    const [entrants] = await Promise.all([
      live.report('entrants'),
      ...distinct(({ by }) => !authors.has(by) && by).map(async (by) =>
        authors.set(by, playerName(await api.get(`/players/${by}`))),
      ),
    ]);
    const names = new Map(entrants.map((entrant) => [entrant.id, entrant.name]));
    const seating = seatingAtResults(
      log,
      (family.find((each) => each.id === id) ?? live.event).format,
    );
    const rows = changes.map((change) => {
      const text = describe(
        change,
        (entrant) => names.get(entrant) ?? t('removedEntrant'),
        seating.get(change.revision),
      );
      return (
        text &&
        h(
          'li',
          {},
          h('span', {}, text, corrects(change) && ` (${t('corrected')})`),
          h(
            'small',
            {},
            h('bdi', {}, authors.get(change.by) ?? t('automatic')),
            ` · ${formatTime(change.at)}`,
          ),
        )
      );
    });
    fill(
      list,
      h('ol', { class: 'list changes' }, rows),
      (depth > 0 || hasOlder) &&
        h(
          'div',
          { class: 'row between' },
          button(t('newer'), () => ((depth -= 1), reload()), { disabled: depth === 0 }),
          button(t('older'), () => ((depth += 1), reload()), { disabled: !hasOlder }),
        ),
    );
  });
  fill(
    body,
    live.groups.length > 0 &&
      h('div', { class: 'toolbar' }, field(t('group'), stage, t('historyByGroup'))),
    list,
  );
}
