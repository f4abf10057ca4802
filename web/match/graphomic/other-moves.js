// Every move but the adaptation. The server's list of legal moves decides which are offered.

import { entityMark, itemName } from '../../boards/entities.js';
import { h } from '../../core/dom.js';
import { toast } from '../../ui/notices.js';
import { button, dialog } from '../../ui/widgets.js';
import { describeMove } from '../describe.js';
import { t } from '../strings.js';
import { chooseTraversal } from './traversal.js';

/** @import { GraphomicMatch } from '../../core/types.js' */
/** @typedef {import('../types.js').Scene<GraphomicMatch>} Scene */

/** In a free phase, others can change the graph under a dialog. @param {AbortSignal} outdated @param {HTMLDialogElement} element */
function closeWhen(outdated, element) {
  outdated.addEventListener('abort', () => {
    if (element.open) toast(t('graphChanged'));
    element.close();
  });
}

/** @param {Scene} scene @param {(move: object) => void} play @param {AbortSignal} outdated */
export function otherMoves({ match, seat, legal }, play, outdated) {
  if (seat === undefined) return null;
  /** @param {any} move */
  const start = (move) => (move.edges?.length ? closeWhen(outdated, chooseTraversal(match.state, seat, move, play)) : play(move));
  const offered = ['weaken', 'advance', 'fire', 'pass'].flatMap((type) => legal.filter((move) => move.type === type));
  return [
    match.state.players[seat].weakening_owed && h('p', { class: 'notice warning' }, t('mustWeaken')),
    // The second half of a double click would land on the next player's button.
    h('div', { class: 'row' }, offered.map((move) => button(describeMove(match, move), (click) => click.detail < 2 && start(move)))),
    legal.some(({ type }) => ['advance', 'give', 'buy', 'sell'].includes(type)) && h('small', {}, t('freeFirst')),
  ];
}

/** @param {Scene} scene @param {(move: object) => void} play @param {AbortSignal} outdated */
export function itemList({ match, legal }, play, outdated) {
  const { entities, holders } = match.state;
  if (!holders || !match.rules.items?.length) return null;

  /** @param {string} item @param {any[]} gifts */
  function chooseGift(item, gifts) {
    /** @param {object} gift */
    function give(gift) {
      element.close();
      play(gift);
    }
    const element = dialog(t('giveTitle', { item }),
      gifts.map((gift) => button(describeMove(match, gift), () => give(gift))),
      button(t('back'), () => element.close(), { class: 'quiet' }));
    closeWhen(outdated, element);
  }
  /** @param {import('../../core/types.js').Item} item */
  function row({ name, price, value = price }) {
    const moves = legal.filter(({ item }) => item === name);
    const gifts = moves.filter(({ type }) => type === 'give');
    /** @param {string} label */
    const named = (label) => ({ class: 'small', 'aria-label': label, 'data-key': label });
    return h('li', {},
      entityMark(entities, Number(holders?.[name])),
      h('div', {}, h('bdi', {}, itemName(name)), h('small', {}, t('itemTerms', { price, value }))),
      moves.filter(({ type }) => type !== 'give').map((move) => button(t(move.type), () => play(move), named(describeMove(match, move)))),
      gifts.length > 0 && button(t('give'), () => chooseGift(itemName(name), gifts), named(t('giveTitle', { item: itemName(name) }))));
  }
  return h('section', { class: 'stack tight' }, h('h3', {}, t('items')), h('ul', { class: 'items grid' }, match.rules.items.map(row)));
}
