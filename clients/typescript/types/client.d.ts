/** A server, as one player or as nobody. Paths are under `/api/v1`, and a refusal is a `Problem`. */
export class Edgewise {
    /** @param {ClientOptions} [options] */
    constructor({ url, token, onWarning }?: ClientOptions);
    url: string;
    onWarning: (problem: Problem) => void;
    /** Not a field, so that logging the client does not show it. */
    get token(): string | undefined;
    /**
     * Sends a request, again and again if need be, and gives the whole answer. Use it for files.
     * @param {string} method
     * @param {string} path
     * @param {unknown} [body] a `Blob` goes as it is, and anything else as JSON
     * @param {RequestOptions} [options]
     */
    request(method: string, path: string, body?: unknown, { idempotencyKey, retryMs, silenceMs, signal }?: RequestOptions): Promise<Response>;
    /** @template [T=any] @param {string} path @param {Query} [query] @param {RequestOptions} [options] @returns {Promise<T>} */
    get<T = any>(path: string, query?: Query, options?: RequestOptions): Promise<T>;
    /** @template [T=any] @param {string} path @param {unknown} [body] @param {RequestOptions} [options] @returns {Promise<T>} */
    post<T = any>(path: string, body?: unknown, options?: RequestOptions): Promise<T>;
    /** @template [T=any] @param {string} path @param {unknown} [body] @param {RequestOptions} [options] @returns {Promise<T>} */
    put<T = any>(path: string, body?: unknown, options?: RequestOptions): Promise<T>;
    /** @template [T=any] @param {string} path @param {unknown} [body] @param {RequestOptions} [options] @returns {Promise<T>} */
    patch<T = any>(path: string, body?: unknown, options?: RequestOptions): Promise<T>;
    /** @template [T=any] @param {string} path @param {unknown} [body] @param {RequestOptions} [options] @returns {Promise<T>} */
    delete<T = any>(path: string, body?: unknown, options?: RequestOptions): Promise<T>;
    /**
     * Every item of a paged list.
     * @template [Item=any]
     * @param {string} path @param {Query} [query] @param {RequestOptions} [options]
     * @returns {AsyncGenerator<Item, void>}
     */
    list<Item = any>(path: string, query?: Query, options?: RequestOptions): AsyncGenerator<Item, void>;
    /**
     * Each result once, in order, without end. Keep a `cursor`, and give it as `after` to go on.
     * @param {{ after?: string, tournament?: string, key?: string, signal?: AbortSignal }} [options]
     * @returns {AsyncGenerator<{ result: ResultEntry, cursor: string }, never>}
     */
    results({ after, signal, ...query }?: {
        after?: string;
        tournament?: string;
        key?: string;
        signal?: AbortSignal;
    }): AsyncGenerator<{
        result: ResultEntry;
        cursor: string;
    }, never>;
    /**
     * A match as it stands, and then after each event, until it is over.
     * @param {string} id @param {WatchOptions} [options]
     */
    watch(id: string, options?: WatchOptions): AsyncGenerator<import("./watch.js").Update, void, any>;
    /**
     * A tournament and its leaders as they stand, and again after changes, without end.
     * @param {string} id @param {{ key?: string, signal?: AbortSignal }} [options]
     * @returns {AsyncGenerator<Extract<ServerMessage, { type: 'tournament' }>, void>}
     */
    watchTournament(id: string, { key, signal }?: {
        key?: string;
        signal?: AbortSignal;
    }): AsyncGenerator<Extract<ServerMessage, {
        type: "tournament";
    }>, void>;
    /**
     * Answers challenges and invitations, and plays every turn.
     * @param {Choose} choose @param {BotOptions} [options]
     */
    runBot(choose: Choose, options?: BotOptions): Promise<void>;
    #private;
}
export type ClientOptions = {
    /**
     * the server's. By default `EDGEWISE_URL`, or the page's server
     */
    url?: string | undefined;
    /**
     * `EDGEWISE_TOKEN` by default, but only if `url` is left out too
     */
    token?: string | undefined;
    /**
     * told of each outage, and of a challenge or
     * invitation that could not be answered. By default they go to the console
     */
    onWarning?: ((problem: Problem) => void) | undefined;
};
export type RequestOptions = {
    /**
     * your own, to repeat a command after your program restarts
     */
    idempotencyKey?: string | undefined;
    /**
     * how long to go on trying; a minute by default
     */
    retryMs?: number | undefined;
    /**
     * how long the server may be silent in one attempt
     */
    silenceMs?: number | undefined;
    signal?: AbortSignal | undefined;
};
import type { Problem } from './problem.js';
import type { Query } from './http.js';
import type { ResultEntry } from '../types/api.js';
import type { WatchOptions } from './watch.js';
import type { ServerMessage } from '../types/api.js';
import type { Choose } from './bot.js';
import type { BotOptions } from './bot.js';
