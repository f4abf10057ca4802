// Choosing who goes on from the groups, and how the final is played.

import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { check, field, select } from '../ui/widgets.js';
import { formatFields } from './format-fields.js';
import { sendOnce } from './once.js';
import { ask, checkbox, numberInput } from './parts.js';
import { nextRound, tiesAtCut } from './progress.js';
import { t } from './strings.js';

/** @import { LiveEvent } from './live.js' */
/** @import { Standing } from './types.js' */

/** The groups' standings, and how many were entered in the final itself, whom a new seating leaves there. @param {LiveEvent} live */
async function readField(live) {
  /** @type {Standing[]} */
  const all = await live.report('crosstable');
  const rows = all.filter((row) => live.event.groups.includes(row.tournament));
  const inGroups = new Set(rows.map(({ entrant }) => entrant));
  return { rows, guests: all.filter(({ entrant }) => !inGroups.has(entrant)).length };
}

/** All that decides who goes on. @param {Awaited<ReturnType<typeof readField>>} field */
const ranksOf = ({ rows, guests }) =>
  JSON.stringify([guests, rows.map(({ entrant, rank, withdrawn }) => [entrant, rank, withdrawn])]);

/** Seats the final, or seats it afresh if there is one. @param {LiveEvent} live */
export async function promote(live) {
  live.requireSaved();
  const { event, groups, final } = live;
  let standings = await readField(live);
  const usual = final ? Math.floor((final.entrants - standings.guests) / groups.length) : 1;
  const top = numberInput(Math.max(usual, groups.length > 1 ? 1 : 2), 1, 1000, {
    oninput: drawTies,
  });
  // No other format is sure to give one champion.
  const format = formatFields('knockout', 1);
  const rule = select(
    [
      ['', t('ties.choose')],
      ['all', t('ties.all')],
      ['seed', t('ties.seed')],
    ],
    { onchange: drawTies },
  );
  const ruleField = field(t('tiesAtCut'), rule);
  const ties = h('div', { class: 'stack', onchange: drawTotal });
  const total = h('p', { class: 'notice', role: 'status' });
  const isEarly = nextRound(groups) !== null;
  /** @type {{ group: string, places: number, boxes: Map<Standing, HTMLInputElement> }[]} */
  let choices = [];

  const cut = () => top.valueAsNumber || 1;

  /** @param {Map<Standing, HTMLInputElement>} boxes */
  const ticked = (boxes) => [...boxes].filter(([, box]) => box.checked).map(([row]) => row.entrant);

  function drawTotal() {
    const { rows, guests } = standings;
    const found = tiesAtCut(rows, cut());
    const beyondCut =
      rule.value === 'all'
        ? found.map(({ tied, places }) => tied.length - places)
        : choices.map(({ boxes, places }) => Math.max(0, ticked(boxes).length - places));
    const withinCut = groups.map(({ id }) =>
      Math.min(cut(), rows.filter((row) => row.tournament === id && !row.withdrawn).length),
    );
    const through = [...withinCut, ...beyondCut].reduce((sum, count) => sum + count, guests);
    total.textContent = [
      t('finalists', { n: through }),
      found.length ? t('tiedGroups', { n: found.length }) : '',
    ].join(' ');
    format.suit(through, event.table_size);
  }

  function drawTies() {
    const found = tiesAtCut(standings.rows, cut());
    ruleField.hidden = !found.length;
    choices = rule.value
      ? []
      : found.map(({ group, places, tied }) => ({
          group,
          places,
          boxes: new Map(tied.map((row) => [row, checkbox()])),
        }));
    drawTotal();
    fill(
      ties,
      choices.map(({ group, places, boxes }) =>
        h(
          'fieldset',
          { class: 'stack tight' },
          h('legend', {}, t('chooseTied', { group: live.nameOf(group), n: places })),
          [...boxes].map(([row, box]) => check(row.name, box, row.school ?? undefined)),
        ),
      ),
    );
  }

  const once = sendOnce();
  async function submit() {
    const latest = await readField(live);
    if (ranksOf(latest) !== ranksOf(standings)) {
      standings = latest;
      drawTies();
      throw new Error(t('standingsChanged'));
    }
    const tie_winners = choices.flatMap(({ group, places, boxes }) => {
      const chosen = ticked(boxes);
      if (chosen.length < places)
        throw new Error(t('chooseTied', { group: live.nameOf(group), n: places }));
      return chosen;
    });
    const shape = final ? { reseat: true } : format.value();
    const body = {
      promote: top.valueAsNumber,
      tie_winners,
      ties: rule.value || undefined,
      early: isEarly,
      ...shape,
    };
    await once(body, (key) => api.post(`${live.path}/final`, body, key));
    await live.refresh();
  }

  drawTies();
  ask(
    t(final ? 'reseat' : 'setUpFinal'),
    t('seatFinal'),
    submit,
    isEarly && h('p', { class: 'notice warning' }, t('promoteEarly')),
    field(t('promoteCount'), top),
    ruleField,
    ties,
    total,
    !final && [h('h3', {}, t('finalFormat')), format.element],
  ).classList.add('wide-dialog');
}
