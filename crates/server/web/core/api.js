// The HTTP API. Paths are under `/api/v1`, and a refusal is thrown as a `Problem`.

import { forgetToken, me } from './identity.js';

export const API = '/api/v1';

export class Problem extends Error {
  /** @param {{ code: string, detail: string, status?: number }} document */
  constructor(document) {
    super(document.detail);
    this.code = document.code;
    this.status = document.status;
  }

  /** Whether the same request may succeed once the server is back. */
  get isPassing() {
    return ['unreachable', 'unavailable'].includes(this.code);
  }
}

export const unreachable = () => new Problem({ code: 'unreachable', detail: 'the server cannot be reached' });

/** Not `randomUUID`, which browsers withhold from a plain-HTTP server on a school's network. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * @param {string} method @param {string} path
 * @param {unknown} [body] a `Blob` goes as it is, and anything else as JSON
 * @param {Record<string, string>} [headers]
 */
export async function request(method, path, body, headers = {}) {
  const token = me()?.token;
  const response = await fetch(API + path, {
    method,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => Promise.reject(unreachable()));
  if (response.ok) return response;
  if (response.status === 401) forgetToken(token);
  // A proxy's error page is not a problem document.
  throw await response.json().then((document) => new Problem(document), unreachable);
}

/** @param {string} method @returns {(path: string, body?: unknown, headers?: Record<string, string>) => Promise<any>} */
const json = (method) => async (path, body, headers) => {
  const response = await request(method, path, body, headers);
  return response.status === 204 ? null : response.json().catch(() => Promise.reject(unreachable()));
};

export const api = { get: json('GET'), post: json('POST'), put: json('PUT'), patch: json('PATCH'), delete: json('DELETE') };

/** Every item of a paged list. @param {string} path @param {string | number} [after] @returns {Promise<any[]>} */
export async function everyItem(path, after = '') {
  const page = await api.get(`${path}${path.includes('?') ? '&' : '?'}limit=1000&after=${encodeURIComponent(after)}`);
  return page.next ? [...page.items, ...(await everyItem(path, page.next))] : page.items;
}
