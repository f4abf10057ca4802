// What an organiser does next: split, pair, promote or finish.

import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { formatNumber, formatTime } from '../core/i18n.js';
import { announce } from '../ui/notices.js';
import { button, check, confirm, field } from '../ui/widgets.js';
import { sendOnce } from './once.js';
import { ask, checkbox, linkButton, numberInput } from './parts.js';
import { currentRound, nextRound, nextStep, openTables } from './progress.js';
import { promote } from './promotion.js';
import { t } from './strings.js';

/** @import { Child } from '../core/dom.js' */
/** @import { LiveEvent } from './live.js' */

/** @param {LiveEvent} live */
async function split(live) {
  const playing = (await live.report('entrants')).filter((entrant) => !entrant.withdrawn).length;
  const size = numberInput(12, 2, 50_000, { oninput: preview });
  const apart = checkbox(true);
  const outcome = h('div', { class: 'stack tight', role: 'status' });
  function preview() {
    if (!size.validity.valid) return fill(outcome);
    const groups = Math.max(
      1,
      Math.min(Math.ceil(playing / size.valueAsNumber), Math.floor(playing / 2)),
    );
    const [least, most] = [Math.floor(playing / groups), Math.ceil(playing / groups)];
    const { format, rounds, table_size } = live.event;
    fill(
      outcome,
      h(
        'p',
        { class: 'notice' },
        t('splitPreview', { n: groups, size: least === most ? least : `${least}–${most}` }),
      ),
      format === 'swiss' &&
        table_size === 2 &&
        least + (least % 2) <= rounds &&
        h('p', { class: 'notice warning' }, t('groupsTooSmall', { rounds })),
    );
  }
  preview();
  const once = sendOnce();
  async function submit() {
    const body = { size: size.valueAsNumber, keep_schools_apart: apart.checked };
    await once(body, (key) => api.post(`${live.path}/groups`, body, key));
    await live.refresh();
  }
  ask(
    t('split'),
    t('splitAction'),
    submit,
    field(t('groupSize'), size),
    check(t('spreadSchools'), apart),
    outcome,
    h('small', {}, t('splitIsFinal')),
  );
}

/** @param {LiveEvent} live @param {number} number */
async function pair(live, number) {
  const isFirst = number === 1 && !live.event.parent;
  if (
    isFirst &&
    !(await confirm(
      t('startQuestion'),
      t('start'),
      t(live.groups.length ? 'startDetail' : 'startUnsplitDetail'),
    ))
  )
    return;
  await api.post(`${live.path}${live.groups.length ? '/groups' : ''}/rounds`, { number });
  await live.refresh();
  announce(t('paired', { n: number }));
}

/** @param {LiveEvent} live @param {boolean} early @param {string} [path] of one of its groups, or its final */
export async function finish(live, early, path = live.path) {
  live.requireSaved();
  if (
    !(await confirm(
      t('finishQuestion'),
      t('finish'),
      t(early ? 'finishEarlyDetail' : 'finishDetail'),
    ))
  )
    return;
  await api.post(`${path}/finish`, { early });
  await live.refresh();
}

/** All that `stepPanel` depends on. @param {LiveEvent} live */
export const stepState = ({ event, groups, stages, final, unsaved }) => [
  nextStep(event, groups),
  currentRound(stages),
  openTables(stages),
  event.entrants,
  groups.length,
  event.advances_at,
  event.stalled,
  final,
  unsaved.length > 0,
];

/** A sentence on where the event stands, and the buttons that move it on. @param {LiveEvent} live @returns {{ text: string, actions: Child }} */
export function stepPanel(live) {
  const { event, groups, stages, final, path } = live;
  const [round, next, open] = [
    currentRound(stages),
    nextRound(stages) ?? 1,
    openTables(stages.filter((it) => it.round === currentRound(stages))),
  ];
  // Each of these steps builds on the results, so it waits for those that are not saved.
  const secondary = { disabled: live.unsaved.length > 0 };
  const primary = { ...secondary, class: 'primary', 'data-key': 'step' };
  const pairing = button(
    t(groups.length ? 'pairAll' : 'pairRound', { n: next }),
    () => pair(live, next),
    primary,
  );
  const finishing = button(t('finishEvent'), () => finish(live, false), primary);
  switch (nextStep(event, groups)) {
    case 'enter':
      return {
        text: t('step.enter'),
        actions: linkButton(`${path}/entrants`, t('addEntrants'), 'primary'),
      };
    case 'start':
      return {
        text: t(event.parent ? 'step.ready' : 'step.start'),
        actions: [pairing, !event.parent && button(t('split'), () => split(live))],
      };
    case 'results':
      return {
        text: t('step.results', { round, n: open, count: formatNumber(open) }),
        actions: [
          linkButton(
            `${path}/rounds`,
            t(event.play === 'board' ? 'enterResults' : 'seeTables'),
            'primary',
          ),
          linkButton(`${path}/print/pairings`, t('printPairings')),
        ],
      };
    case 'pair':
      if (event.advances_at && !event.stalled)
        return {
          text: t('step.advances', { n: next, time: formatTime(event.advances_at) }),
          actions: pairing,
        };
      return {
        text: next > 1 ? t('step.pair', { n: next - 1 }) : t('step.split'),
        actions: [pairing, next === 1 && linkButton(`${path}/print/groups`, t('printGroups'))],
      };
    case 'promote':
      return {
        text: t('step.promote'),
        actions: [
          button(t('setUpFinal'), () => promote(live), primary),
          button(t('finishWithoutFinal'), () => finish(live, false), secondary),
        ],
      };
    case 'final':
      if (final && ['finish', 'done'].includes(nextStep(final, [])))
        return { text: t('step.finalOver'), actions: finishing };
      return {
        text: t('step.final', { n: final?.entrants ?? 0 }),
        actions: [
          linkButton(`/tournaments/${event.final}`, t('openFinal'), 'primary'),
          final?.status === 'open' && button(t('reseat'), () => promote(live), secondary),
        ],
      };
    case 'finish':
      return {
        text: t('step.finish'),
        actions: event.parent
          ? linkButton(`/tournaments/${event.parent}`, t('backToEvent'), 'primary')
          : finishing,
      };
    case 'done':
      return {
        text: t('step.done'),
        actions: [
          linkButton(`${path}/print/standings`, t('printStandings'), 'primary'),
          linkButton(`${path}/exports`, t('tab.exports')),
        ],
      };
  }
}
