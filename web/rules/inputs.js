// Fields that let only usable values into a draft of the rules, since the draft is drawn as it is
// typed.

import { h } from '../core/dom.js';
import { field } from '../ui/fields.js';
import { t } from './strings.js';

/** @import { Attributes } from '../core/dom-types.js' */
/** @import { Binding } from '../ui/fields.js' */

/** @param {string} label @param {Binding<number>} binding @param {Attributes} limits */
export const numberField = (label, { value, set }, limits) =>
  field(
    label,
    h('input', {
      type: 'number',
      required: true,
      ...limits,
      value,
      oninput: ({ target }) => target.validity.valid && set(target.valueAsNumber),
    }),
  );

/**
 * Text to be parsed, in a `textarea` if it has `rows`. If `set` throws, the message becomes the
 * reason why the form cannot be sent.
 * @param {string} label
 * @param {Binding<string>} binding
 * @param {Attributes} attributes
 * @param {string} [hint]
 */
export function textField(label, { value, set }, attributes, hint) {
  /** @param {{ target: HTMLInputElement }} event */
  function oninput({ target }) {
    try {
      set(target.value);
      target.setCustomValidity('');
    } catch (error) {
      target.setCustomValidity(/** @type {Error} */ (error).message);
    }
  }
  const tag = attributes.rows ? 'textarea' : 'input';
  return field(
    label,
    h(tag, { autocapitalize: 'off', spellcheck: 'false', ...attributes, value, oninput }),
    hint,
  );
}

/**
 * Splits at commas, semicolons or tabs, or at spaces if there are none and `bySpaces` allows.
 * @param {string} text
 */
export const words = (text, bySpaces = true) =>
  text
    .split(bySpaces && !/[,;\t]/.test(text) ? ' ' : /[,;\t]/)
    .map((word) => word.trim())
    .filter(Boolean);

/**
 * The words of each line that has any.
 * @param {string} text
 * @param {(words: string[]) => boolean} fits
 * @param {string} hint
 */
export const lines = (text, fits, hint) =>
  text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => {
      if (!fits(words(line))) throw new Error(t('badLine', { line, hint }));
      return words(line);
    });
