// The server explains a refusal in English, and in the API's terms. This says it in the visitor's.

import { language } from '../../core/i18n.js';
import { moves } from './moves.js';
import { rosters } from './rosters.js';
import { rules } from './rules.js';
import { tournaments } from './tournaments.js';

/**
 * What the server says, the same in Portuguese, and plainer English if it needs that. `{name}` stands for
 * any text, which is kept as it is. `{Name}` stands for another phrase of these lists. `{number}` and
 * `{numbers}` stand for figures alone, or "table {number}" would match any sentence about a table.
 * @typedef {[server: string, portuguese: string, english?: string]} Phrase
 */

export const PHRASES = [...moves, ...rules, ...rosters, ...tournaments];
export const PLACEHOLDER = /\{(\w+)\}/g;

/** @param {string} template */
function patternOf(template) {
  const literal = template.replace(/[.*+?^$()|[\]\\]/g, '\\$&');
  const pattern = literal.replace(
    PLACEHOLDER,
    (_, name) => `(?<${name}>${name.startsWith('number') ? '[0-9, ]' : '.'}+?)`,
  );
  return new RegExp(`^${pattern}$`, 's');
}

/** Undefined unless the whole text is known. @param {string} text @returns {string | undefined} */
export function reword(text) {
  for (const [server, portuguese, english = server] of PHRASES) {
    const found = patternOf(server).exec(text);
    if (!found) continue;
    const parts = new Map(
      Object.entries(found.groups ?? {}).map(([name, part]) => [
        name,
        /^[A-Z]/.test(name) ? reword(part) : part,
      ]),
    );
    if ([...parts.values()].includes(undefined)) continue;
    return (language === 'pt' ? portuguese : english).replace(PLACEHOLDER, (_, name) =>
      String(parts.get(name)),
    );
  }
  return undefined;
}
