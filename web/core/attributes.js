// Brings an element's attributes and event handlers in line with its description.

import { redraw } from './redraw.js';

/** @import { Attributes, Handler, Style } from './dom-types.js' */

const NOT_ATTRIBUTES = ['key', 'effect'];
/** For these, an attribute gives only the starting state of a control. */
const CONTROL_STATE = ['value', 'checked', 'selected'];

/** The latest description of each element. @type {WeakMap<EventTarget, Attributes>} */
const described = new WeakMap();
/** Controls that were edited since they were last drawn. @type {WeakSet<EventTarget>} */
const justEdited = new WeakSet();

/**
 * Every element's one listener. A handler changes state, so a redraw follows it.
 * @param {Event} event
 */
function handle(event) {
  const element = /** @type {EventTarget} */ (event.currentTarget);
  const handler = /** @type {Handler} */ (described.get(element)?.[`on${event.type}`]);
  if (event.type === 'input') justEdited.add(element);
  const outcome = handler(event);
  redraw();
  if (outcome instanceof Promise) outcome.finally(redraw);
}

/** @param {Element} element @param {string} type @param {boolean} isWanted */
function listen(element, type, isWanted) {
  // `invalid` does not bubble, so an ancestor can hear it only on its way down.
  const capture = type === 'invalid';
  if (isWanted) element.addEventListener(type, handle, capture);
  else element.removeEventListener(type, handle, capture);
}

/**
 * The Content-Security-Policy forbids a `style` attribute, but not this.
 * @param {HTMLElement | SVGElement} element @param {Style} [before] @param {Style} [after]
 */
function setStyle({ style }, before = {}, after = {}) {
  for (const name in { ...before, ...after }) {
    if (before[name] !== after[name]) style.setProperty(name, String(after[name] ?? ''));
  }
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setControlState(element, name, value) {
  if (name !== 'value') Object.assign(element, { [name]: Boolean(value) });
  // A value that only echoes the typing would move the caret, and turn "1." into "1".
  else if (!justEdited.has(element)) Object.assign(element, { value: value ?? '' });
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  if (value == null) element.removeAttribute(name);
  else if (typeof value !== 'boolean' || name.startsWith('aria-'))
    element.setAttribute(name, String(value));
  else element.toggleAttribute(name, value);
}

/**
 * Writes only what differs from the last description. So whatever the visitor has changed, such as
 * typed text or an open `<details>`, stays until the view says something new about it.
 * @param {HTMLElement | SVGElement} element @param {Attributes} after
 */
export function patchAttributes(element, after) {
  const before = described.get(element) ?? {};
  described.set(element, after);
  const changed = Object.keys({ ...before, ...after }).filter(
    (name) => before[name] !== after[name],
  );
  for (const name of changed) {
    if (NOT_ATTRIBUTES.includes(name) || CONTROL_STATE.includes(name)) continue;
    if (name === 'style') setStyle(element, before.style, after.style);
    else if (name.startsWith('on')) listen(element, name.slice(2), Boolean(after[name]));
    else setAttribute(element, name, after[name]);
  }
  // Last, since `type`, `min` and `max` decide which values a control takes.
  for (const name of changed)
    if (CONTROL_STATE.includes(name)) setControlState(element, name, after[name]);
  justEdited.delete(element);
}
