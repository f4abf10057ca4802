import { Bot } from './bot.js';
import { converse } from './conversation.js';
import { API, itemsOf, jsonIn, send, withQuery } from './http.js';
import { KEYED } from './keyed.js';
import { newKey, retrying, sleep } from './retry.js';
import { watch } from './watch.js';

/** @import { ResultEntry, ServerMessage } from '../types/api.js' */
/** @import { BotOptions, Choose } from './bot.js' */
/** @import { Query } from './http.js' */
/** @import { Problem } from './problem.js' */
/** @import { WatchOptions } from './watch.js' */

const RETRY_MS = 60_000;
const SILENCE_MS = 20_000;
/** For what cannot be sent twice, and so is worth waiting for. */
const LONG_SILENCE_MS = 300_000;
const POLL_MS = 1000;
const QUIET_MS = 10_000;

/**
 * @typedef {object} ClientOptions
 * @property {string} [url] the server's. By default `EDGEWISE_URL`, or the page's server
 * @property {string} [token] `EDGEWISE_TOKEN` by default, but only if `url` is left out too
 * @property {(problem: Problem) => void} [onWarning] told of each outage, and of a challenge or
 *   invitation that could not be answered. By default they go to the console
 */
/**
 * @typedef {object} RequestOptions
 * @property {string} [idempotencyKey] your own, to repeat a command after your program restarts
 * @property {number} [retryMs] how long to go on trying; a minute by default
 * @property {number} [silenceMs] how long the server may be silent in one attempt
 * @property {AbortSignal} [signal]
 */

/** @returns {{ url: string, token?: string }} */
function surroundings() {
  const { process, location } = /** @type {any} */ (globalThis);
  const { EDGEWISE_URL, EDGEWISE_TOKEN } = process?.env ?? {};
  return {
    url: EDGEWISE_URL || location?.origin || 'http://127.0.0.1:8080',
    token: EDGEWISE_TOKEN,
  };
}

/**
 * One outage fails every request under way, and is worth one warning.
 * @param {(problem: Problem) => void} warn @returns {(problem: Problem) => void}
 */
function sparingly(warn) {
  /** @type {Map<string, number>} */
  const quietUntil = new Map();
  return (problem) => {
    const now = performance.now();
    if (problem.isPassing && now < (quietUntil.get(problem.code) ?? 0)) return;
    quietUntil.set(problem.code, now + QUIET_MS);
    warn(problem);
  };
}

/** @param {Response} response */
function documentIn(response) {
  const type = response.headers.get('Content-Type');
  if (type && !type.startsWith('application/json'))
    throw new TypeError(`the answer is ${type}, not JSON. Use request() for a file`);
  return jsonIn(response);
}

/** A server, as one player or as nobody. Paths are under `/api/v1`, and a refusal is a `Problem`. */
export class Edgewise {
  #token;

  /** @param {ClientOptions} [options] */
  constructor({ url, token, onWarning } = {}) {
    if (url === undefined) {
      const usual = surroundings();
      url = usual.url;
      token ??= usual.token;
    }
    if (!/^https?:\/\/./.test(url))
      throw new TypeError(`the server's URL must start with http:// or https://, not "${url}"`);
    this.url = url.replace(/\/+$/, '');
    this.#token = token || undefined;
    this.onWarning = sparingly(
      onWarning ?? (({ message }) => console.warn(`${this.url}: ${message}`)),
    );
  }

  /** Not a field, so that logging the client does not show it. */
  get token() {
    return this.#token;
  }

  /**
   * Sends a request, again and again if need be, and gives the whole answer. Use it for files.
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body] a `Blob` goes as it is, and anything else as JSON
   * @param {RequestOptions} [options]
   */
  request(method, path, body, { idempotencyKey, retryMs = RETRY_MS, silenceMs, signal } = {}) {
    method = method.toUpperCase();
    const isKeyed = KEYED.test(`${method} ${path.split('?')[0]}`);
    const isRepeatable = isKeyed || method !== 'POST';
    const options = {
      body,
      token: this.token,
      headers: isKeyed ? { 'Idempotency-Key': idempotencyKey ?? newKey() } : undefined,
      silenceMs: silenceMs ?? (isRepeatable ? SILENCE_MS : LONG_SILENCE_MS),
      signal,
    };
    return retrying(() => send(method, this.url + API + path, options), {
      // Only a 4xx answer says that nothing was changed.
      mayRepeat: ({ status = 500 }) => isRepeatable || status < 500,
      onRetry: (problem, failures) => failures || this.onWarning(problem),
      retryMs,
      signal,
    });
  }

  /** @template [T=any] @param {string} path @param {Query} [query] @param {RequestOptions} [options] @returns {Promise<T>} */
  get(path, query, options) {
    return this.request('GET', withQuery(path, query), undefined, options).then(documentIn);
  }

  /** @template [T=any] @param {string} path @param {unknown} [body] @param {RequestOptions} [options] @returns {Promise<T>} */
  post(path, body, options) {
    return this.request('POST', path, body, options).then(documentIn);
  }

  /** @template [T=any] @param {string} path @param {unknown} [body] @param {RequestOptions} [options] @returns {Promise<T>} */
  put(path, body, options) {
    return this.request('PUT', path, body, options).then(documentIn);
  }

  /** @template [T=any] @param {string} path @param {unknown} [body] @param {RequestOptions} [options] @returns {Promise<T>} */
  patch(path, body, options) {
    return this.request('PATCH', path, body, options).then(documentIn);
  }

  /** @template [T=any] @param {string} path @param {unknown} [body] @param {RequestOptions} [options] @returns {Promise<T>} */
  delete(path, body, options) {
    return this.request('DELETE', path, body, options).then(documentIn);
  }

  /**
   * Every item of a paged list.
   * @template [Item=any]
   * @param {string} path @param {Query} [query] @param {RequestOptions} [options]
   * @returns {AsyncGenerator<Item, void>}
   */
  list(path, query, options) {
    return itemsOf((after) => this.get(path, { ...query, ...(after && { after }) }, options));
  }

  /**
   * Each result once, in order, without end. Keep a `cursor`, and give it as `after` to go on.
   * @param {{ after?: string, tournament?: string, key?: string, signal?: AbortSignal }} [options]
   * @returns {AsyncGenerator<{ result: ResultEntry, cursor: string }, never>}
   */
  async *results({ after, signal, ...query } = {}) {
    for (;;) {
      /** @type {{ items: ResultEntry[], next: string }} */
      const page = await this.get('/results', { ...query, after }, { retryMs: Infinity, signal });
      // Only a page has a cursor that notices a restore. An entry's number serves within one.
      for (const result of page.items)
        yield { result, cursor: result === page.items.at(-1) ? page.next : String(result.entry) };
      if (page.next === after) await sleep(POLL_MS, signal);
      after = page.next;
    }
  }

  /**
   * A match as it stands, and then after each event, until it is over.
   * @param {string} id @param {WatchOptions} [options]
   */
  watch(id, options = {}) {
    return watch(this, id, options);
  }

  /**
   * A tournament and its leaders as they stand, and again after changes, without end.
   * @param {string} id @param {{ key?: string, signal?: AbortSignal }} [options]
   * @returns {AsyncGenerator<Extract<ServerMessage, { type: 'tournament' }>, void>}
   */
  async *watchTournament(id, { key, signal } = {}) {
    const conversation = converse(this, signal);
    for await (const message of conversation.messages) {
      if (message.type === 'connected')
        conversation.send({ type: 'subscribe', tournament: id, key });
      else if (message.type === 'tournament') yield message;
    }
  }

  /**
   * Answers challenges and invitations, and plays every turn.
   * @param {Choose} choose @param {BotOptions} [options]
   */
  runBot(choose, options = {}) {
    return new Bot(this, choose, options).run();
  }
}
