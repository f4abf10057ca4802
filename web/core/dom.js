// Plain descriptions of elements, which views return and `patch.js` puts on the page.
// A string is always a text node, so nothing that a user typed becomes markup.

/** @import { Attributes, Child, ElementNode, PartNode } from './dom-types.js' */

const SVG = 'http://www.w3.org/2000/svg';

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {ElementNode}
 */
export const h = (tag, attributes = {}, ...children) => ({
  type: tag,
  key: attributes.key,
  attributes,
  children,
});

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {ElementNode}
 */
export const svg = (tag, attributes = {}, ...children) => ({
  type: tag,
  namespace: SVG,
  key: attributes.key,
  attributes,
  children,
});

/**
 * Defines a part of a page that has private state. `setup` runs when the part appears, and returns
 * its view. The view gets the latest props at each redraw, and the signal aborts when the part
 * goes.
 * @template Props
 * @param {(first: Props, signal: AbortSignal) => (props: Props) => ElementNode} setup
 * @returns {(props: Props & { key?: string | number }) => PartNode}
 */
export const stateful = (setup) => (props) => ({ type: setup, key: props.key, props });

/**
 * Skips a view while `shows` is unchanged, where it is large enough to slow a redraw. `shows` must be
 * JSON that holds all that the view and its handlers read, and the view must have no stateful part.
 */
export const memo = stateful(() => {
  /** @type {{ json: string, description: ElementNode } | undefined} */
  let last;
  /** @param {{ shows: unknown, view: () => ElementNode }} props */
  return ({ shows, view }) => {
    const json = JSON.stringify(shows);
    if (last?.json !== json) last = { json, description: view() };
    return last.description;
  };
});

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(' ');

let lastId = 0;
export const uniqueId = () => `id-${++lastId}`;
