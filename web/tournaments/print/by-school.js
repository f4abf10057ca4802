import { locale } from '../../core/i18n.js';

const { compare } = new Intl.Collator(locale, { numeric: true, sensitivity: 'base' });

/**
 * Two spellings that differ only in case or accents are one school.
 * @param {{ school?: string | null }} a @param {{ school?: string | null }} b
 */
export const compareSchools = (a, b) => compare(a.school ?? '', b.school ?? '');

/** @param {{ name: string }} a @param {{ name: string }} b */
export const compareNames = (a, b) => compare(a.name, b.name);

/**
 * Schools in alphabetical order, each with its rows in the order given.
 * @template {{ school?: string | null }} Row @param {Row[]} rows
 */
export function bySchool(rows) {
  /** @type {Row[][]} */
  const schools = [];
  for (const row of [...rows].sort(compareSchools)) {
    const last = schools.at(-1);
    if (last && compareSchools(last[0], row) === 0) last.push(row);
    else schools.push([row]);
  }
  return schools;
}
