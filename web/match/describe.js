// Moves and events in words, for the move list and for screen readers.

import { entityName, itemName, signed } from '../boards/entities.js';
import { seatName } from '../ui/names.js';
import { t } from './strings.js';

/** @import { Match, MatchEvent } from '../core/types.js' */

/** @param {Match} match @param {string} text @param {number} [graph] */
export const inGraph = (match, text, graph = 0) =>
  match.state.graphs.length > 1 ? t('inGraph', { text, n: graph + 1 }) : text;

/** @param {Match} match @param {any} move @returns {string} */
export function describeMove(match, move) {
  if (match.game === 'slimetrail') return move.to;
  const [from, to] = [move.from, move.to].map((entity) =>
    entity === undefined ? '' : entityName(match.state.entities, entity),
  );
  const text =
    t.maybe(`move.${move.type}`, {
      from,
      to,
      item: itemName(move.item),
      delta: signed(move.delta),
    }) ?? move.type;
  return ['adapt', 'fire', 'weaken'].includes(move.type) ? inGraph(match, text, move.graph) : text;
}

/** @param {any} effect */
const describeEffect = ({ type, endless, edges, points, gold, phase }) =>
  t.maybe(`effect.${endless ? 'endless' : type}`, {
    n: edges?.length ?? Math.abs(points),
    points: signed(points),
    gold: signed(gold),
    phase,
  });

/** What followed from an action by itself. @param {MatchEvent} event */
export const describeEffects = ({ forced, effects }) =>
  [forced && t('forced'), ...(effects ?? []).map(describeEffect)].filter(Boolean).join(', ');

/** @param {Match} match @param {MatchEvent} event */
export function describeEvent(match, event) {
  const name = event.seat === undefined ? '' : seatName(match, event.seat);
  if (event.type !== 'move') return t.maybe(`event.${event.type}`, { name }) ?? '';
  return `${name}: ${[describeMove(match, event.move), describeEffects(event)].filter(Boolean).join(', ')}.`;
}
