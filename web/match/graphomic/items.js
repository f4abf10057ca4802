// The items, with what the seat on turn can do with each, or why it cannot.

import { entityMark, itemName } from '../../boards/entities.js';
import { Problem } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { openDialog } from '../../ui/dialogs.js';
import { explain } from '../../ui/problems.js';
import { button } from '../../ui/widgets.js';
import { describeMove } from '../describe.js';
import { moveButton } from './move-button.js';
import { t } from './strings.js';

/** @import { Item } from '../../core/types.js' */
/** @import { Choice, Scene } from './views.js' */

const TRADES = /** @type {const} */ (['buy', 'sell', 'give']);

/** @param {Scene} scene @param {string} title @param {object[]} gifts */
function askForRecipient({ match, play }, title, gifts) {
  /** @param {object} gift */
  function give(gift) {
    dialog.close();
    play(gift);
  }
  const dialog = openDialog(title, (close) => [
    gifts.map((gift) => moveButton(describeMove(match, gift), () => give(gift))),
    button(t('back'), close, { class: 'quiet' }),
  ]);
  return dialog;
}

/** @param {Choice} choice @param {Scene} scene @param {Item} item */
function itemRow(choice, scene, { name, price, value }) {
  const { match, legal, play } = scene;
  const refusals = scene.advice().unavailable?.filter(({ item }) => item === name) ?? [];
  const reasons = new Set(
    refusals.map(({ params, ...refusal }) =>
      explain(new Problem({ ...refusal, params: { ...params, item: itemName(name) } })),
    ),
  );
  /** @param {typeof TRADES[number]} type */
  function control(type) {
    const moves = legal.filter((move) => move.type === type && move.item === name);
    if (!moves.length && !refusals.some((refusal) => refusal.type === type)) return null;
    const title = t(`title.${type}`, { item: itemName(name) });
    const trade = () =>
      type === 'give' ? (choice.dialog = askForRecipient(scene, title, moves)) : play(moves[0]);
    return moveButton(t(type), trade, {
      class: 'small',
      'aria-label': title,
      disabled: !moves.length,
    });
  }
  return h(
    'li',
    { key: name },
    entityMark(match.state.entities, Number(match.state.holders?.[name])),
    h(
      'div',
      {},
      h('bdi', {}, itemName(name)),
      h('small', {}, t('itemTerms', { price, value: value ?? price })),
    ),
    TRADES.map(control),
    reasons.size > 0 && h('small', { class: 'why-not' }, [...reasons].join(' ')),
  );
}

/** @param {Choice} choice @param {Scene} scene */
export function itemList(choice, scene) {
  const { items } = scene.match.rules;
  if (!items?.length) return null;
  return h(
    'section',
    { class: 'stack tight' },
    h('h3', {}, t('items')),
    h(
      'small',
      {},
      t(scene.seat === undefined && scene.ownSeats.length ? 'tradeOnTurn' : 'tradeIsFree'),
    ),
    h(
      'ul',
      { class: 'items grid' },
      items.map((item) => itemRow(choice, scene, item)),
    ),
  );
}
