// How a message writes a param that is more than a whole number or a text: `{seat:side}`.

import { formatList, formatNumber } from '../../core/i18n.js';
import { sideName } from '../names.js';
import { keyPrefix } from './places.js';
import { t } from './strings.js';

const MOST_TABLES_LISTED = 10;

/** A newer server may add to a set. @param {string} set @returns {(value: string) => string} */
const oneOf = (set) => (value) => t.maybe(`${set}.${value}`) ?? value;

/** @param {number[]} tables */
function ofTables(tables) {
  const numbers = tables.slice(0, MOST_TABLES_LISTED).join(', ');
  const more = tables.length - MOST_TABLES_LISTED;
  if (more > 0) return t('ofTablesAndMore', { numbers, more });
  return t(tables.length === 1 ? 'ofTable' : 'ofTables', { numbers });
}

/** @type {Record<string, (value: any, params: Record<string, any>) => string>} */
export const FORMATS = {
  prefix: keyPrefix,
  side: (seat) => sideName('slimetrail', seat),
  rule: oneOf('rule'),
  column: oneOf('column'),
  cellKind: oneOf('cellKind'),
  decimal: (number) => formatNumber(number),
  character: (character) => `'${character.replace('\t', '\\t')}'`,
  codePoint: (number) => `U+${number.toString(16).toUpperCase().padStart(4, '0')}`,
  list: formatList,
  // These two lists can be cut short, so they have no "and" before their last item.
  ofTables,
  firstOfCount: (items, { count }) => items.join(', ') + (items.length < count ? ', …' : ''),
};
