// Choosing who goes on from the groups, and how the final is played.

import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { check, field, select } from '../ui/widgets.js';
import { formatFields } from './format-fields.js';
import { ask, checkbox, numberInput } from './parts.js';
import { nextRound, tiesAtCut } from './progress.js';
import { t } from './strings.js';

/** @import { LiveEvent } from './live.js' */
/** @import { Standing } from './types.js' */

/** Seats the final, or seats it afresh if there is one. @param {LiveEvent} live */
export async function promote(live) {
  const { event, groups, final } = live;
  /** @type {Standing[]} */
  const rows = (await live.report('crosstable')).filter((row) => row.tournament !== event.final);
  const top = numberInput(final ? Math.max(1, Math.floor(final.entrants / groups.length)) : 1, 1, 1000, { oninput: drawTies });
  const format = formatFields(event.format, Math.max(1, Math.ceil(Math.log2(groups.length))));
  const rule = select([['', t('ties.choose')], ['all', t('ties.all')], ['seed', t('ties.seed')]], { onchange: drawTies });
  const ruleField = field(t('tiesAtCut'), rule);
  const ties = h('div', { class: 'stack' });
  const total = h('p', { class: 'notice', role: 'status' });
  const isEarly = nextRound(groups) !== null;
  /** @type {{ group: string, places: number, boxes: Map<Standing, HTMLInputElement> }[]} */
  let choices = [];

  function drawTies() {
    const cut = top.valueAsNumber || 1;
    const found = tiesAtCut(rows, cut);
    const extra = rule.value === 'all' ? found.reduce((sum, { tied, places }) => sum + tied.length - places, 0) : 0;
    const through = groups.reduce((sum, { id }) => sum + Math.min(cut, rows.filter((row) => row.tournament === id && !row.withdrawn).length), extra);
    total.textContent = [t('finalists', { n: through }), found.length ? t('tiedGroups', { n: found.length }) : ''].join(' ');
    ruleField.hidden = !found.length;
    choices = rule.value ? [] : found.map(({ group, places, tied }) => ({ group, places, boxes: new Map(tied.map((row) => [row, checkbox()])) }));
    fill(ties, choices.map(({ group, places, boxes }) =>
      h('fieldset', { class: 'stack tight' },
        h('legend', {}, t('chooseTied', { group: live.nameOf(group), n: places })),
        [...boxes].map(([row, box]) => check(row.name, box, row.school ?? undefined)))));
  }

  async function submit() {
    const tie_winners = choices.flatMap(({ group, places, boxes }) => {
      const chosen = [...boxes].filter(([, box]) => box.checked).map(([row]) => row.entrant);
      if (chosen.length < places) throw new Error(t('chooseTied', { group: live.nameOf(group), n: places }));
      return chosen;
    });
    const shape = final ? { reseat: true } : format.value();
    await api.post(`${live.path}/final`, { promote: top.valueAsNumber, tie_winners, ties: rule.value || undefined, early: isEarly, ...shape });
    await live.refresh();
  }

  drawTies();
  ask(t(final ? 'reseat' : 'setUpFinal'), t('seatFinal'), submit,
    isEarly && h('p', { class: 'notice warning' }, t('promoteEarly')),
    field(t('promoteCount'), top), total, ruleField, ties, !final && [h('h3', {}, t('finalFormat')), format.element]).classList.add('wide-dialog');
}
