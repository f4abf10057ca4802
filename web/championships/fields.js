// What is asked for when a championship is made, and can be changed later.

import { MOST_ENTRANTS } from '../tournaments/event/progress.js';
import { field, numberInput, textInput } from '../ui/fields.js';
import { t } from './strings.js';

/** @import { Binding } from '../ui/fields.js' */

/** @param {Binding<string>} name @param {Binding<number | null>} schoolLimit */
export function championshipFields(name, schoolLimit) {
  const limit = numberInput(
    { value: schoolLimit.value ?? NaN, set: (n) => schoolLimit.set(Number.isNaN(n) ? null : n) },
    { required: false, min: 1, max: MOST_ENTRANTS, placeholder: t('noLimit') },
  );
  return [
    field(t('eventName'), textInput(name, { required: true, maxlength: 120 })),
    field(t('schoolLimit'), limit, t('schoolLimitHint')),
  ];
}
