// The format of a tournament or of its final: its draft, its fields and its part of a request.

import { h } from '../core/dom.js';
import { bind, check, field, numberInput, segmented, select } from '../ui/fields.js';
import { t } from './strings.js';

/** @import { TournamentFormat } from '../core/api-types.js' */

/**
 * @typedef {object} FormatDraft
 * @property {TournamentFormat} format
 * @property {number} [rounds] Of a Swiss. Until it is typed, it follows the turnout.
 * @property {boolean} keepSchoolsApart
 * @property {boolean} isDouble
 * @property {boolean} hasTwoGames For each pairing.
 * @property {boolean} hasOwnTiebreaks
 * @property {Record<TournamentFormat, string[]>} tiebreaks Each format allows its own.
 */

/** Only a final's entrants are known beforehand. @typedef {{ entrants?: number, tableSize: number }} Turnout */

/** @type {TournamentFormat[]} */
const FORMATS = ['swiss', 'round_robin', 'knockout'];
const TIEBREAKS = /** @type {const} */ (['BH/C1', 'BH', 'BH/M1', 'SB', 'DE', 'WIN', 'PS']);
const USUAL_ROUNDS = 4;
export const MOST_ROUNDS = 50;

/** @param {TournamentFormat} format @returns {FormatDraft} */
export const formatDraft = (format, games = 1) => ({
  format,
  keepSchoolsApart: false,
  isDouble: false,
  hasTwoGames: games === 2,
  hasOwnTiebreaks: false,
  tiebreaks: {
    swiss: ['DE', 'BH/C1', 'SB', ''],
    round_robin: ['DE', 'WIN', 'SB', ''],
    knockout: ['DE', 'BH/C1', 'SB', ''],
  },
});

/** The rounds after which at most one entrant can have won every game. @param {Turnout} turnout */
function roundsNeeded({ entrants = 0, tableSize }) {
  let rounds = 1;
  while (tableSize ** rounds < entrants) rounds += 1;
  return rounds;
}

/** Pairs never meet twice, so they run out of opponents. @param {Turnout} turnout */
function mostRounds({ entrants, tableSize }) {
  if (entrants === undefined || tableSize !== 2) return MOST_ROUNDS;
  return Math.max(1, Math.min(entrants - 1 + (entrants % 2), MOST_ROUNDS));
}

/** @param {FormatDraft} draft @param {Turnout} turnout */
const roundsOf = (draft, turnout) =>
  draft.rounds ?? (turnout.entrants === undefined ? USUAL_ROUNDS : roundsNeeded(turnout));

/** @param {FormatDraft} draft @param {Turnout} turnout */
function warning(draft, turnout) {
  if (draft.format === 'knockout') return '';
  const rounds = roundsNeeded(turnout);
  const isShort = draft.format === 'swiss' && roundsOf(draft, turnout) < rounds;
  return isShort ? t('tooFewRounds', { rounds, n: turnout.entrants ?? 0 }) : t('mayShareFirst');
}

/** @param {FormatDraft} draft @param {Turnout} turnout */
function swissFields(draft, turnout) {
  const rounds = { value: roundsOf(draft, turnout), set: bind(draft, 'rounds').set };
  const input = numberInput(rounds, { min: 1, max: mostRounds(turnout) });
  return [
    field(t('roundCount'), input, t('roundCountHint')),
    check(t('pairApart'), bind(draft, 'keepSchoolsApart')),
  ];
}

/** @param {FormatDraft} draft */
function tiebreakFields(draft) {
  const tiebreaks = draft.tiebreaks[draft.format];
  // Where all meet the same opponents, Buchholz tells nobody apart.
  const allowed = TIEBREAKS.filter(
    (name) => draft.format !== 'round_robin' || !name.startsWith('BH'),
  );
  /** @type {[string, string][]} */
  const options = allowed.map((name) => [name, t(`tiebreak.${name}`)]);
  const fields = tiebreaks.map((_, index) =>
    field(
      t('tiebreakN', { n: index + 1 }),
      select([['', t('none')], ...options], bind(tiebreaks, index)),
    ),
  );
  return h('div', { class: 'fields' }, fields);
}

/** @param {FormatDraft} draft @param {Turnout} turnout */
export const formatFields = (draft, turnout) =>
  h(
    'div',
    { class: 'stack' },
    segmented(
      t('format'),
      FORMATS.map((each) => [each, t(`format.${each}`)]),
      bind(draft, 'format'),
    ),
    h('p', { class: 'muted' }, t(`formatHint.${draft.format}`)),
    draft.format === 'swiss' && swissFields(draft, turnout),
    draft.format === 'round_robin' && check(t('double'), bind(draft, 'isDouble')),
    turnout.tableSize === 2 && check(t('twoGames'), bind(draft, 'hasTwoGames'), t('twoGamesHint')),
    turnout.entrants !== undefined &&
      h('p', { class: 'notice warning', role: 'status' }, warning(draft, turnout)),
    check(t('chooseTiebreaks'), bind(draft, 'hasOwnTiebreaks')),
    draft.hasOwnTiebreaks && tiebreakFields(draft),
  );

/** @param {FormatDraft} draft @param {Turnout} turnout */
export const formatRequest = (draft, turnout) => ({
  format: draft.format,
  ...(draft.format === 'swiss' && {
    rounds: roundsOf(draft, turnout),
    keep_schools_apart: draft.keepSchoolsApart,
  }),
  ...(draft.format === 'round_robin' && { double: draft.isDouble }),
  ...(turnout.tableSize === 2 && { games: draft.hasTwoGames ? 2 : 1 }),
  ...(draft.hasOwnTiebreaks && {
    tiebreaks: [...new Set(draft.tiebreaks[draft.format].filter(Boolean))],
  }),
});
