// The move list, and the controls that step through it.

import { fill, h } from '../core/dom.js';
import { seatMark } from '../ui/names.js';
import { announce } from '../ui/notices.js';
import { button } from '../ui/widgets.js';
import { describeEffects, describeEvent, describeMove } from './describe.js';
import { t } from './strings.js';

/** @import { Analysis } from './analysis.js' */
/** @import { Timeline } from './timeline.js' */

/** @param {Timeline} timeline @param {Analysis} analysis @param {AbortSignal} signal */
export function replayPanel(timeline, analysis, signal) {
  /** @type {HTMLInputElement} */
  const slider = h('input', { type: 'range', min: 0, 'aria-label': t('step'), oninput: () => timeline.goTo(slider.valueAsNumber) });
  const list = h('ol', { class: `move-list ${timeline.live.game}`, 'aria-label': t('moves') });
  const nothing = h('p', { class: 'muted' }, t('noMoves'));
  let listed = '';

  /** @param {number} step */
  function goTo(step) {
    timeline.goTo(step);
    const action = timeline.actions[timeline.step - 1];
    announce(`${t('stepOf', { step: timeline.step, steps: timeline.actions.length })}. ${action ? describeEvent(timeline.live, action) : ''}`);
  }
  /** @param {'first' | 'previous' | 'next' | 'last'} name @param {string} sign @param {number} by */
  const stepper = (name, sign, by) => button(sign, () => goTo(timeline.step + by), { class: 'small', 'aria-label': t(name), title: t(name) });
  const controls = h('div', { class: 'stepper' },
    stepper('first', '«', -Infinity), stepper('previous', '‹', -1), slider, stepper('next', '›', 1), stepper('last', '»', Infinity));

  addEventListener('keydown', (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken = event.defaultPrevented || event.altKey || event.metaKey || /** @type {Element} */ (event.target).closest('input, select, dialog');
    if (by && !isTaken) goTo(timeline.step + by);
  }, { signal });

  /** @param {import('../core/types.js').MatchEvent} action @param {number} index */
  function row(action, index) {
    const { live } = timeline;
    const judged = analysis.isOn ? analysis.review[index] : undefined;
    return h('li', {}, h('button', { type: 'button', 'data-key': `step-${index}`, onclick: () => goTo(index + 1) },
      h('span', { class: 'number muted' }, index + 1),
      seatMark(live.game, action.seat ?? 0),
      h('span', {},
        action.move ? describeMove(live, action.move) : describeEvent(live, action),
        h('small', {}, describeEffects(action)),
        judged?.threw_away_win && h('small', { class: 'blunder' }, t('threwAway', { to: judged.better?.to ?? '?' })))));
  }

  function draw() {
    const { actions, step } = timeline;
    controls.hidden = list.hidden = !actions.length;
    nothing.hidden = actions.length > 0;
    Object.assign(slider, { max: actions.length, value: step, ariaValueText: t('stepOf', { step, steps: actions.length }) });
    const wanted = [actions.length, analysis.isOn && analysis.review.length].join();
    if (wanted !== listed) fill(list, actions.map(row));
    listed = wanted;
    const rows = [...list.querySelectorAll('button')];
    const current = rows[Math.max(step - 1, 0)];
    const hasMoved = current?.tabIndex !== 0 || current.ariaCurrent !== 'step';
    rows.forEach((each, index) => Object.assign(each, { tabIndex: each === current ? 0 : -1, ariaCurrent: index === step - 1 ? 'step' : null }));
    // Not `scrollIntoView`, which would drag a phone's page away from the board.
    if (current && hasMoved) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }

  return { parts: [controls, list, nothing], draw };
}
