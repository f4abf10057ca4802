// What a view returns.

export type Key = string | number;

/**
 * `false`, `null`, `undefined` and `''` draw nothing, but keep their place among their siblings.
 */
export type Child =
  ElementNode | PartNode | string | number | false | null | undefined | readonly Child[];

export interface ElementNode {
  type: string;
  namespace?: string;
  key?: Key;
  attributes: Attributes;
  children: Child[];
}

export interface PartNode {
  type: (first: any, signal: AbortSignal) => (props: any) => ElementNode;
  key?: Key;
  props: unknown;
}

/**
 * Runs once the element is on the page, and again after each redraw in which `when` has changed.
 */
export interface Effect {
  when?: unknown;
  run(element: any): unknown;
}

export type Style = Record<string, string | number>;
export type Handler = (event: any) => unknown;

export interface Attributes {
  /** Tells an element from its siblings, wherever it moves among them. */
  key?: Key;
  style?: Style;
  effect?: Effect;
  [name: string]: string | number | boolean | null | undefined | Style | Effect | Handler;
}
