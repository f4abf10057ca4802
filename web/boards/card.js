// A small board that links to its match, for lists and walls.

import { fill, h } from '../core/dom.js';
import { followMatch } from '../core/follow-match.js';
import { playerName, seatMark, statusText } from '../ui/names.js';
import { explain } from '../ui/problems.js';
import { loadGeometry } from './geometry.js';
import { graphDrawing } from './graph.js';
import { slimetrailBoard } from './slimetrail.js';

/** @import { Match } from '../core/types.js' */

/** @param {string} id @param {string} [caption] */
function card(id, caption) {
  const picture = h('div', { class: 'picture', 'aria-hidden': true });
  const text = h('div', { class: 'stack' }, '…');
  const element = h('a', { class: 'card match-card', href: `/matches/${id}`, 'data-key': id }, caption && h('strong', {}, caption), picture, text);
  /** @type {Promise<ReturnType<typeof slimetrailBoard>> | undefined} */
  let board;
  /** @param {unknown} error */
  const fail = (error) => fill(text, h('small', {}, explain(error)));

  /** @param {Match} match */
  function show(match) {
    fill(text,
      match.seats.map((player, seat) => h('span', { class: 'who' }, seatMark(match.game, seat), h('bdi', {}, playerName(player)))),
      h('small', {}, statusText(match)));
    if (match.game === 'graphomic') return fill(picture, graphDrawing(match.state));
    board ??= loadGeometry(match).then((geometry) => slimetrailBoard(match.rules, geometry, { isSmall: true }));
    board.then(({ element, draw }) => {
      draw(match.state);
      if (!picture.contains(element)) fill(picture, element);
    }, (error) => {
      board = undefined;
      fail(error);
    });
  }
  return { element, show, fail };
}

/** @param {Match} match @param {string} [caption] */
export function matchCard(match, caption) {
  const { element, show } = card(match.id, caption);
  show(match);
  return element;
}

/** @param {string} id @param {AbortSignal} signal @param {string} [caption] */
export function liveBoard(id, signal, caption) {
  const { element, show, fail } = card(id, caption);
  followMatch(id, { onmatch: show, onproblem: fail }, signal);
  return element;
}
