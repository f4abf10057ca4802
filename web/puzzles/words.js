// What is said about a puzzle.

import { sideName } from '../ui/names.js';
import { t } from './strings.js';

/** @import { PuzzleRefutation, PuzzleTheme } from '../core/api-types.js' */
/** @import { Position } from './position.js' */

/** @type {PuzzleTheme[]} */
export const THEMES = ['blocking', 'parity', 'cut_off', 'forcing', 'detour'];

/** For a `select`. @type {[string, string][]} */
export const THEME_OPTIONS = [
  ['', t('anyTheme')],
  ...THEMES.map((theme) => /** @type {[string, string]} */ ([theme, t(`theme.${theme}`)])),
];

/** @param {number} levels @returns {[number, string][]} */
export const levelOptions = (levels) =>
  Array.from({ length: levels }, (_, index) => [index + 1, t('levelN', { n: index + 1 })]);

/** The values that most sentences take. @param {Position} position */
export const sides = ({ seat, goals }) => ({
  own: sideName('slimetrail', seat),
  other: sideName('slimetrail', 1 - seat),
  goal: goals[seat][0],
  shape: t(seat === 0 ? 'circle' : 'diamond'),
});

/**
 * Each move with its side.
 * @param {string[]} cells @param {number} seat that plays the first
 */
export const spokenLine = (cells, seat) =>
  cells.map((cell, index) => `${sideName('slimetrail', (seat + index) % 2)} ${cell}`).join(', ');

/**
 * @param {Position} position
 * @param {string} wrong
 * @param {PuzzleRefutation['cause']} cause
 * @param {string[]} rest the moves that follow, to the end of the game
 */
export function whyItLoses(position, wrong, cause, rest) {
  const values = { ...sides(position), wrong, reply: rest[0], cells: rest.length };
  if (rest.length === 1)
    return t(cause === 'blocked' ? 'why.blockedAtOnce' : 'why.nextToGoal', values);
  return t(`why.${cause}`, values);
}
