// One certificate, of a place or of participation.

import { h, svg } from '../../core/dom.js';
import { locale } from '../../core/i18n.js';
import { t } from '../strings.js';

/** @import { Certificate } from '../../core/api-types.js' */

const FRAME = '/assets/tournaments/print/certificate-frame.svg';
const METALS = ['gold', 'silver', 'bronze'];
const RIBBONS = 'M30 66 16 112l17-6 10 15 11-44zM70 66l14 46-17-6-10 15-11-44z';
const ROSETTE = starPoints(24, 48, 43);
const STAR = starPoints(5, 23, 9.5);
const ordinals = new Intl.PluralRules(locale, { type: 'ordinal' });

/** About the medal's centre. @param {number} tips @param {number} outer @param {number} inner */
function starPoints(tips, outer, inner) {
  return Array.from({ length: 2 * tips }, (_, index) => {
    const [angle, radius] = [(Math.PI * index) / tips, index % 2 ? inner : outer];
    return [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)].map((it) =>
      it.toFixed(1),
    );
  }).join(' ');
}

/** @param {number} n */
export const ordinal = (n) => t.maybe(`ordinal.${ordinals.select(n)}`, { n }) ?? String(n);

/** @param {number | null | undefined} place */
const medal = (place) =>
  svg(
    'svg',
    {
      class: `medal ${METALS[(place ?? 0) - 1] ?? ''}`,
      viewBox: '0 0 100 122',
      'aria-hidden': 'true',
    },
    svg('path', { class: 'ribbons', d: RIBBONS }),
    svg('polygon', { class: 'rosette', points: ROSETTE }),
    svg('circle', { cx: 50, cy: 50, r: 35 }),
    place ? svg('text', { x: 50, y: 50 }, place) : svg('polygon', { points: STAR }),
  );

/** A long text is set smaller, so that it stays on its page. @param {string} kind @param {string} text */
const fitted = (kind, text) =>
  h('p', { class: kind, style: { '--letters': String(text.length) } }, h('bdi', {}, text));

/** @param {Certificate} certificate @param {string} championship its name, if there is one */
export const certificateView = (
  { entrant, name, school, tournament, tournament_name, place },
  championship,
) =>
  h(
    'article',
    { key: `${tournament} ${entrant}`, class: 'certificate on-paper' },
    h('img', { src: FRAME, alt: '' }),
    h(
      'div',
      { class: 'wording' },
      h(
        'header',
        {},
        championship && fitted('occasion', championship),
        h('h2', {}, t(place ? 'certificateOfPlace' : 'certificateOfParticipation')),
      ),
      h(
        'div',
        {},
        h('p', { class: 'linking' }, t('awardedTo')),
        fitted('holder', name),
        school && fitted('school', school),
      ),
      h(
        'div',
        {},
        h(
          'p',
          { class: 'linking' },
          place ? t('forPlace', { place: ordinal(place) }) : t('forTakingPart'),
        ),
        fitted('contest', tournament_name),
      ),
      h('footer', {}, h('p', { class: 'date' }), medal(place), h('p', { class: 'signatory' })),
    ),
  );

/** @param {string} text */
const cssString = (text) => `"${text.replace(/["\\]/g, '\\$&')}"`;

/**
 * The style that fills in the foot of every certificate within an element. Typing these would
 * otherwise redraw thousands of them at each key.
 * @param {{ date: string, signatory: string }} foot
 */
export const footStyle = ({ date, signatory }) => ({
  '--date': cssString(date),
  '--signatory': cssString(signatory),
});
