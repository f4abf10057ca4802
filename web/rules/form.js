// The fields that choose a game, its rules and its clock.

import { h } from '../core/dom.js';
import { field, segmented, select } from '../ui/fields.js';
import { GAMES, gameName } from '../ui/names.js';
import { clockFields } from './clock.js';
import { graphomicFields } from './graphomic-fields.js';
import { slimetrailFields } from './slimetrail-fields.js';
import { presetName, t } from './strings.js';

/** @import { RulesDraft } from './draft.js' */

const FIELDS = { slimetrail: slimetrailFields, graphomic: graphomicFields };

/** @param {RulesDraft} draft */
function presetField(draft) {
  /** @type {[string | undefined, string][]} */
  const options = draft.presets.map(({ name }) => [name, presetName(name)]);
  const { preset } = draft;
  if (!preset || draft.hasKeptRules) options.push([undefined, t('custom')]);
  return field(
    t('preset'),
    select(options, { value: preset, set: (name) => draft.usePreset(name) }),
  );
}

/**
 * The browser cannot point at a bad field while it is folded away.
 * @param {{ currentTarget: HTMLDetailsElement }} event
 */
const unfold = ({ currentTarget }) => (currentTarget.open = true);

/** @param {RulesDraft} draft @param {{ offersClock?: boolean }} [options] */
export const rulesForm = (draft, { offersClock = true } = {}) =>
  h(
    'div',
    { class: 'stack', effect: draft.keeping },
    segmented(
      t('game'),
      GAMES.map((name) => [name, gameName(name)]),
      { value: draft.game, set: (game) => draft.useGame(game) },
    ),
    presetField(draft),
    h(
      'details',
      {
        class: 'rules-details',
        oninvalid: unfold,
        effect: { run: (details) => (details.open = !draft.preset) },
      },
      h('summary', {}, t('customise')),
      h(
        'div',
        { key: draft.edition, class: 'stack' },
        FIELDS[draft.game](draft.typed, draft.checks),
      ),
    ),
    offersClock && clockFields(draft.typedClock, draft.hasPhases),
  );
