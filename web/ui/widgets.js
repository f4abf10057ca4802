// Buttons and forms that run a task and show its failure, and small shared pieces.

import { h, stateful, uniqueId } from '../core/dom.js';
import { redraw } from '../core/redraw.js';
import { report, toast } from './notices.js';
import { explain } from './problems.js';
import { t } from './strings.js';

/** @import { Attributes, Child } from '../core/dom-types.js' */

/** Runs one task at a time. Its control is not disabled meanwhile, as that would drop the focus. */
function taskRunner() {
  let isBusy = false;
  return {
    attributes: () => ({ 'aria-busy': isBusy || null }),
    /** @param {() => unknown} task @param {(error: unknown) => void} onerror */
    async run(task, onerror) {
      if (isBusy) return;
      isBusy = true;
      try {
        await task();
      } catch (error) {
        onerror(error);
      }
      isBusy = false;
    },
  };
}

const taskButton = stateful(() => {
  const runner = taskRunner();
  /**
   * @param {{ label: Child, task: (click: MouseEvent) => unknown, attributes: Attributes }} props
   */
  return ({ label, task, attributes }) =>
    h(
      'button',
      {
        type: 'button',
        ...attributes,
        ...runner.attributes(),
        onclick: (click) => runner.run(() => task(click), report),
      },
      label,
    );
});

/**
 * A button whose failure becomes a toast. Its label is its key unless it is given one, so that a
 * press never lands on another action that has taken its place.
 * @param {Child} label
 * @param {(click: MouseEvent) => unknown} task
 * @param {Attributes} [attributes]
 */
export const button = (label, task, attributes = {}) =>
  taskButton({
    key: attributes.key ?? (typeof label === 'string' ? label : undefined),
    label,
    task,
    attributes,
  });

const taskForm = stateful(() => {
  const runner = taskRunner();
  let problem = '';

  /** @param {() => unknown} submit */
  async function send(submit) {
    // Drawn empty first, so that a screen reader hears a repeated failure again.
    problem = '';
    await redraw();
    await submit();
  }
  /** @param {HTMLElement} notice */
  const reveal = (notice) => problem && notice.scrollIntoView({ block: 'nearest' });

  /** @param {{ attributes: Attributes, submit: () => unknown, children: Child[] }} props */
  return ({ attributes, submit, children }) => {
    /** @param {SubmitEvent} event */
    function onsubmit(event) {
      event.preventDefault();
      return runner.run(
        () => send(submit),
        (error) => (problem = explain(error)),
      );
    }
    return h(
      'form',
      { ...attributes, ...runner.attributes(), onsubmit },
      children,
      h(
        'p',
        { class: 'notice error', role: 'alert', effect: { when: problem, run: reveal } },
        problem,
      ),
    );
  };
});

/**
 * A form whose failure shows at its end.
 * @param {Attributes} attributes @param {() => unknown} submit @param {Child[]} children
 */
export const form = (attributes, submit, ...children) =>
  taskForm({ key: attributes.key, attributes, submit, children });

const copyable = stateful(() => {
  const id = uniqueId();
  const selectText = () => /** @type {HTMLInputElement} */ (document.getElementById(id)).select();

  /** @param {string} value */
  async function copy(value) {
    selectText();
    // There is no clipboard over plain HTTP.
    await navigator.clipboard?.writeText(value);
    toast(t(navigator.clipboard ? 'copied' : 'copyByHand'));
  }
  /** @param {{ label: string, value: string }} props */
  return ({ label, value }) =>
    h(
      'div',
      { class: 'field' },
      h('label', { for: id }, label),
      h(
        'div',
        { class: 'joined' },
        h('input', { id, readonly: true, value, onfocus: selectText }),
        button(t('copy'), () => copy(value)),
      ),
    );
});

/** @param {string} label @param {string} value */
export const copyField = (label, value) => copyable({ label, value });

/** @param {string} text */
export const empty = (text) => h('p', { class: 'empty' }, text);
