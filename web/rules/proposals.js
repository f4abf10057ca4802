// Changes to Graphomic's rules in words, and the votes on them.

import { entityMark, entityName, itemName } from '../boards/entities.js';
import { classes, h } from '../core/dom.js';
import { formatList, formatNumber } from '../core/i18n.js';
import { OPTIONAL_RULES, USUAL, isOn } from './optional.js';
import { t } from './strings.js';

/** @import { GraphomicRules, GraphomicState, Item } from '../core/types.js' */
/** @typedef {Partial<GraphomicRules>} Changes */
/** @typedef {Pick<GraphomicState, 'entities' | 'holders'>} State */

/** @param {Changes} changes @param {State} state @param {Item} item */
function describeItem(changes, { entities, holders = {} }, { name, price, value, holder }) {
  const terms = {
    name: itemName(name),
    price: formatNumber(price),
    value: formatNumber(value ?? price),
  };
  // An item that is in play stays where it is.
  if (Object.hasOwn(holders, name)) return t('change.item', terms);
  const joining = /** @type {const} */ (['bonus', 'shop']).filter(
    (role) => changes[role] && !entities.some((kind) => kind.endsWith(role)),
  );
  const kinds = [...entities, ...joining];
  return t('change.newItem', {
    ...terms,
    holder: holder == null ? t('shop') : entityName(kinds, holder),
  });
}

/** @param {Changes} changes @param {State} state @param {import('./optional.js').OptionalRule} rule */
function describeChange(changes, state, rule) {
  const { nomic, points, anti_cycle, items } = changes;
  if (rule === 'nomic')
    return t(`change.${nomic ? (nomic.threshold ?? USUAL.threshold) : 'noNomic'}`);
  if (!isOn(changes, rule)) return t('change.off', { rule: t(rule) });
  if (rule === 'points') {
    // The log has a move as it was sent, without the defaults.
    const { firing = USUAL.firing, target = USUAL.target } = points ?? {};
    return t(`change.${firing}`, { target: formatNumber(target), n: target });
  }
  if (rule === 'anti_cycle' && anti_cycle) return t(`change.${anti_cycle}`);
  if (rule === 'items' && items?.length)
    return t('change.items', {
      n: items.length,
      items: formatList(items.map((item) => describeItem(changes, state, item))),
    });
  return t('change.on', { rule: t(rule) });
}

/** What follows "proposes" in a sentence. @param {Changes} changes @param {State} state */
export const describeChanges = (changes, state) =>
  formatList([
    ...OPTIONAL_RULES.filter((rule) => rule in changes).map((rule) =>
      describeChange(changes, state, rule),
    ),
    ...(changes.max_phases
      ? [t('change.max_phases', { n: formatNumber(changes.max_phases) })]
      : []),
  ]);

/**
 * Each seat's vote. A seat that is undefined has resigned, and does not count.
 * @param {(boolean | null | undefined)[]} votes
 */
export function tally(votes) {
  const players = votes.map(() => 'player');
  /** @param {'votesFor' | 'votesAgainst' | 'votesMissing'} label @param {boolean | null} vote @param {string} [look] */
  const group = (label, vote, look) =>
    votes.includes(vote) &&
    h(
      'span',
      { class: classes('badge', look) },
      t(label),
      votes.map((each, seat) => each === vote && entityMark(players, seat)),
    );
  return h(
    'div',
    { class: 'row tally' },
    group('votesFor', true, 'good'),
    group('votesAgainst', false, 'error'),
    group('votesMissing', null),
  );
}
