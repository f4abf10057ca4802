// Who can see an event, and how much of its pupils' names.

import { h } from '../core/dom.js';
import { check, segmented } from '../ui/fields.js';
import { t } from './strings.js';

/** @import { Visibility } from '../core/api-types.js' */
/** @import { Binding } from '../ui/fields.js' */

/** @type {Visibility[]} */
const VISIBILITIES = ['private', 'unlisted', 'public'];

/** @param {Binding<Visibility>} visibility @param {Binding<boolean>} fullNames */
export const privacyFields = (visibility, fullNames) => [
  segmented(
    t('whoCanSee'),
    VISIBILITIES.map((each) => [each, t(`visibility.${each}`)]),
    visibility,
  ),
  h('p', { class: 'muted' }, t(`visibilityHint.${visibility.value}`)),
  visibility.value !== 'private' && check(t('fullNames'), fullNames, t('fullNamesHint')),
];
