// The fields that choose a game, its rules and its clock.

import { h } from '../core/dom.js';
import { bind, check, field, segmented, select } from '../ui/fields.js';
import { GAMES, gameName } from '../ui/names.js';
import { graphomicFields } from './graphomic-fields.js';
import { numberField } from './inputs.js';
import { slimetrailFields } from './slimetrail-fields.js';
import { presetName, t } from './strings.js';

/** @import { RulesDraft } from './draft.js' */

const FIELDS = { slimetrail: slimetrailFields, graphomic: graphomicFields };

/** @param {RulesDraft} draft */
function presetField(draft) {
  /** @type {[string | undefined, string][]} */
  const options = draft.presets.map(({ name }) => [name, presetName(name)]);
  if (!draft.preset) options.push([undefined, t('custom')]);
  return field(
    t('preset'),
    select(options, { value: draft.preset, set: (name) => draft.usePreset(name) }),
  );
}

/** @param {RulesDraft} draft */
const clockFields = ({ time, hasPhases }) =>
  h(
    'div',
    { class: 'fields' },
    hasPhases
      ? numberField(t('phaseSeconds'), bind(time, 'phaseSeconds'), { min: 1 })
      : [
          numberField(t('minutes'), bind(time, 'minutes'), { min: 0.1, step: 'any' }),
          numberField(t('increment'), bind(time, 'incrementSeconds'), { min: 0 }),
        ],
  );

/**
 * The browser cannot point at a bad field while it is folded away.
 * @param {{ currentTarget: HTMLDetailsElement }} event
 */
const unfold = ({ currentTarget }) => (currentTarget.open = true);

/** @param {RulesDraft} draft @param {{ offersClock?: boolean }} [options] */
export const rulesForm = (draft, { offersClock = true } = {}) =>
  h(
    'div',
    { class: 'stack' },
    segmented(
      t('game'),
      GAMES.map((name) => [name, gameName(name)]),
      { value: draft.game, set: (game) => draft.useGame(game) },
    ),
    presetField(draft),
    h(
      'details',
      { class: 'rules-details', oninvalid: unfold },
      h('summary', {}, t('customise')),
      // A preset gets new fields, so that no text that was refused outlasts it.
      h('div', { key: draft.presetsUsed, class: 'stack' }, FIELDS[draft.game](draft.rules)),
    ),
    offersClock && [
      check(t('clock'), bind(draft.time, 'isOn')),
      draft.time.isOn && clockFields(draft),
    ],
  );
