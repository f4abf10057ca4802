// Fields that hold text as it was typed, and show what is wrong with it.

import { field, textArea, textInput } from '../ui/fields.js';

/** @import { Attributes, ElementNode } from '../core/dom-types.js' */
/** @import { Binding } from '../ui/fields.js' */
/** @import { Faults } from './reading.js' */

/**
 * The form cannot be sent with a mistake. It can after a refusal, which is the server's to repeat.
 * @typedef {{ mistakes: Faults, refusals: Faults }} Checks
 * @typedef {{ mistake?: string, refusal?: string }} Check
 */

/** @param {Checks} checks @param {string} name of a field @returns {Check} */
export const checkOf = ({ mistakes, refusals }, name) => ({
  mistake: mistakes[name],
  refusal: refusals[name],
});

/** An effect that keeps a control's form from being sent. @param {string} [mistake] */
export const blocking = (mistake = '') => ({
  when: mistake,
  run: (/** @type {HTMLInputElement} */ control) => control.setCustomValidity(mistake),
});

/** @param {string} label @param {ElementNode} control @param {Check} check @param {string} [hint] */
export const checkedField = (label, control, { mistake, refusal }, hint) =>
  field(
    label,
    { ...control, attributes: { ...control.attributes, effect: blocking(mistake) } },
    hint,
    mistake ?? refusal,
  );

/**
 * @param {string} label @param {Binding<string>} text @param {Check} check
 * @param {Attributes} range @param {string} [hint]
 */
export const numberField = (label, text, check, range, hint) =>
  checkedField(label, textInput(text, { type: 'number', ...range }), check, hint);

/**
 * A `textarea` if it has `rows`.
 * @param {string} label @param {Binding<string>} text @param {Check} check
 * @param {Attributes} [attributes] @param {string} [hint]
 */
export function textField(label, text, check, attributes = {}, hint) {
  const control = attributes.rows ? textArea : textInput;
  const plain = { autocapitalize: 'off', spellcheck: 'false', ...attributes };
  return checkedField(label, control(text, plain), check, hint);
}
