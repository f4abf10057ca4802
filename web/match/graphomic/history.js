// How a nomic's rules came to be: the opening rules, and then each proposal as it closed.

import { classes, h, memo } from '../../core/dom.js';
import { formatList } from '../../core/i18n.js';
import { OPTIONAL_RULES, isOn } from '../../rules/optional.js';
import { tally } from '../../rules/proposals.js';
import { t as rulesText } from '../../rules/strings.js';
import { bind, check } from '../../ui/fields.js';
import { isExit } from '../timeline.js';
import { proposalSentence } from './proposals.js';
import { t } from './strings.js';

/** @import { Timeline } from '../timeline.js' */
/** @import { Choice } from './views.js' */

/**
 * `step` is the replay's first with the proposal closed, and `votes` has only those that counted.
 * @param {Timeline} timeline
 */
function closedProposals({ actions }) {
  const gone = new Set();
  return actions.flatMap((action, index) => {
    if (isExit(action)) gone.add(action.seat);
    return (action.effects ?? []).flatMap((effect) => {
      if (effect.type !== 'proposal_closed') return [];
      const votes = effect.votes.map((vote, voter) => (gone.has(voter) ? undefined : vote));
      return { ...effect, votes, step: index + 1 };
    });
  });
}

/** @param {Timeline} timeline @param {ReturnType<typeof closedProposals>} closed */
function entries(timeline, closed) {
  const { live, events, step: shownStep } = timeline;
  const opening = OPTIONAL_RULES.filter((rule) => isOn(events[0].rules, rule));
  /** @param {string} label @param {number} step */
  const jump = (label, step) =>
    h(
      'button',
      { type: 'button', class: 'small', title: t('showThen'), onclick: () => timeline.goTo(step) },
      label,
    );
  return h(
    'ol',
    {
      class: 'rules-history',
      effect: { when: closed.length, run: (list) => (list.scrollTop = list.scrollHeight) },
    },
    h(
      'li',
      { class: 'passed' },
      h('div', { class: 'row' }, jump(t('atTheStart'), 0)),
      h(
        'p',
        {},
        t('openingRules', {
          rules: formatList(opening.map((rule) => t('quoted', { rule: rulesText(rule) }))),
        }),
      ),
    ),
    closed.map((proposal) => {
      const { number, result, votes, step, closes_after } = proposal;
      return h(
        'li',
        { key: number, class: classes(result, step > shownStep && 'ahead') },
        h(
          'div',
          { class: 'row' },
          jump(t('proposalN', { n: number, phase: closes_after }), step),
          h(
            'span',
            { class: classes('badge', result === 'passed' && 'good') },
            t(`result.${result}`),
          ),
        ),
        h('p', {}, proposalSentence(live, proposal, 'proposed')),
        result === 'lapsed' && h('small', {}, t('lapsedWhy')),
        tally(votes),
      );
    }),
  );
}

/** @param {Choice} choice @param {Timeline} timeline */
export function rulesHistory(choice, timeline) {
  const { live, events, step } = timeline;
  if (!events[0]?.rules?.nomic || live.status === 'open') return null;
  const closed = closedProposals(timeline);
  const passed = closed.filter(({ result }) => result === 'passed');
  const failed = closed.length - passed.length;
  const shown = choice.showsFailed ? closed : passed;
  const shows = [
    shown.length,
    shown.findLastIndex((each) => each.step <= step),
    live.seats,
    live.state.entities,
  ];
  return h(
    'section',
    { class: 'card stack tight' },
    h('h2', {}, t('rulesHistory')),
    memo({ shows, view: () => entries(timeline, shown) }),
    failed > 0 && check(t('showFailed', { n: failed }), bind(choice, 'showsFailed')),
  );
}
