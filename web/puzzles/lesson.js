// Teaches the rules of Slimetrail by playing. It needs no player, and sends nothing.

import { h } from '../core/dom.js';
import { focusOn } from '../core/focus.js';
import { useStyles } from '../core/styles.js';
import { button } from '../ui/widgets.js';
import { endLessonOffer } from './lesson-offer.js';
import { STEPS, resultOf } from './lesson-steps.js';
import { boardAfter, obstacle } from './position.js';
import { MAIN_ACTION, Playback, focusBoard, stage } from './stage.js';
import { t } from './strings.js';

/**
 * @typedef {object} Lesson
 * @property {number} index Of the step.
 * @property {Playback} playback
 * @property {import('./lesson-steps.js').Result} [result] Once she has moved.
 * @property {string} [obstacle] Why her last tap was no move.
 */

/** @param {Lesson} lesson @param {number} index */
function open(lesson, index) {
  Object.assign(lesson, { index, result: undefined, obstacle: undefined });
  lesson.playback.show([]);
  focusBoard();
}

/** @param {Lesson} lesson @param {string} to */
function pick(lesson, to) {
  const step = STEPS[lesson.index];
  if (lesson.result) return;
  lesson.obstacle = obstacle(step.position, [], to);
  if (lesson.obstacle) return;
  const { isRight, reply } = (lesson.result = resultOf(step, to));
  lesson.playback.show(reply ? [to, reply] : [to], 1);
  if (isRight && step === STEPS.at(-1)) endLessonOffer();
  focusOn(MAIN_ACTION);
}

/** @param {Lesson} lesson @returns {import('./stage.js').Message} */
function message({ index, result, obstacle }) {
  const text = t.maybe(`lesson.${STEPS[index].name}.${result?.says ?? 'task'}`) ?? '';
  if (!result) return { lead: obstacle, text };
  return result.isRight
    ? { lead: t('rightLead'), text, tone: 'good' }
    : { lead: t('wrongLead'), text, tone: 'bad' };
}

/** @param {Lesson} lesson */
function actions(lesson) {
  const { index, result } = lesson;
  const main = { id: MAIN_ACTION, class: 'primary' };
  if (!result) return null;
  if (!result.isRight) return button(t('retry'), () => open(lesson, index), main);
  if (index + 1 < STEPS.length) return button(t('nextStep'), () => open(lesson, index + 1), main);
  return [
    h('a', { ...main, class: 'button primary', href: '/' }, t('playAGame')),
    h('a', { class: 'button', href: '/puzzles' }, t('tryAPuzzle')),
  ];
}

/** @param {Lesson} lesson */
const view = (lesson) =>
  stage({
    heading: [
      h('h1', {}, t('lessonTitle')),
      h('p', { class: 'standing' }, t('step', { n: lesson.index + 1, of: STEPS.length })),
    ],
    message: message(lesson),
    board: boardAfter(STEPS[lesson.index].position, lesson.playback.visible, {
      isOnTurn: !lesson.result,
      onpick: (to) => pick(lesson, to),
    }),
    actions: actions(lesson),
    more: h('a', { href: '/rules' }, t('allRules')),
  });

/** @param {import('../core/types.js').Page} page */
export default async function lessonPage({ signal }) {
  await useStyles('puzzles/stage.css');
  /** @type {Lesson} */
  const lesson = { index: 0, playback: new Playback(signal) };
  return { title: () => t('lessonTitle'), view: () => view(lesson) };
}
