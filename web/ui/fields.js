// Form controls. Each shows a value from the state, and writes every edit straight back.

import { classes, h, stateful, uniqueId } from '../core/dom.js';

/** @import { Attributes, Child, ElementNode } from '../core/dom-types.js' */

/**
 * @template T
 * @typedef {{ value: T, set(value: T): unknown }} Binding
 */

/**
 * @template {object} State
 * @template {keyof State} Name
 * @param {State} state @param {Name} name @returns {Binding<State[Name]>}
 */
export const bind = (state, name) => ({
  value: state[name],
  set: (value) => (state[name] = value),
});

/** @param {Binding<string>} binding @param {Attributes} [attributes] */
export const textInput = ({ value, set }, attributes) =>
  h('input', { ...attributes, value, oninput: ({ target }) => set(target.value) });

/** @param {Binding<string>} binding @param {Attributes} [attributes] */
export const textArea = (binding, attributes) =>
  h('textarea', textInput(binding, attributes).attributes);

/** An empty one is `NaN`. @param {Binding<number>} binding @param {Attributes} [attributes] */
export const numberInput = ({ value, set }, attributes) =>
  h('input', {
    type: 'number',
    required: true,
    ...attributes,
    value: Number.isNaN(value) ? '' : value,
    oninput: ({ target }) => set(target.valueAsNumber),
  });

/**
 * @template T
 * @param {readonly (readonly [value: T, label: string])[]} options
 * @param {Binding<T>} binding @param {Attributes} [attributes]
 */
export const select = (options, { value, set }, attributes) =>
  h(
    'select',
    { ...attributes, oninput: ({ target }) => set(options[target.selectedIndex][0]) },
    options.map(([each, label]) =>
      h(
        'option',
        { key: String(each), value: String(each ?? ''), selected: each === value },
        label,
      ),
    ),
  );

/**
 * A checkbox with its label.
 * @param {Child} label
 * @param {Binding<boolean>} binding
 * @param {string} [hint]
 * @param {Attributes} [attributes]
 */
export const check = (label, { value, set }, hint, attributes = {}) =>
  h(
    'label',
    { key: attributes.key, class: 'check' },
    h('input', {
      type: 'checkbox',
      ...attributes,
      checked: value,
      oninput: ({ target }) => set(target.checked),
    }),
    h('span', {}, label, hint && h('small', {}, hint)),
  );

const labelled = stateful(() => {
  const ownId = uniqueId();
  /** @param {{ label: string, control: ElementNode, hint?: string, fault?: string }} props */
  return ({ label, control, hint, fault }) => {
    const id = control.attributes.id ?? ownId;
    const [hintId, faultId] = [`${id}-hint`, `${id}-fault`];
    const described = {
      id,
      'aria-describedby': classes(fault && faultId, hint && hintId) || null,
      'aria-invalid': fault ? true : null,
    };
    return h(
      'div',
      { class: 'field' },
      h('label', { for: id }, label),
      { ...control, attributes: { ...control.attributes, ...described } },
      fault && h('small', { id: faultId, class: 'fault' }, fault),
      hint && h('small', { id: hintId }, hint),
    );
  };
});

/**
 * A control under its label, which is also its key.
 * @param {string} label
 * @param {ElementNode} control
 * @param {string} [hint]
 * @param {string} [fault] What is wrong with its value.
 */
export const field = (label, control, hint, fault) =>
  labelled({ key: label, label, control, hint, fault });

const radioStrip = stateful(() => {
  const name = uniqueId();
  /**
   * @param {{ label: string, options: readonly (readonly [unknown, string])[],
   *   binding: Binding<unknown> }} props
   */
  return ({ label, options, binding: { value, set } }) =>
    h(
      'div',
      { class: 'segmented', role: 'radiogroup', 'aria-label': label },
      options.map(([each, text]) =>
        h(
          'label',
          { key: String(each), class: each === value ? 'chosen' : null },
          h('input', { type: 'radio', name, checked: each === value, oninput: () => set(each) }),
          text,
        ),
      ),
    );
});

/**
 * Radio buttons drawn as one strip.
 * @template T
 * @param {string} label
 * @param {readonly (readonly [value: T, label: string])[]} options
 * @param {Binding<T>} binding
 */
export const segmented = (label, options, binding) => radioStrip({ label, options, binding });
