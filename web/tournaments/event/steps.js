// What an organiser does next: where the event stands, and the buttons that move it on.

import { focusOn } from '../../core/focus.js';
import { formatNumber, formatTime } from '../../core/i18n.js';
import { button } from '../../ui/widgets.js';
import { t } from '../strings.js';
import { linkButton } from '../widgets.js';
import { finish, pair } from './actions.js';
import { currentRound, nextRound, nextStep, openTables } from './progress.js';
import { askFinalists } from './promotion.js';
import { askSplit } from './split.js';

/** @import { Attributes, Child } from '../../core/dom-types.js' */
/** @import { LiveEvent } from './live.js' */
/** @import { Step } from './progress.js' */

const MAIN_ACTION = { id: 'step-action', class: 'primary' };

/**
 * A button for a step that builds on the results, and so waits for those that are not saved.
 * @param {LiveEvent} live @param {string} label @param {(live: LiveEvent) => unknown} task
 * @param {Attributes} [attributes]
 */
const stepButton = (live, label, task, attributes) =>
  button(label, () => task(live), { ...attributes, disabled: live.unsaved.length > 0 });

/**
 * If a dialog completes its step, its button is gone, so the next step's takes the focus.
 * @param {(live: LiveEvent) => Promise<unknown>} ask
 */
const thenFocusNext = (ask) => async (/** @type {LiveEvent} */ live) => {
  const before = nextStep(live.event, live.groups);
  await ask(live);
  if (nextStep(live.event, live.groups) !== before) await focusOn(MAIN_ACTION.id);
};

/** @param {LiveEvent} live */
function pairButton(live) {
  const n = nextRound(live.stages) ?? 1;
  const label = t(live.groups.length ? 'pairAll' : 'pairRound', { n });
  return stepButton(live, label, () => pair(live, n), MAIN_ACTION);
}

/** @param {LiveEvent} live */
const finishButton = (live) => stepButton(live, t('finishEvent'), finish, MAIN_ACTION);

/** @type {Record<Step, (live: LiveEvent) => { text: string, actions: Child }>} */
const STEPS = {
  enter: ({ path }) => ({
    text: t('step.enter'),
    actions: linkButton(`${path}/entrants`, t('addEntrants'), MAIN_ACTION),
  }),

  start: (live) => ({
    text: t(live.parent ? 'step.ready' : 'step.start'),
    actions: [
      pairButton(live),
      !live.parent && stepButton(live, t('split'), thenFocusNext(askSplit)),
    ],
  }),

  results({ event, stages, path }) {
    const round = currentRound(stages);
    const n = openTables(stages.filter((it) => it.round === round));
    const label = t(event.play === 'board' ? 'enterResults' : 'seeTables');
    return {
      text: t(event.games > 1 ? 'step.games' : 'step.results', {
        round,
        n,
        count: formatNumber(n),
      }),
      actions: [
        linkButton(`${path}/rounds`, label, MAIN_ACTION),
        linkButton(`${path}/print/pairings`, t('printPairings')),
      ],
    };
  },

  pair(live) {
    const { advances_at, stalled } = live.event;
    const n = nextRound(live.stages) ?? 1;
    const actions = [pairButton(live)];
    if (advances_at && !stalled) {
      return { text: t('step.advances', { n, time: formatTime(advances_at) }), actions };
    }
    if (n > 1) return { text: t('step.pair', { n: n - 1 }), actions };
    const printGroups = linkButton(`${live.path}/print/groups`, t('printGroups'));
    return { text: t('step.split'), actions: [...actions, printGroups] };
  },

  promote: (live) => ({
    text: t('step.promote'),
    actions: [
      stepButton(live, t('setUpFinal'), thenFocusNext(askFinalists), MAIN_ACTION),
      stepButton(live, t('finishWithoutFinal'), finish),
    ],
  }),

  final(live) {
    const { event, final } = live;
    if (final && ['finish', 'done'].includes(nextStep(final, []))) {
      return { text: t('step.finalOver'), actions: finishButton(live) };
    }
    return {
      text: t('step.final', { n: final?.entrants ?? 0 }),
      actions: [
        linkButton(`/tournaments/${event.final}`, t('openFinal'), MAIN_ACTION),
        final?.status === 'open' && stepButton(live, t('reseat'), askFinalists),
      ],
    };
  },

  finish: (live) => ({
    text: t('step.finish'),
    actions: live.parent
      ? linkButton(`/tournaments/${live.parent.id}`, t('backToEvent'), MAIN_ACTION)
      : finishButton(live),
  }),

  done: ({ path, parent }) => ({
    text: t('step.done'),
    actions: [
      linkButton(`${path}/print/standings`, t('printStandings'), MAIN_ACTION),
      !parent && linkButton(`${path}/print/certificates`, t('sheet.certificates')),
      linkButton(`${path}/exports`, t('tab.exports')),
    ],
  }),
};

/** @param {LiveEvent} live */
export function stepPanel(live) {
  const { text, actions } = STEPS[nextStep(live.event, live.groups)](live);
  const isPaused = live.stages.some(({ paused, auto_advance }) => paused && auto_advance);
  return { text: isPaused ? `${text} ${t('step.paused')}` : text, actions };
}
