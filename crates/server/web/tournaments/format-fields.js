// The format of a tournament or of its final.

import { h } from '../core/dom.js';
import { check, field, segmented, select } from '../ui/widgets.js';
import { checkbox, numberInput } from './parts.js';
import { t } from './strings.js';

/** @import { Format } from './types.js' */

/** @type {Format[]} */
const FORMATS = ['swiss', 'round_robin', 'knockout'];
const TIEBREAKS = /** @type {const} */ (['BH/C1', 'BH', 'BH/M1', 'SB', 'DE', 'WIN', 'PS']);

/** @param {Format} format @param {number} suggestedRounds */
export function formatFields(format, suggestedRounds) {
  const rounds = numberInput(suggestedRounds, 1, 50);
  const [apart, double, isCustom] = [checkbox(), checkbox(), checkbox()];
  const options = [['', t('none')], ...TIEBREAKS.map((name) => [name, t(`tiebreak.${name}`)])];
  const tiebreaks = ['DE', 'BH/C1', 'SB', ''].map((value) => select(options, { value }));
  const hint = h('p', { class: 'muted' });
  const swiss = h('div', { class: 'stack' }, field(t('roundCount'), rounds, t('roundCountHint')), check(t('pairApart'), apart));
  const roundRobin = check(t('double'), double);
  const order = h('div', { class: 'fields' }, tiebreaks.map((each, index) => field(t('tiebreakN', { n: index + 1 }), each)));

  /** @param {Format} chosen */
  function choose(chosen) {
    format = chosen;
    hint.textContent = t(`formatHint.${format}`);
    swiss.hidden = rounds.disabled = format !== 'swiss';
    roundRobin.hidden = format !== 'round_robin';
    order.hidden = !isCustom.checked;
  }
  isCustom.addEventListener('change', () => choose(format));
  choose(format);

  return {
    element: h('div', { class: 'stack' },
      segmented(t('format'), FORMATS.map((each) => [each, t(`format.${each}`)]), format, choose),
      hint, swiss, roundRobin, check(t('chooseTiebreaks'), isCustom), order),
    value: () => ({
      format,
      ...(format === 'swiss' && { rounds: rounds.valueAsNumber, keep_schools_apart: apart.checked }),
      ...(format === 'round_robin' && { double: double.checked }),
      ...(isCustom.checked && { tiebreaks: [...new Set(tiebreaks.map(({ value }) => value).filter(Boolean))] }),
    }),
  };
}
