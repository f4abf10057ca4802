// Changes the page in place until it fits a description. An element lasts for as long as its
// description keeps the same tag and the same key, or, without a key, the same place.

import { failureNotice } from '../ui/dead-ends.js';
import { patchAttributes } from './attributes.js';
import { rememberFocus } from './focus.js';
import { onRedraw, redraw } from './redraw.js';

/** @import { Child, Effect, ElementNode, PartNode } from './dom-types.js' */
/** @typedef {ElementNode | PartNode | string} Description */

/**
 * What is on the page for one description.
 * @typedef {object} Drawn
 * @property {unknown} type A tag, a part's `setup`, or undefined for text.
 * @property {ChildNode} node
 * @property {string} [text]
 * @property {Map<string, Drawn>} [children]
 * @property {Effect} [effect]
 * @property {Part} [part]
 */

/**
 * @typedef {object} Part
 * @property {(props: unknown) => ElementNode} view
 * @property {AbortController} life
 * @property {ElementNode} description What the view last returned.
 * @property {Drawn} root
 */

/** Effects wait until the whole page is patched. @type {(() => unknown)[]} */
const dueEffects = [];

/**
 * Names each child by its key or its index, after the indices of the arrays that it is in.
 * @param {readonly Child[]} children @param {Map<string, Description>} named
 */
function nameChildren(children, prefix = '', named = new Map()) {
  children.forEach((child, index) => {
    if (child == null || child === false || child === '') return;
    if (child instanceof Array) nameChildren(child, `${prefix}${index}.`, named);
    else if (typeof child !== 'object') named.set(prefix + index, String(child));
    else {
      const byKey = `${prefix}#${child.key}`;
      named.set(child.key === undefined || named.has(byKey) ? prefix + index : byKey, child);
    }
  });
  return named;
}

/** @param {string} text @param {Drawn} [old] @returns {Drawn} */
function patchText(text, old) {
  if (old?.text === text) return old;
  const node = old?.node ?? new Text();
  node.nodeValue = text;
  return { type: undefined, node, text };
}

/** @param {ElementNode} description @param {Drawn} [old] @returns {Drawn} */
function patchElement({ type, namespace, attributes, children }, old) {
  const node = /** @type {HTMLElement | SVGElement} */ (
    old?.node ??
      (namespace ? document.createElementNS(namespace, type) : document.createElement(type))
  );
  const { effect } = attributes;
  const drawn = { type, node, effect, children: patchChildren(node, children, old?.children) };
  patchAttributes(node, attributes);
  if (effect && !(old?.effect && Object.is(old.effect.when, effect.when)))
    dueEffects.push(() => effect.run(node));
  return drawn;
}

/**
 * An error here would leave the document half patched, so it is shown in the part's place.
 * @param {Part['view']} view @param {unknown} props
 */
function describePart(view, props) {
  try {
    return view(props);
  } catch (error) {
    return failureNotice(error);
  }
}

/** @param {PartNode} description @param {Drawn} [old] @returns {Drawn} */
function patchPart({ type, props }, old) {
  const life = old?.part?.life ?? new AbortController();
  const view = old?.part?.view ?? type(props, life.signal);
  const description = describePart(view, props);
  if (description === old?.part?.description) return old;
  const root = patch(description, old?.part?.root);
  return { type, node: root.node, part: { view, life, description, root } };
}

/** @param {Description} description @param {Drawn} [old] @returns {Drawn} */
function patch(description, old) {
  const type = typeof description === 'string' ? undefined : description.type;
  if (old && old.type !== type) {
    remove(old);
    return patch(description);
  }
  if (typeof description === 'string') return patchText(description, old);
  return 'props' in description ? patchPart(description, old) : patchElement(description, old);
}

/** @param {Drawn} drawn */
function endParts({ part, children }) {
  children?.forEach(endParts);
  if (!part) return;
  endParts(part.root);
  part.life.abort();
}

/** @param {Drawn} drawn */
function remove(drawn) {
  drawn.node.remove();
  endParts(drawn);
}

/** @param {Drawn[]} before @param {Drawn[]} after */
const isSameContent = (before, after) =>
  before.length === after.length &&
  before.every(({ node, text }, index) => node === after[index].node && text === after[index].text);

/** @param {Element} parent @param {Drawn[]} children */
function arrange(parent, children) {
  // A browser that translates the page swaps each text for a `font`, which is now out of date.
  for (const child of [...parent.children]) if (child.localName === 'font') child.remove();
  let next = parent.firstChild;
  for (const { node } of children) {
    // Moving an element drops its focus, so its siblings move around it instead.
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Element} parent @param {readonly Child[]} children @param {Map<string, Drawn>} [old] */
function patchChildren(parent, children, old) {
  const named = nameChildren(children);
  old?.forEach((drawn, name) => named.has(name) || remove(drawn));
  /** @type {Map<string, Drawn>} */
  const drawn = new Map();
  named.forEach((description, name) => drawn.set(name, patch(description, old?.get(name))));
  const [before, after] = [[...(old?.values() ?? [])], [...drawn.values()]];
  if (!isSameContent(before, after)) arrange(parent, after);
  return drawn;
}

/**
 * Draws a view in `parent`, now and at each redraw.
 * @param {Element} parent
 * @param {() => Child} view
 */
export function mount(parent, view) {
  /** @type {Map<string, Drawn> | undefined} */
  let drawn;
  onRedraw(() => {
    const rescueFocus = rememberFocus();
    drawn = patchChildren(parent, [view()], drawn);
    for (const effect of dueEffects.splice(0)) effect();
    rescueFocus();
  });
  return redraw();
}
