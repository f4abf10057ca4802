import { h } from '../core/dom.js';
import { useStyles } from '../core/styles.js';
import { gameName } from '../ui/names.js';
import { OPTIONAL_RULES } from './optional.js';
import { graphomicPicture, slimetrailPicture } from './pictures.js';
import { VARIANTS } from './slimetrail-fields.js';
import { t } from './strings.js';

/** @import { Child } from '../core/dom-types.js' */

const SLIMETRAIL_STEPS = [
  slimetrailPicture(5, 'e5', 'c3', ['b2', 'b3', 'b4', 'c2', 'c4', 'd2', 'd3', 'd4']),
  slimetrailPicture(5, 'e5', 'c3 d4 d3 c2', ['b1', 'b2', 'b3', 'c1', 'd1', 'd2']),
  slimetrailPicture(5, 'e5', 'c3 d4 d3 c2 b3 b2 a1'),
];
// prettier-ignore
const GRAPHOMIC_STEPS = [
  graphomicPicture([[0, 0, 0], [0, 0, -1], [0, 0, 0]]),
  graphomicPicture([[0, 2, 0], [0, 0, -1], [0, 0, 0]], [[0, 1], [1, 2]]),
  graphomicPicture([[0, 1, 0], [0, 0, -1], [1, 0, 0]], [[2, 0], [0, 1]]),
];

/**
 * @param {string} game
 * @param {Child[]} pictures
 * @param {string} heading
 * @param {string[][]} terms
 */
const lesson = (game, pictures, heading, terms) =>
  h(
    'section',
    { class: 'card stack' },
    h('h2', {}, gameName(game)),
    h(
      'ol',
      { class: 'lesson' },
      pictures.map((picture, step) =>
        h('li', {}, h('div', { inert: true }, picture), t.maybe(`${game}${step + 1}`)),
      ),
    ),
    h('h3', {}, heading),
    h(
      'dl',
      { class: 'glossary grid' },
      terms.map(([term, meaning]) => h('div', {}, h('dt', {}, term), h('dd', {}, meaning))),
    ),
  );

function view() {
  const variants = VARIANTS.map((name) => [t(`preset.${name}`), t(`variant.${name}`)]);
  const optionalRules = OPTIONAL_RULES.map((rule) => [t(rule), t(`${rule}.hint`)]);
  return [
    h('h1', {}, t('title')),
    lesson('slimetrail', SLIMETRAIL_STEPS, t('variants'), variants),
    lesson('graphomic', GRAPHOMIC_STEPS, t('optional'), optionalRules),
  ];
}

export default async function rulesPage() {
  await useStyles('rules/rules.css');
  return { title: () => t('title'), view };
}
