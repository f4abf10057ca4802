// The HTTP API. Paths are under `/api/v1`, and a refusal is thrown as a `Problem`.

import { API, itemsOf, jsonIn, send, withQuery } from '../../clients/typescript/src/http.js';
import { Problem } from '../../clients/typescript/src/problem.js';
import { forgetToken, me } from './identity.js';
import { withPageKey } from './link-keys.js';

export { API, Problem };
export { unreachable } from '../../clients/typescript/src/problem.js';
export { newKey, retrying } from '../../clients/typescript/src/retry.js';

/** For a table's result, which is sent again by itself. */
const SHORT_MS = 10_000;
const USUAL_MS = 20_000;
/** For an upload, and for work on a whole field, such as pairing or exporting it. */
const LONG_MS = 300_000;

/**
 * How long the server may be silent.
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 */
function patienceMs(method, path, body) {
  if (
    body instanceof Blob ||
    /\/workbook(\?|$)|\?format=/.test(path) ||
    (method === 'DELETE' && /^\/(tournaments|championships)\/[^/]+$/.test(path)) ||
    (method === 'POST' && /\/(entrants|groups|rounds|final|links)(\?|$)/.test(path))
  )
    return LONG_MS;
  return path.endsWith('/result') ? SHORT_MS : USUAL_MS;
}

/**
 * @param {string} method @param {string} path
 * @param {unknown} [body] a `Blob` goes as it is, and anything else as JSON
 * @param {Record<string, string>} [headers]
 */
export async function request(method, path, body, headers) {
  const token = me()?.token;
  const url = API + (method === 'GET' ? withPageKey(path) : path);
  const silenceMs = patienceMs(method, path, body);
  try {
    return await send(method, url, { body, token, headers, silenceMs });
  } catch (error) {
    if (error instanceof Problem && error.status === 401) forgetToken(token);
    throw error;
  }
}

/**
 * @param {string} method
 * @returns {(path: string, body?: unknown, headers?: Record<string, string>) => Promise<any>}
 */
const json = (method) => (path, body, headers) => request(method, path, body, headers).then(jsonIn);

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
 * @param {string | number} [start] a cursor
 * @returns {Promise<any[]>}
 */
export async function everyItem(path, start) {
  const items = [];
  const all = itemsOf((after) => api.get(withQuery(path, { limit: 1000, after: after ?? start })));
  for await (const item of all) items.push(item);
  return items;
}

/**
 * The first items of a paged list. A page of large items ends early, so that can take several.
 * @param {string} path
 * @param {number} count
 * @returns {Promise<any[]>}
 */
export async function firstItems(path, count) {
  /** @type {any[]} */
  const items = [];
  const all = itemsOf((after) => api.get(withQuery(path, { limit: count - items.length, after })));
  for await (const item of all) if (items.push(item) === count) break;
  return items;
}
