import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { button, check, confirm, field, select } from '../ui/widgets.js';
import { frame } from './frame.js';
import { ask, checkbox, finder, linkButton, person } from './parts.js';
import { entrantFields, rosterForms } from './roster.js';
import { t } from './strings.js';
import { groupColumns } from './tables.js';
import { fits } from './words.js';

/** @import { LiveEvent } from './live.js' */
/** @import { Column } from './parts.js' */
/** @import { Entrant } from './types.js' */

/** @param {LiveEvent} live @param {Entrant} entrant */
function edit(live, entrant) {
  const path = `${live.path}/entrants/${entrant.id}`;
  const stage =
    [live.final, ...live.stages].find((it) => it?.id === entrant.tournament) ?? live.event;
  const isRunning = stage.status !== 'finished';
  const details = entrantFields(entrant);
  const withdrawn = checkbox(entrant.withdrawn);
  const coming = stage.format === 'swiss' && isRunning ? stage.rounds - stage.round : 0;
  const byes = Array.from({ length: coming }, (_, index) => {
    const round = stage.round + index + 1;
    const was = entrant.byes.find((bye) => bye.round === round)?.kind ?? '';
    return {
      round,
      was,
      kind: select(
        [
          ['', t('plays')],
          ['half', t('bye.half')],
          ['zero', t('bye.zero')],
        ],
        { value: was },
      ),
    };
  });

  async function save() {
    const changed = Object.entries(details.value()).filter(
      ([key, value]) => value !== entrant[/** @type {keyof Entrant} */ (key)],
    );
    if (changed.length) await api.patch(path, Object.fromEntries(changed));
    if (entrant.withdrawn && !withdrawn.checked) entrant = await api.post(`${path}/return`);
    for (const bye of byes.filter(({ was, kind }) => was !== kind.value)) {
      await (bye.kind.value
        ? api.put(`${path}/byes/${bye.round}`, { kind: bye.kind.value })
        : api.delete(`${path}/byes/${bye.round}`));
      bye.was = bye.kind.value;
    }
    if (!entrant.withdrawn && withdrawn.checked) entrant = await api.post(`${path}/withdraw`);
    await live.refresh();
  }

  async function remove() {
    element.close();
    if (!(await confirm(t('removeQuestion', { name: entrant.name }), t('remove')))) return;
    await api.post(`/tournaments/${live.event.parent ?? live.event.id}/remove-entrants`, {
      entrants: [entrant.id],
    });
    await live.refresh();
  }

  const element = ask(
    entrant.name,
    t('save'),
    save,
    details.element,
    isRunning && check(t('withdrawn'), withdrawn, t('withdrawnHint')),
    byes.length > 0 &&
      h(
        'details',
        { open: entrant.byes.length > 0 },
        h('summary', {}, t('requestedByes')),
        h(
          'div',
          { class: 'fields' },
          byes.map(({ round, kind }) => field(t('roundN', { n: round }), kind)),
        ),
      ),
    h(
      'div',
      { class: 'row' },
      linkButton(`${live.path}/print/slips?entrant=${entrant.id}`, t('newSlip'), 'small'),
      live.stages.every(({ round }) => !round) &&
        button(t('remove'), remove, { class: 'small danger' }),
    ),
  );
}

/** @param {import('../core/types.js').Page} page */
export default async function entrants(page) {
  const { live, body } = await frame(page, 'entrants');
  const { input, search, list, show } = finder(draw);
  /** @type {Entrant[]} */
  let rows = [];

  function draw() {
    /** @type {(Column<Entrant> | false)[]} */
    const columns = [
      {
        title: t('name'),
        class: 'entrant',
        cell: (row) => [
          person(row),
          row.withdrawn && h('span', { class: 'badge warning' }, t('withdrawn')),
          row.byes.map(({ round }) => h('span', { class: 'badge' }, t('byeIn', { n: round }))),
        ],
      },
      ...groupColumns(live),
      rows.some(({ rating }) => rating !== null) && {
        title: t('rating'),
        class: 'number',
        cell: (row) => row.rating,
      },
      live.isOrganiser && {
        title: t('edit'),
        class: 'number',
        cell: (row) =>
          button(t('edit'), () => edit(live, row), {
            class: 'small',
            'data-key': row.id,
            'aria-label': `${t('edit')}: ${row.name}`,
          }),
      },
    ];
    show(
      t('tab.entrants'),
      columns.filter((column) => !!column),
      rows.filter((row) => fits(input.value, row.name, row.school)),
    );
  }

  await live.show(async () => {
    rows = await live.report('entrants');
    draw();
  });
  const { status, format, final } = live.event;
  const takesEntries =
    status !== 'finished' &&
    !final &&
    (format === 'swiss' || live.stages.every(({ round }) => !round));
  const forms = live.isOrganiser && takesEntries && rosterForms(live);
  fill(
    body,
    forms &&
      (status === 'open' ? forms : h('details', {}, h('summary', {}, t('latecomers')), forms)),
    h('div', { class: 'card stack' }, search, list),
  );
}
