// To the server, a Bonus or Shop that was voted out is a neutral like any other. The page remembers
// what it was, so that no entity's name passes to another.

import { openingKinds } from '../../rules/graphomic-draft.js';

/** @import { Match, MatchEvent } from '../../core/types.js' */

/** The kind that each entity had when it joined. @param {MatchEvent[]} events from the first */
export function firstKinds(events) {
  const kinds = events[0]?.rules?.players ? openingKinds(events[0].rules) : [];
  for (const effect of events.flatMap(({ effects }) => effects ?? [])) {
    if (effect.type !== 'proposal_closed' || effect.result !== 'passed') continue;
    for (const role of /** @type {const} */ (['bonus', 'shop']))
      if (effect.changes[role] && !kinds.includes(role)) kinds.push(role);
  }
  return kinds;
}

/** @param {Match} match @param {string[]} kinds as `firstKinds` gives them @returns {Match} */
export function withFormerRoles(match, kinds) {
  /** @param {string} kind @param {number} entity */
  const isFormer = (kind, entity) => kind === 'neutral' && (kinds[entity] ?? kind) !== kind;
  if (!match.state.entities?.some(isFormer)) return match;
  const entities = match.state.entities.map(
    (/** @type {string} */ kind, /** @type {number} */ entity) =>
      isFormer(kind, entity) ? `former_${kinds[entity]}` : kind,
  );
  return { ...match, state: { ...match.state, entities } };
}
