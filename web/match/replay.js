// The move list, the controls that step through it, and the analysis of the position on show.

import { h, memo } from '../core/dom.js';
import { seatMark, sideOf } from '../ui/names.js';
import { announce } from '../ui/notices.js';
import { button } from '../ui/widgets.js';
import { moveMark } from './coach/story.js';
import { describeAction, describeEffects, describeEvent } from './describe.js';
import { recordButton } from './files.js';
import { t } from './strings.js';

/** @import { MatchEvent } from '../core/types.js' */
/** @import { Timeline } from './timeline.js' */
/** @import { MatchState } from './types.js' */

/** @param {Timeline} timeline */
export const stepName = ({ step, actions }) => t('stepOf', { step, steps: actions.length });

/** @param {Timeline} timeline @param {number} step */
function goAndAnnounce(timeline, step) {
  timeline.goTo(step);
  const action = timeline.actions[timeline.step - 1];
  announce(`${stepName(timeline)}. ${action ? describeEvent(timeline.live, action) : ''}`);
}

/** @param {Timeline} timeline @param {KeyboardEvent} event */
export function stepByArrowKey(timeline, event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isInControl = /** @type {Element} */ (event.target).closest(
    'input, select, dialog, .legible',
  );
  const isTaken = event.defaultPrevented || event.altKey || event.metaKey || isInControl;
  if (by && !isTaken) goAndAnnounce(timeline, timeline.step + by);
}

/** @param {Timeline} timeline */
export function stepper(timeline) {
  /**
   * @param {'first' | 'previous' | 'next' | 'last'} name
   * @param {string} sign
   * @param {number} by
   */
  const control = (name, sign, by) =>
    button(sign, () => goAndAnnounce(timeline, timeline.step + by), {
      class: 'small',
      'aria-label': t(name),
      title: t(name),
    });
  return h(
    'div',
    { class: 'stepper' },
    control('first', '«', -Infinity),
    control('previous', '‹', -1),
    h('input', {
      type: 'range',
      min: 0,
      max: timeline.actions.length,
      value: timeline.step,
      'aria-label': t('step'),
      'aria-valuetext': stepName(timeline),
      oninput: ({ target }) => timeline.goTo(target.valueAsNumber),
    }),
    control('next', '›', 1),
    control('last', '»', Infinity),
  );
}

/**
 * Not `scrollIntoView`, which would drag a phone's page away from the board.
 * @param {HTMLElement} list
 */
function centreCurrentMove(list) {
  const current = /** @type {HTMLElement} */ (list.querySelector('[tabindex="0"]'));
  list.scrollTop = current.offsetTop - list.clientHeight / 2;
}

/** @param {MatchState} state */
function moveList({ timeline, analysis }) {
  const { live, actions, step } = timeline;
  const review = (analysis.isOn && analysis.review?.items) || [];

  /** @param {MatchEvent} action @param {number} index */
  function row(action, index) {
    const number = index + 1;
    const reviewed = review.at(index);
    // The first move was Blue's, whoever plays Blue now.
    const side = index === 0 && action.move ? action.seat : sideOf(live, Number(action.seat));
    return h(
      'li',
      {},
      h(
        'button',
        {
          type: 'button',
          tabindex: number === Math.max(step, 1) ? 0 : -1,
          'aria-current': number === step ? 'step' : null,
          onclick: () => goAndAnnounce(timeline, number),
        },
        h('span', { class: 'number muted' }, number),
        action.seat !== undefined && seatMark(live.game, Number(side)),
        h(
          'span',
          {},
          describeAction(live, action),
          reviewed && moveMark(live, reviewed),
          h('small', {}, describeEffects(live, action)),
        ),
      ),
    );
  }
  const effect = { when: `${step} ${review.length}`, run: centreCurrentMove };
  const view = () =>
    h(
      'ol',
      { class: `move-list ${live.game}`, 'aria-label': t('moves'), effect },
      actions.map(row),
    );
  // A clock redraws the page each second, and a nomic can have thousands of actions.
  const explained = actions.filter(({ bonuses }) => bonuses?.length).length;
  return memo({ shows: [live.version, live.seats, actions.length, explained, effect.when], view });
}

/** @param {MatchState} state */
export function judgement({ timeline: { shown }, analysis, game }) {
  if (analysis.current) return game.judgement(shown, analysis.current);
  return analysis.failure || t(shown.status === 'playing' ? 'analysing' : 'stepBack');
}

/** @param {MatchState} state */
export function movesCard(state) {
  const { timeline, analysis } = state;
  return h(
    'section',
    { class: 'card stack tight' },
    h(
      'div',
      { class: 'row between' },
      h('h2', {}, t('moves')),
      timeline.live.status === 'finished' &&
        button(t('analyse'), () => analysis.toggle(), {
          class: 'small',
          'aria-pressed': analysis.isOn,
        }),
    ),
    timeline.actions.length
      ? [stepper(timeline), moveList(state)]
      : h('p', { class: 'muted' }, t('noMoves')),
    h(
      'div',
      { class: 'notice', role: 'status' },
      analysis.isOn && !analysis.isReviewing && judgement(state),
    ),
    // Afterwards it is beside the rematch.
    timeline.live.status === 'playing' && h('div', {}, recordButton(timeline.live)),
  );
}
