// The format of a tournament or of its final.

import { h } from '../core/dom.js';
import { check, field, segmented, select } from '../ui/widgets.js';
import { checkbox, numberInput } from './parts.js';
import { t } from './strings.js';

/** @import { Format } from './types.js' */

/** @type {Format[]} */
const FORMATS = ['swiss', 'round_robin', 'knockout'];
const MOST_ROUNDS = 50;
const TIEBREAKS = /** @type {const} */ (['BH/C1', 'BH', 'BH/M1', 'SB', 'DE', 'WIN', 'PS']);

/** The rounds after which at most one of a field can have won every game. @param {number} entrants @param {number} tableSize */
function roundsFor(entrants, tableSize) {
  let rounds = 1;
  while (tableSize ** rounds < entrants) rounds += 1;
  return rounds;
}

/** @param {Format} format @param {number} suggestedRounds */
export function formatFields(format, suggestedRounds) {
  const rounds = numberInput(suggestedRounds, 1, MOST_ROUNDS, {
    oninput: () => ((areRoundsTyped = true), choose(format)),
  });
  let areRoundsTyped = false;
  /** Known only for a final. @type {{ entrants: number, rounds: number } | undefined} */
  let needs;
  const warning = h('p', { class: 'notice warning', role: 'status' });
  const [apart, double, isCustom] = [checkbox(), checkbox(), checkbox()];
  const options = [['', t('none')], ...TIEBREAKS.map((name) => [name, t(`tiebreak.${name}`)])];
  const tiebreaks = ['DE', 'BH/C1', 'SB', ''].map((value) => select(options, { value }));
  const hint = h('p', { class: 'muted' });
  const swiss = h(
    'div',
    { class: 'stack' },
    field(t('roundCount'), rounds, t('roundCountHint')),
    check(t('pairApart'), apart),
  );
  const roundRobin = check(t('double'), double);
  const order = h(
    'div',
    { class: 'fields' },
    tiebreaks.map((each, index) => field(t('tiebreakN', { n: index + 1 }), each)),
  );

  /** @param {Format} chosen */
  function choose(chosen) {
    format = chosen;
    hint.textContent = t(`formatHint.${format}`);
    swiss.hidden = rounds.disabled = format !== 'swiss';
    roundRobin.hidden = format !== 'round_robin';
    order.hidden = !isCustom.checked;
    if (!needs) return;
    const isShort = format === 'swiss' && rounds.valueAsNumber < needs.rounds;
    warning.textContent = isShort
      ? t('tooFewRounds', { rounds: needs.rounds, n: needs.entrants })
      : format === 'knockout'
        ? ''
        : t('mayShareFirst');
  }
  isCustom.addEventListener('change', () => choose(format));
  choose(format);

  return {
    element: h(
      'div',
      { class: 'stack' },
      segmented(
        t('format'),
        FORMATS.map((each) => [each, t(`format.${each}`)]),
        format,
        choose,
      ),
      hint,
      swiss,
      roundRobin,
      warning,
      check(t('chooseTiebreaks'), isCustom),
      order,
    ),
    /** Makes a Swiss's rounds follow the field, until they are typed. @param {number} entrants @param {number} tableSize */
    suit(entrants, tableSize) {
      needs = { entrants, rounds: roundsFor(entrants, tableSize) };
      if (!areRoundsTyped) rounds.valueAsNumber = needs.rounds;
      // Pairs never meet twice, so they run out of opponents.
      if (tableSize === 2)
        rounds.max = String(Math.max(1, Math.min(entrants - 1 + (entrants % 2), MOST_ROUNDS)));
      choose(format);
    },
    value: () => ({
      format,
      ...(format === 'swiss' && {
        rounds: rounds.valueAsNumber,
        keep_schools_apart: apart.checked,
      }),
      ...(format === 'round_robin' && { double: double.checked }),
      ...(isCustom.checked && {
        tiebreaks: [...new Set(tiebreaks.map(({ value }) => value).filter(Boolean))],
      }),
    }),
  };
}
