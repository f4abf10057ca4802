import { fill, h } from '../core/dom.js';
import { field, segmented, select } from '../ui/widgets.js';
import { bracket } from './bracket.js';
import { frame } from './frame.js';
import { finder, linkButton, numberInput } from './parts.js';
import { t } from './strings.js';
import {
  groupColumns,
  roundColumns,
  schoolColumns,
  standingColumns,
  tiebreakKey,
} from './tables.js';
import { fits, stageName } from './words.js';

const VIEWS = /** @type {const} */ (['standings', 'crosstable', 'bracket', 'schools']);

/** @param {import('../core/types.js').Page} page */
export default async function standings(page) {
  const { live, body } = await frame(page, 'standings');
  const reload = () => live.refresh();
  /** @type {typeof VIEWS[number]} */
  let wanted = 'standings';
  /** @type {{ view: typeof VIEWS[number], rows: any[] }} */
  let loaded;
  const { input, search, list, show } = finder(draw);
  const stages = live.final ? [live.final, ...live.groups] : live.groups;
  const stage = select(
    stages.map((it) => [it.id, stageName(it)]),
    { onchange: draw },
  );
  const best = numberInput('', 1, 50_000, {
    required: false,
    placeholder: t('all'),
    onchange: reload,
  });
  const [stageField, bestField] = [field(t('group'), stage), field(t('bestCount'), best)];
  const knockout = [live.final, ...(live.groups.length ? [] : [live.event])].find(
    (it) => it?.format === 'knockout',
  );
  const views = VIEWS.filter((view) => view !== 'bracket' || knockout);
  const foot = h('div', { class: 'row between' });

  function draw() {
    const { view, rows } = loaded;
    const { tiebreaks } =
      (view === 'crosstable' && stages.find(({ id }) => id === stage.value)) || live.event;
    stageField.hidden = view !== 'crosstable' || !stages.length;
    bestField.hidden = view !== 'schools';
    search.hidden = foot.hidden = view === 'bracket';
    if (view === 'bracket') return fill(list, rows);
    const found = (/** @type {any[]} */ all) =>
      all.filter((row) => fits(input.value, row.name, row.school));
    if (view === 'schools') show(t('view.schools'), schoolColumns, found(rows));
    else if (view === 'crosstable') {
      const own = rows.filter((row) => !stages.length || row.tournament === stage.value);
      show(t('view.crosstable'), standingColumns(tiebreaks, roundColumns(own)), found(own));
    } else show(t('view.standings'), standingColumns(tiebreaks, groupColumns(live)), found(rows));
    const sheet =
      view === 'schools'
        ? `schools?best=${best.value}`
        : view === 'crosstable' && stages.length
          ? 'group-standings'
          : 'standings';
    fill(
      foot,
      view === 'schools' ? h('small', {}, t('schoolsHint')) : tiebreakKey(tiebreaks),
      linkButton(`${live.path}/print/${sheet}`, t('print'), 'small'),
    );
  }

  await live.show(async () => {
    const view = wanted;
    const name = view === 'schools' && best.validity.valid ? `schools?best=${best.value}` : view;
    loaded = {
      view,
      rows:
        knockout && view === 'bracket'
          ? [await bracket(live, knockout.id)]
          : await live.report(name),
    };
    draw();
  });
  fill(
    body,
    h(
      'div',
      { class: 'toolbar' },
      segmented(
        t('view'),
        views.map((view) => [view, t(`view.${view}`)]),
        wanted,
        (view) => ((wanted = view), reload()),
      ),
      stageField,
      bestField,
      search,
    ),
    h('div', { class: 'card stack' }, list, foot),
  );
}
