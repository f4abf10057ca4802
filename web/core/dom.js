// Builds elements. A string is always a text node, so nothing that a user typed becomes markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | Record<string, string | number> | ((event: any) => void)>} Attributes */

/** @param {Child[]} children */
const nodes = (children) =>
  /** @type {Leaf[]} */ (children.flat(3))
    .filter((child) => child !== false && child != null)
    .map((child) => (child instanceof Node ? child : String(child)));

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  element.append(...nodes(children));
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) continue;
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (typeof value === 'object') {
      // The policy forbids a `style` attribute, but not this.
      for (const [property, to] of Object.entries(value)) element.style.setProperty(property, String(to));
    } else if (name === 'value' && element.matches('input, select, textarea')) Object.assign(element, { value });
    else if (typeof value === 'boolean' && !name.startsWith('aria-')) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(' ');

/** The control under a finger. Replacing it before the release would swallow the click. @type {Element | null} */
let pressed = null;
/** @type {Map<Element, Child[]>} */
const postponed = new Map();

function release() {
  pressed = null;
  postponed.forEach((children, parent) => fill(parent, ...children));
}

addEventListener('pointerdown', ({ target, button }) => {
  pressed = button === 0 && target instanceof Element ? target.closest('a, button, label, [role="button"], .node') : null;
}, true);
addEventListener('click', release, true);
for (const type of ['pointerup', 'pointercancel']) {
  addEventListener(type, () => {
    const control = pressed;
    setTimeout(() => pressed === control && release());
  }, true);
}

/**
 * Replaces an element's content. If the focus was inside, it goes to the new element with the same
 * `data-key`, or failing that to the nearest ancestor that can hold it.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  if (pressed !== parent && parent.contains(pressed)) return void postponed.set(parent, children);
  postponed.delete(parent);
  const focused = document.activeElement;
  const wasInside = focused !== parent && parent.contains(focused);
  parent.replaceChildren(...nodes(children));
  if (!wasInside) return;
  const key = focused?.getAttribute('data-key');
  const twin = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]:not(:disabled)`);
  const target = (focused?.isConnected && focused) || twin || parent.closest('[tabindex]');
  /** @type {HTMLElement | null} */ (target)?.focus({ preventScroll: true });
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** Loads a stylesheet under `web/`, once. @param {string} path */
export function useStyles(path) {
  const loading =
    stylesheets.get(path) ??
    new Promise((settle) => {
      const onerror = () => settle(stylesheets.delete(path));
      document.head.append(h('link', { rel: 'stylesheet', href: `/assets/${path}`, onload: settle, onerror }));
    });
  stylesheets.set(path, loading);
  return loading;
}

/** Calls `task` at an interval until the signal aborts. @param {number} ms @param {() => unknown} task @param {AbortSignal} signal */
export function every(ms, task, signal) {
  if (signal.aborted) return;
  const timer = setInterval(task, ms);
  signal.addEventListener('abort', () => clearInterval(timer));
}
