// A small board that links to its match, for lists and walls.

import { h, stateful } from '../core/dom.js';
import { followMatch } from '../core/follow-match.js';
import { pageLink } from '../core/link-keys.js';
import { redraw } from '../core/redraw.js';
import { botMark, playerName, seatMark, sideOf, statusText } from '../ui/names.js';
import { explain } from '../ui/problems.js';
import { loadGeometry } from './geometry.js';
import { graphDrawing } from './graph.js';
import { slimetrailBoard } from './slimetrail.js';

/** @import { Geometry, Match } from '../core/types.js' */
/** @typedef {{ id: string, caption?: string, match?: Match }} Props */
/** @typedef {{ match?: Match, geometry?: Geometry, failure?: string }} State */

/** @param {State} state */
function picture({ match, geometry }) {
  if (match?.game === 'graphomic') return graphDrawing(match.state, { isSmall: true });
  return (
    match && geometry && slimetrailBoard(match.rules, geometry, match.state, { isSmall: true })
  );
}

/** @param {State} state */
function legend({ match, failure }) {
  if (failure) return h('small', {}, failure);
  if (!match) return '…';
  return [
    match.seats.map((player, seat) =>
      h(
        'span',
        { class: 'who' },
        seatMark(match.game, sideOf(match, seat)),
        botMark(player?.id),
        h('bdi', {}, playerName(player)),
      ),
    ),
    h('small', {}, statusText(match)),
  ];
}

/** Follows its match, unless it is given one. */
const card = stateful((/** @type {Props} */ first, signal) => {
  /** @type {State} */
  const state = {};
  /** @type {Promise<Geometry> | undefined} */
  let loading;

  /** @param {unknown} error */
  function fail(error) {
    loading = undefined;
    state.failure = explain(error);
    redraw();
  }
  /** @param {Match} match */
  async function show(match) {
    Object.assign(state, { match, failure: undefined });
    if (match.game === 'slimetrail') state.geometry ??= await (loading ??= loadGeometry(match));
    redraw();
  }

  if (first.match) show(first.match).catch(fail);
  else
    followMatch(first.id, { onmatch: (match) => show(match).catch(fail), onproblem: fail }, signal);

  return ({ id, caption }) =>
    h(
      'a',
      { class: 'card match-card', href: pageLink(`/matches/${id}`) },
      caption && h('strong', {}, caption),
      h('div', { class: 'picture', 'aria-hidden': true }, picture(state)),
      h('div', { class: 'stack' }, legend(state)),
    );
});

/** One version of a match. @param {Match} match */
export const matchCard = (match) =>
  card({ key: `${match.id} ${match.version}`, id: match.id, match });

/**
 * Follows a match for as long as it is on the page.
 * @param {string} id
 * @param {string} [caption]
 */
export const liveBoard = (id, caption) => card({ key: id, id, caption });
