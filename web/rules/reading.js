// Reading values out of what was typed. The text is never changed: a mistake is noted beside it.

import { formatNumber } from '../core/i18n.js';
import { t } from './strings.js';

/** @typedef {{ min: number, max: number }} Range */
/** By the name of the field. @typedef {Record<string, string | undefined>} Faults */

const MOST_LINES_NAMED = 3;

/** @param {string} text @returns {number} NaN if it is no number */
export const numberIn = (text) =>
  /^[+\-−]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim())
    ? Number(text.replace('−', '-'))
    : NaN;

/**
 * Splits at commas, semicolons or tabs, or at spaces if there are none and `bySpaces` allows.
 * @param {string} text
 */
export const words = (text, bySpaces = true) =>
  text
    .split(bySpaces && !/[,;\t]/.test(text) ? ' ' : /[,;\t]/)
    .map((word) => word.trim())
    .filter(Boolean);

export class Reading {
  /** @type {Faults} */
  mistakes = {};

  /**
   * After a mistake it gives the nearest value that would do, so that the rest can still be drawn.
   * @param {string} field @param {string} text @param {Range} range
   */
  wholeNumber(field, text, { min, max }) {
    const number = numberIn(text);
    const nearest = Math.min(Math.max(Math.round(number) || 0, min), max);
    // In Portuguese, 1.000 is a thousand.
    if (nearest !== number || text.includes('.'))
      this.mistakes[field] = t('notWhole', { min: formatNumber(min), max: formatNumber(max) });
    return nearest;
  }

  /**
   * The words of each line that fits.
   * @param {string} field @param {string} text @param {(words: string[]) => boolean} fits
   */
  lines(field, text, fits) {
    const rows = text
      .split('\n')
      .map((line, index) => ({ line: line.trim(), n: index + 1, row: words(line) }))
      .filter(({ line }) => line);
    const bad = rows.filter(({ row }) => !fits(row));
    const named = bad.slice(0, MOST_LINES_NAMED).map(({ line, n }) => t('badLine', { line, n }));
    if (bad.length > named.length) named.push(t('moreBadLines', { n: bad.length - named.length }));
    if (bad.length) this.mistakes[field] = named.join('\n');
    return rows.map(({ row }) => row).filter(fits);
  }
}
