/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */
/** @param {string} path which may have a query already @param {Query} [query] */
export function withQuery(path: string, query?: Query): string;
/**
 * Gives a successful answer, and throws any other as a `Problem`.
 * @param {string} method
 * @param {string} url
 * @param {object} options
 * @param {unknown} [options.body] a `Blob` goes as it is, and anything else as JSON
 * @param {string} [options.token]
 * @param {Record<string, string>} [options.headers]
 * @param {number} options.silenceMs how long the server may be silent
 * @param {AbortSignal} [options.signal]
 */
export function send(method: string, url: string, { body, token, headers, silenceMs, signal }: {
    body?: unknown;
    token?: string | undefined;
    headers?: Record<string, string> | undefined;
    silenceMs: number;
    signal?: AbortSignal | undefined;
}): Promise<Response>;
/**
 * The items of a paged list. A page is read only once its first item is wanted.
 * @template Item
 * @param {(after?: string) => Promise<{ items: Item[], next?: string | null }>} readPage
 * @returns {AsyncGenerator<Item, void>}
 */
export function itemsOf<Item>(readPage: (after?: string) => Promise<{
    items: Item[];
    next?: string | null;
}>): AsyncGenerator<Item, void>;
export const API: "/api/v1";
export function jsonIn(response: Response): Promise<any>;
export type Query = Record<string, string | number | boolean | null | undefined>;
