// One attempt at one request.

import { Problem, unreachable } from './problem.js';

export const API = '/api/v1';

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */

/** @param {string} path which may have a query already @param {Query} [query] */
export function withQuery(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value == null ? [] : `${name}=${encodeURIComponent(value)}`,
  );
  return pairs.length ? `${path}${path.includes('?') ? '&' : '?'}${pairs.join('&')}` : path;
}

/**
 * Fetches a whole answer. Only silence times out, so a long report still arrives over a slow
 * network.
 * @param {string} url @param {RequestInit} options @param {number} ms
 */
async function fetchUnlessSilent(url, { signal, ...options }, ms) {
  signal?.throwIfAborted();
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  // Outside the `try`, since a bad header or URL is no outage.
  const request = new Request(url, options);
  let timer = setTimeout(giveUp, ms);
  function heard() {
    clearTimeout(timer);
    timer = setTimeout(giveUp, ms);
  }
  signal?.addEventListener('abort', giveUp);
  try {
    const response = await fetch(request, { signal: attempt.signal });
    heard();
    const watched = response.body?.pipeThrough(
      new TransformStream({ transform: (chunk, next) => (heard(), next.enqueue(chunk)) }),
    );
    const body = await new Response(watched).arrayBuffer();
    return new Response(body.byteLength ? body : null, {
      status: response.status,
      headers: response.headers,
    });
  } catch (cause) {
    signal?.throwIfAborted();
    throw unreachable(cause);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', giveUp);
  }
}

/** @param {Response} response */
async function problemIn(response) {
  const document = await response.json().catch(() => null);
  // A proxy's error page is not a problem document.
  const problem = document?.code ? new Problem(document) : unreachable(`HTTP ${response.status}`);
  problem.retryAfter = Number(response.headers.get('Retry-After')) || undefined;
  return problem;
}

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
export async function send(method, url, { body, token, headers, silenceMs, signal }) {
  const response = await fetchUnlessSilent(
    url,
    {
      method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal,
    },
    silenceMs,
  );
  if (response.ok) return response;
  throw await problemIn(response);
}

/** @param {Response} response @returns {Promise<any>} */
export const jsonIn = async (response) =>
  response.status === 204
    ? null
    : response.json().catch((cause) => Promise.reject(unreachable(cause)));

/**
 * The items of a paged list. A page is read only once its first item is wanted.
 * @template Item
 * @param {(after?: string) => Promise<{ items: Item[], next?: string | null }>} readPage
 * @returns {AsyncGenerator<Item, void>}
 */
export async function* itemsOf(readPage) {
  let page = await readPage();
  yield* page.items;
  while (page.next) {
    const after = page.next;
    page = await readPage(after);
    yield* page.items;
    // The results feed always has a `next`.
    if (page.next === after) return;
  }
}
