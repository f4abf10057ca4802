// The rules explained one by one, for the page on how to play and for a match's own card.

import { h } from '../core/dom.js';
import { formatNumber } from '../core/i18n.js';
import { EXAMPLES } from './examples.js';
import { OPTIONAL_RULES, isOn } from './optional.js';
import { slimetrailPicture } from './pictures.js';
import { t } from './strings.js';
import { t as prose } from './strings/lessons.js';

/** @import { Child } from '../core/dom-types.js' */
/** @import { GraphomicRules, SlimetrailRules } from '../core/types.js' */
/** @import { OptionalRule } from './optional.js' */
/** @typedef {{ title: string, text: string, picture?: Child, caption?: string }} Lesson */

/** @param {keyof typeof EXAMPLES} name @param {string} [more] What this match's settings add. @returns {Lesson} */
const lesson = (name, more = '') => ({
  title: prose.maybe(`title.${name}`) ?? t.maybe(name) ?? name,
  text: `${prose(`rule.${name}`)} ${more}`.trim(),
  picture: EXAMPLES[name](),
  caption: prose(`example.${name}`),
});

/** The one that `rules` choose, or each if there are none. @param {OptionalRule} rule @param {GraphomicRules} [rules] @returns {Lesson[]} */
function lessonsOn(rule, rules) {
  if (rule === 'anti_cycle')
    return rules?.anti_cycle ? [lesson(rules.anti_cycle)] : [lesson('v1'), lesson('v2')];
  if (rule === 'nomic')
    return [lesson(rule, prose(`passing.${rules?.nomic?.threshold ?? 'either'}`))];
  if (rule !== 'points') return [lesson(rule)];
  const points = rules?.points;
  return [
    lesson(rule, points ? prose('target', { target: formatNumber(points.target) }) : ''),
    ...(points?.firing === 'tree' ? [] : [lesson('flood'), lesson('endless')]),
    ...(points?.firing === 'flood' ? [] : [lesson('tree')]),
  ];
}

export const initialLessons = () => [
  lesson('matrix'),
  lesson('moves'),
  lesson('paths'),
  lesson('laps'),
];

export const optionalLessons = () => OPTIONAL_RULES.flatMap((rule) => lessonsOn(rule));

/** Each rule in force, beginning with how to win. @param {GraphomicRules} rules @returns {Lesson[]} */
export function graphomicLessons(rules) {
  const inForce = OPTIONAL_RULES.filter((rule) => rule !== 'points' && isOn(rules, rule));
  const usesPaths = !rules.points || rules.bonus || rules.items;
  const limit = { n: formatNumber(rules.max_phases) };
  return [
    ...(rules.points ? lessonsOn('points', rules) : [lesson('paths')]),
    lesson('matrix'),
    lesson('moves', prose(`order.${rules.order}`)),
    ...(usesPaths ? [lesson('laps')] : []),
    ...inForce.flatMap((rule) => lessonsOn(rule, rules)),
    { title: t('max_phases'), text: prose(rules.points ? 'limit.points' : 'limit.paths', limit) },
  ];
}

/** @returns {Lesson} */
export const pieLesson = () => ({ title: t('pie'), text: t('pieHint') });

/** @param {SlimetrailRules} rules @returns {Lesson[]} */
export const slimetrailLessons = ({ variant, pie }) => [
  {
    title: prose('title.paths'),
    text: t('slimetrail3'),
    picture: slimetrailPicture(4, 'd4', 'c3 b3 b2 a1'),
  },
  {
    title: prose('title.trail'),
    text: `${t('slimetrail1')} ${t('slimetrail2')}`,
    picture: slimetrailPicture(4, 'd4', 'c3 b3', ['a2', 'a3', 'a4', 'b2', 'b4', 'c2', 'c4']),
  },
  { title: t(`preset.${variant}`), text: t(`variant.${variant}`) },
  ...(pie ? [pieLesson()] : []),
];

/** @param {Lesson[]} lessons */
export const lessonList = (lessons) =>
  h(
    'dl',
    { class: 'lessons' },
    lessons.map(({ title, text, picture, caption }) =>
      h(
        'div',
        {},
        h('dt', {}, title),
        h(
          'dd',
          {},
          h('p', {}, text),
          picture && h('div', { class: 'example', inert: true }, picture),
          caption && h('small', {}, caption),
        ),
      ),
    ),
  );
