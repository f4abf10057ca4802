// Inputs that write straight into a draft of the rules.

import { h } from '../core/dom.js';
import { field, select } from '../ui/widgets.js';
import { t } from './strings.js';

/** @import { Attributes } from '../core/dom.js' */

/** @param {string} label @param {number} value @param {Attributes} limits @param {(value: number) => unknown} set */
export function numberField(label, value, limits, set) {
  const input = h('input', { type: 'number', required: true, 'data-key': label, ...limits, value });
  input.addEventListener('input', () => input.validity.valid && set(input.valueAsNumber));
  return field(label, input);
}

/** @param {string} label @param {(string | number)[][]} options @param {string | number} value @param {(value: any) => unknown} set @param {string} [hint] */
export function choiceField(label, options, value, set, hint) {
  const input = select(options, { value, 'data-key': label });
  input.addEventListener('input', () => set(input.value));
  return field(label, input, hint);
}

/**
 * If `set` throws, the message becomes the reason why the form cannot be sent.
 * @param {string} label @param {'input' | 'textarea'} tag @param {Attributes} attributes @param {(text: string) => unknown} set @param {string} [hint]
 */
export function textField(label, tag, attributes, set, hint) {
  const input = h(tag, { autocapitalize: 'off', spellcheck: 'false', 'data-key': label, ...attributes });
  input.addEventListener('input', () => {
    try {
      set(input.value);
      input.setCustomValidity('');
    } catch (error) {
      input.setCustomValidity(/** @type {Error} */ (error).message);
    }
  });
  return field(label, input, hint);
}

/** Splits at commas, semicolons or tabs, or at spaces if there are none and `bySpaces` allows. @param {string} text */
export const words = (text, bySpaces = true) =>
  text.split(bySpaces && !/[,;\t]/.test(text) ? ' ' : /[,;\t]/).map((word) => word.trim()).filter(Boolean);

/** The words of each line that has any. @param {string} text @param {(words: string[]) => boolean} fits @param {string} hint */
export const lines = (text, fits, hint) =>
  text.split('\n').filter((line) => line.trim()).map((line) => {
    if (!fits(words(line))) throw new Error(t('badLine', { line, hint }));
    return words(line);
  });
