// Pairings and results: the choice of round and group, around the desk.

import { fill, h } from '../core/dom.js';
import { formatNumber } from '../core/i18n.js';
import { button, field, form, select } from '../ui/widgets.js';
import { Desk, isEntered, isWaiting } from './desk.js';
import { frame } from './frame.js';
import { beforeReading, delivered, onEntries } from './outbox.js';
import { linkButton, update } from './parts.js';
import { currentRound, latestRound, nextStep } from './progress.js';
import { stepPanel, stepState } from './steps.js';
import { t } from './strings.js';
import { askSwap } from './table-row.js';
import { fits, stageName } from './words.js';

/** @import { Round } from './types.js' */

const KEYS = /** @type {const} */ ([
  ['1 2', 'key.win'],
  ['0', 'key.draw'],
  ['F', 'key.forfeit'],
  ['Del', 'key.clear'],
  ['↑ ↓', 'key.move'],
  ['G', 'key.goTo'],
  ['Enter', 'key.more'],
]);

/** A table by `4`, a group by `12`, both by `12.4`, or else by an entrant's name. @param {Desk} desk @param {string} text */
function seek(desk, text) {
  const { groups } = desk.live;
  const numbers = /^(\d+)(?:\D+(\d+))?$/.exec(text.trim());
  if (!numbers)
    return desk.places.find(({ table }) =>
      table.entrants.some((id) => fits(text, desk.entrants.get(id)?.name ?? '')),
    );
  const [stage, number] = groups.length
    ? [groups[Number(numbers[1]) - 1]?.id, numbers[2]]
    : [desk.stage, numbers[1]];
  const places = desk.places.filter(({ round }) => round.tournament === stage);
  return number ? places[Number(number) - 1] : (places.find(isWaiting) ?? places[0]);
}

/** @param {import('../core/types.js').Page} page */
export default async function rounds(page) {
  const { live, body } = await frame(page, 'rounds');
  const { isOrganiser } = live;
  const isQuick = isOrganiser && live.event.play === 'board';
  const target = h('input', {
    required: true,
    autocomplete: 'off',
    placeholder: t(live.groups.length ? 'goToGroupHint' : 'goToHint'),
  });
  const step = h('div', { class: 'slot' });
  const progress = h('div', { class: 'stack tight', tabindex: -1 });
  const tools = h('div', { class: 'row' });
  const heading = h('h2');
  const desk = new Desk(live, '', {
    onmove: draw,
    ondone: () => progress.focus(),
    onseek: () => target.focus(),
  });
  /** Null follows the current round. @type {number | null} */
  let chosen = null;
  const round = select([], { onchange: chooseRound });
  const group = select([], { onchange: () => ((desk.stage = group.value), draw()) });
  const groupField = field(t('group'), group);

  function chooseRound() {
    chosen = Number(round.value) === currentRound(live.stages) ? null : Number(round.value);
    draw();
    live.refresh();
  }
  function goTo() {
    const place = seek(desk, target.value);
    target.select();
    if (!place) throw new Error(t('noSuchTable'));
    target.value = '';
    desk.goTo(place);
  }
  const toolbar = h(
    'div',
    { class: 'toolbar' },
    field(t('round'), round),
    groupField,
    form({}, goTo, field(t('goTo'), target)),
  );
  const keys = h(
    'ul',
    { class: 'keys' },
    KEYS.map(([names, key]) =>
      h(
        'li',
        {},
        names.split(' ').map((name) => h('kbd', {}, name)),
        ' ',
        t(key),
      ),
    ),
  );
  const sheet = h(
    'section',
    { class: 'card stack' },
    h('div', { class: 'row between' }, heading, tools),
    progress,
    desk.element,
    isOrganiser && desk.echo.element,
    isQuick && keys,
  );

  function draw() {
    const { places } = desk;
    const waiting = places.filter((place) => !isEntered(place));
    const number = desk.rounds[0]?.number ?? 0;
    const stage = live.stages.find(({ id }) => id === desk.stage);
    toolbar.hidden = !number;
    // Until the chosen round arrives, a result would go to the one still on show.
    desk.element.inert = number > 0 && Number(round.value) !== number;
    groupField.hidden = !live.groups.length;
    update(group, live.groups.length, () =>
      live.groups.map(({ id }) => h('option', { value: id })),
    );
    live.groups.forEach((each, index) => {
      const open = waiting.filter(({ round }) => round.tournament === each.id).length;
      const label = `${stageName(each)} · ${open ? t('openCount', { n: open }) : t(each.round < number ? 'unpaired' : 'complete')}`;
      update(group.options[index], label, () => label);
    });
    group.value = desk.stage;
    heading.textContent = number
      ? [live.groups.length > 0 && live.nameOf(desk.stage), t('roundN', { n: number })]
          .filter(Boolean)
          .join(' · ')
      : t('tab.rounds');
    const unsaved = places.filter(({ entry }) => entry).length;
    const done = places.length - waiting.length;
    fill(
      progress,
      number > 0 &&
        h(
          'div',
          { class: 'row' },
          h('progress', { max: places.length, value: done, 'aria-label': t('resultsIn') }),
          h(
            'small',
            {},
            t('resultsOf', { done: formatNumber(done), all: formatNumber(places.length) }),
            unsaved > 0 &&
              h('strong', { class: 'unsaved-count' }, ` · ${t('unsavedCount', { n: unsaved })}`),
          ),
        ),
    );
    const canSwap =
      isOrganiser &&
      stage?.round === number &&
      stage.format !== 'round_robin' &&
      stage.open_tables.length > 0;
    update(
      tools,
      [number, canSwap, desk.stage],
      () =>
        number > 0 && [
          live.groups.length > 0 &&
            linkButton(`/tournaments/${desk.stage}/standings`, t('groupPage'), 'small'),
          canSwap &&
            button(
              t('swap'),
              () => askSwap(live, /** @type {Round} */ (desk.round), desk.entrants),
              { class: 'small' },
            ),
          linkButton(`${live.path}/print/pairings?round=${number}`, t('printPairings'), 'small'),
        ],
    );
    desk.draw();
  }

  function drawStep() {
    const isEntering = nextStep(live.event, live.groups) === 'results';
    update(step, isEntering || stepState(live), () => {
      if (!isOrganiser)
        return (
          live.final &&
          h('p', {}, linkButton(`/tournaments/${live.final.id}/rounds`, t('openFinal')))
        );
      const { text, actions } = stepPanel(live);
      return (
        !isEntering &&
        h(
          'div',
          { class: 'card row between next-step' },
          h('p', {}, text),
          h('div', { class: 'row' }, actions),
        )
      );
    });
  }

  await live.show(async () => {
    const latest = latestRound(live.stages);
    const number = chosen ?? currentRound(live.stages);
    const haveArrived = beforeReading();
    /** @type {Round[]} */
    const all = number ? await live.report(`rounds?round=${number}`) : [];
    const found = all.filter(({ tournament }) => tournament !== live.event.final);
    desk.entrants = await live.entrants(
      found.flatMap(({ tables, byes }) => [...tables.flatMap((table) => table.entrants), ...byes]),
    );
    const isNewRound = desk.rounds[0]?.number !== found[0]?.number;
    desk.rounds = found;
    haveArrived();
    if (isNewRound) desk.echo.say();
    const first = desk.places.find(isWaiting);
    if (isNewRound && (!chosen || !desk.stage))
      desk.stage = first?.round.tournament ?? (desk.stage || live.stages[0].id);
    update(round, latest, () =>
      Array.from({ length: latest }, (_, index) =>
        h('option', { value: index + 1 }, t('roundN', { n: index + 1 })),
      ),
    );
    round.value = String(number);
    const hasJustPaired = isNewRound && step.contains(document.activeElement);
    drawStep();
    draw();
    if (isQuick && hasJustPaired && first) desk.goTo(first);
  });
  onEntries(() => {
    drawStep();
    draw();
    if (delivered.size) live.refresh();
  }, page.signal);
  if (delivered.size) live.refresh();
  fill(body, step, toolbar, sheet);
  const first = desk.places.find(isWaiting);
  if (isQuick && first) desk.goTo(first);
}
