// Moves and events in words, for the move list and for screen readers.

import { edgeName, entityName, itemName, signed } from '../boards/entities.js';
import { formatList } from '../core/i18n.js';
import { describeChanges } from '../rules/proposals.js';
import { t as rulesText } from '../rules/strings.js';
import { seatName, sideName } from '../ui/names.js';
import { t } from './strings.js';

/** @import { Match, MatchEvent } from '../core/types.js' */

const MOST_EDGES_NAMED = 12;

/** A move may be in a graph that has since been voted out. @param {Match} match @param {string} text @param {number} [graph] */
export const inGraph = (match, text, graph = 0) =>
  graph > 0 || match.state.graphs.length > 1 ? t('inGraph', { text, n: graph + 1 }) : text;

/** @param {Match} match @param {any} move @returns {string} */
export function describeMove(match, move) {
  if (match.game === 'slimetrail') return move.swap ? t('move.swap') : move.to;
  if (move.type === 'vote')
    return t(move.for ? 'move.voteFor' : 'move.voteAgainst', { n: move.proposal });
  if (move.type === 'propose')
    return t('move.propose', { changes: describeChanges(move.changes, match.state) });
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

/** @param {Match} match @param {{ graph: number, edges: import('../boards/arrows.js').Edge[] }} effect */
function describeLaw(match, { graph, edges }) {
  const named = edges
    .slice(0, MOST_EDGES_NAMED)
    .map((edge) =>
      t('edgeTo', { edge: edgeName(match.state.entities, edge), weight: signed(edge.weight) }),
    );
  if (edges.length > named.length) named.push(t('moreEdges', { n: edges.length - named.length }));
  return inGraph(match, t('effect.law', { edges: formatList(named) }), graph);
}

/** @param {Match} match @param {any} effect */
function describeEffect(match, effect) {
  const { type, endless, points, gold, phase, number, result, changes } = effect;
  if (type === 'law_applied') return describeLaw(match, effect);
  if (type === 'proposal_closed')
    return t.maybe(`effect.${result}`, {
      n: number,
      changes: describeChanges(changes, match.state),
    });
  return t.maybe(`effect.${endless ? 'endless' : type}`, {
    n: effect.proposal ?? Math.abs(points),
    points: signed(points),
    gold: signed(gold),
    phase,
  });
}

/** @param {import('./graphomic/bonuses.js').BonusChange} change */
const describeBonus = ({ seat, bonus, change }) =>
  t.maybe(change === 'repealed' ? 'bonus.repealed' : `${bonus}.${change}`, {
    name: sideName('graphomic', seat),
    rule: rulesText.maybe(bonus) ?? bonus,
  });

/** What followed from an action by itself. @param {Match} match @param {MatchEvent} event */
export function describeEffects(match, { forced, effects, bonuses = [] }) {
  const told = (effects ?? []).map((effect) => describeEffect(match, effect));
  // A new phase comes last.
  told.splice(
    effects?.at(-1)?.type === 'phase_started' ? -1 : told.length,
    0,
    ...bonuses.map(describeBonus),
  );
  return [forced && t('forced'), ...told].filter(Boolean).join('; ');
}

/** An event without what followed from it. @param {Match} match @param {MatchEvent} event */
export function describeAction(match, { type, seat, move }) {
  if (move) return describeMove(match, move);
  return t.maybe(`event.${type}`, { name: seat === undefined ? '' : seatName(match, seat) }) ?? '';
}

/** @param {Match} match @param {MatchEvent} event */
export function describeEvent(match, event) {
  const [action, effects] = [describeAction(match, event), describeEffects(match, event)];
  if (!event.move) return effects ? `${action.replace(/\.$/, '')}; ${effects}.` : action;
  return `${seatName(match, Number(event.seat))}: ${[action, effects].filter(Boolean).join('; ')}.`;
}
