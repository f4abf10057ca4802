// Every move but the adaptation. The server's list of legal moves decides which are offered.

import { entityMark, itemName } from '../../boards/entities.js';
import { h } from '../../core/dom.js';
import { openDialog } from '../../ui/dialogs.js';
import { button } from '../../ui/widgets.js';
import { describeMove } from '../describe.js';
import { t } from '../strings.js';
import { askForTraversal } from './traversal.js';

/** @import { Item } from '../../core/types.js' */
/** @import { Choice, Scene } from './views.js' */

const WITH_A_BUTTON = ['weaken', 'advance', 'fire', 'pass'];
const FREE_MOVES = ['advance', 'give', 'buy', 'sell'];

/** @param {Choice} choice @param {Scene} scene */
export function otherMoves(choice, { match, seat, legal, play }) {
  if (seat === undefined) return null;
  /** @param {any} move @param {MouseEvent} click */
  const start = (move, click) => {
    // The second half of a double click would land on the next player's button.
    if (click.detail > 1) return;
    if (move.edges?.length) choice.dialog = askForTraversal(match.state, seat, move, play);
    else play(move);
  };
  const offered = WITH_A_BUTTON.flatMap((type) => legal.filter((move) => move.type === type));
  return [
    match.state.players[seat].weakening_owed &&
      h('p', { class: 'notice warning' }, t('mustWeaken')),
    h(
      'div',
      { class: 'row' },
      offered.map((move) => button(describeMove(match, move), (click) => start(move, click))),
    ),
    legal.some(({ type }) => FREE_MOVES.includes(type)) && h('small', {}, t('freeFirst')),
  ];
}

/** @param {Scene} scene @param {string} title @param {object[]} gifts */
function askForRecipient({ match, play }, title, gifts) {
  /** @param {object} gift */
  function give(gift) {
    dialog.close();
    play(gift);
  }
  const dialog = openDialog(title, (close) => [
    gifts.map((gift) => button(describeMove(match, gift), () => give(gift))),
    button(t('back'), close, { class: 'quiet' }),
  ]);
  return dialog;
}

/** @param {Choice} choice @param {Scene} scene @param {Item} item */
function itemRow(choice, scene, { name, price, value }) {
  const { match, legal, play } = scene;
  const moves = legal.filter(({ item }) => item === name);
  const gifts = moves.filter(({ type }) => type === 'give');
  const trades = moves.filter(({ type }) => type !== 'give');
  const giveTitle = t('giveTitle', { item: itemName(name) });
  const give = () => (choice.dialog = askForRecipient(scene, giveTitle, gifts));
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
    trades.map((move) =>
      button(t(move.type), () => play(move), {
        class: 'small',
        'aria-label': describeMove(match, move),
      }),
    ),
    gifts.length > 0 && button(t('give'), give, { class: 'small', 'aria-label': giveTitle }),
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
      'ul',
      { class: 'items grid' },
      items.map((item) => itemRow(choice, scene, item)),
    ),
  );
}
