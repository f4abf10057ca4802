// The HTTP API. Paths are under `/api/v1`, and a refusal is thrown as a `Problem`.

import { forgetToken, me } from './identity.js';
import { withPageKey } from './link-keys.js';

/** @import { Explanation, Stall } from './api-types.js' */

export const API = '/api/v1';

/** For a table's result, which is sent again by itself. */
const SHORT_MS = 10_000;
const USUAL_MS = 20_000;
/** For an upload, and for work on a whole field, such as pairing or exporting it. */
const LONG_MS = 300_000;

export class Problem extends Error {
  /**
   * A warning, a stall from an older release and the app's own problems have no reason or params.
   * @param {(Explanation | Stall) & { status?: number }} document
   */
  constructor(document) {
    super(document.detail);
    this.code = document.code;
    /** Finer than the code. */
    this.reason = document.reason;
    /** The particulars, such as a row or a cell. @type {Record<string, any>} */
    this.params = document.params ?? {};
    this.status = document.status;
  }

  /** Whether the same request may succeed once the server is back. */
  get isPassing() {
    return ['unreachable', 'unavailable', 'request_timeout', 'rate_limited'].includes(this.code);
  }
}

export const unreachable = () =>
  new Problem({ code: 'unreachable', detail: 'the server cannot be reached' });

/** Not `randomUUID`, which browsers withhold from a plain-HTTP server on a school's network. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * How long the server may be silent.
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 */
function patienceMs(method, path, body) {
  if (
    body instanceof Blob ||
    /\/workbook$|\?format=/.test(path) ||
    (method === 'DELETE' && /^\/tournaments\/[^/]+$/.test(path)) ||
    (method === 'POST' && /\/(entrants|groups|rounds|final|links)(\?|$)/.test(path))
  )
    return LONG_MS;
  return path.endsWith('/result') ? SHORT_MS : USUAL_MS;
}

/**
 * Fetches a whole answer. Only silence times out, so a long report still arrives over a slow
 * network.
 * @param {string} url @param {RequestInit} options @param {number} ms
 */
async function fetchUnlessSilent(url, options, ms) {
  const silence = new AbortController();
  let timer = 0;
  function wait() {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), ms);
  }
  try {
    wait();
    const response = await fetch(url, { ...options, signal: silence.signal });
    wait();
    const watched = response.body?.pipeThrough(
      new TransformStream({ transform: (chunk, next) => (wait(), next.enqueue(chunk)) }),
    );
    const body = await new Response(watched).arrayBuffer();
    return new Response(body.byteLength ? body : null, {
      status: response.status,
      headers: response.headers,
    });
  } catch {
    throw unreachable();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} method @param {string} path
 * @param {unknown} [body] a `Blob` goes as it is, and anything else as JSON
 * @param {Record<string, string>} [headers]
 */
export async function request(method, path, body, headers = {}) {
  const token = me()?.token;
  const response = await fetchUnlessSilent(
    API + (method === 'GET' ? withPageKey(path) : path),
    {
      method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: body instanceof Blob ? body : JSON.stringify(body),
    },
    patienceMs(method, path, body),
  );
  if (response.ok) return response;
  if (response.status === 401) forgetToken(token);
  // A proxy's error page is not a problem document.
  throw await response
    .json()
    .then((document) => (document?.code ? new Problem(document) : unreachable()), unreachable);
}

/**
 * @param {string} method
 * @returns {(path: string, body?: unknown, headers?: Record<string, string>) => Promise<any>}
 */
const json = (method) => async (path, body, headers) => {
  const response = await request(method, path, body, headers);
  return response.status === 204
    ? null
    : response.json().catch(() => Promise.reject(unreachable()));
};

export const api = {
  get: json('GET'),
  post: json('POST'),
  put: json('PUT'),
  patch: json('PATCH'),
  delete: json('DELETE'),
};

/** For `catch`, where something may be missing or out of sight. @param {unknown} error */
export function nullIfNotFound(error) {
  if (error instanceof Problem && error.status === 404) return null;
  throw error;
}

/**
 * Every item of a paged list.
 * @param {string} path
 * @param {string | number} [after]
 * @returns {Promise<any[]>}
 */
export async function everyItem(path, after = '') {
  const page = await api.get(
    `${path}${path.includes('?') ? '&' : '?'}limit=1000&after=${encodeURIComponent(after)}`,
  );
  return page.next ? [...page.items, ...(await everyItem(path, page.next))] : page.items;
}

/**
 * The first items of a paged list. A page of large items ends early, so that can take several.
 * @param {string} path
 * @param {number} count
 * @param {string} [after]
 * @returns {Promise<any[]>}
 */
export async function firstItems(path, count, after = '') {
  const { items, next } = await api.get(
    `${path}${path.includes('?') ? '&' : '?'}limit=${count}&after=${encodeURIComponent(after)}`,
  );
  const isShort = next && items.length < count;
  return isShort ? [...items, ...(await firstItems(path, count - items.length, next))] : items;
}
