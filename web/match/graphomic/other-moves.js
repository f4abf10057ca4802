// The moves that need only a button. The server's list of legal moves decides which are offered.

import { entitySign, signed } from '../../boards/entities.js';
import { h } from '../../core/dom.js';
import { describeMove } from '../describe.js';
import { askToFlood } from './flood.js';
import { moveButton } from './move-button.js';
import { t } from './strings.js';
import { askForTraversal } from './traversal.js';

/** @import { Choice, Scene } from './views.js' */

/** A row for each graph, of buttons so short that a phone shows them all. @param {Scene} scene */
export function weakenings({ match, seat = 0, legal, play }) {
  const { entities, graphs } = match.state;
  return graphs.map((matrix, graph) => {
    const moves = legal.filter((move) => move.type === 'weaken' && (move.graph ?? 0) === graph);
    /** @param {any} move */
    const control = (move) =>
      moveButton(
        `→${entitySign(entities, move.to)} ${signed(matrix[seat][move.to])}`,
        () => play(move),
        {
          class: 'small',
          'aria-label': describeMove(match, move),
        },
      );
    return (
      moves.length > 0 &&
      h(
        'div',
        { class: 'row' },
        graphs.length > 1 && h('small', {}, t('graphN', { n: graph + 1 })),
        moves.map(control),
      )
    );
  });
}

/** @param {Choice} choice @param {Scene} scene */
export function otherMoves(choice, scene) {
  const { match, legal, play } = scene;
  /** @param {any} move */
  function start(move) {
    if (move.type !== 'fire') play(move);
    else if (match.rules.points?.firing === 'tree') choice.dialog = askForTraversal(scene, move);
    else choice.dialog = askToFlood(scene, move);
  }
  return ['advance', 'fire', 'pass']
    .flatMap((type) => legal.filter((move) => move.type === type))
    .map((move) => moveButton(describeMove(match, move), () => start(move), { class: 'small' }));
}
