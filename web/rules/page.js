import { h } from '../core/dom.js';
import { useStyles } from '../core/styles.js';
import { t as puzzleText } from '../puzzles/strings.js';
import { gameName } from '../ui/names.js';
import { initialLessons, lessonList, optionalLessons, pieLesson } from './lessons.js';
import { slimetrailPicture } from './pictures.js';
import { VARIANTS } from './slimetrail-draft.js';
import { t } from './strings.js';

const SLIMETRAIL_STEPS = [
  slimetrailPicture(5, 'e5', 'c3', ['b2', 'b3', 'b4', 'c2', 'c4', 'd2', 'd3', 'd4']),
  slimetrailPicture(5, 'e5', 'c3 d4 d3 c2', ['b1', 'b2', 'b3', 'c1', 'd1', 'd2']),
  slimetrailPicture(5, 'e5', 'c3 d4 d3 c2 b3 b2 a1'),
];

const slimetrail = () =>
  h(
    'section',
    { class: 'card stack' },
    h(
      'div',
      { class: 'row between' },
      h('h2', {}, gameName('slimetrail')),
      h('a', { class: 'button primary', href: '/rules/lesson' }, puzzleText('lessonTitle')),
    ),
    h(
      'ol',
      { class: 'lesson' },
      SLIMETRAIL_STEPS.map((picture, step) =>
        h('li', {}, h('div', { inert: true }, picture), t.maybe(`slimetrail${step + 1}`)),
      ),
    ),
    h('h3', {}, t('variants')),
    lessonList([
      ...VARIANTS.map((name) => ({ title: t(`preset.${name}`), text: t(`variant.${name}`) })),
      pieLesson(),
    ]),
  );

const graphomic = () =>
  h(
    'section',
    { class: 'card stack' },
    h('h2', {}, gameName('graphomic')),
    lessonList(initialLessons()),
    h('h3', {}, t('optional')),
    lessonList(optionalLessons()),
  );

export default async function rulesPage() {
  await Promise.all([useStyles('rules/rules.css'), useStyles('rules/lessons.css')]);
  const content = [h('h1', {}, t('title')), slimetrail(), graphomic()];
  return { title: () => t('title'), view: () => content };
}
