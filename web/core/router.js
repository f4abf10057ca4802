import { explain } from '../ui/problems.js';
import { t } from '../ui/strings.js';
import { Problem, unreachable } from './api.js';
import { fill, h } from './dom.js';
import { onConnection } from './socket.js';

/** @import { Route } from './types.js' */

/** @type {HTMLElement} */
let main;
/** @type {Route[]} */
let routes = [];
/** @type {AbortController | undefined} */
let visit;

/** @param {string} path */
function find(path) {
  for (const [pattern, load] of routes) {
    const found = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`).exec(path);
    if (found) return { load, params: { ...found.groups } };
  }
  return undefined;
}

/** @param {string} title @param {string} detail @param {Element} [wayOut] */
const deadEnd = (title, detail, wayOut = h('a', { class: 'button', href: '/' }, t('home'))) =>
  h('div', { class: 'narrow stack' }, h('h1', {}, title), h('p', {}, detail), h('p', {}, wayOut));

/** @param {unknown} error @param {AbortSignal} signal */
function errorPage(error, signal) {
  if (!(error instanceof Problem && error.isPassing)) return deadEnd(t('cannotShow'), explain(error));
  // The whole document, since a browser does not ask twice for a module that failed to load.
  const retry = () => location.reload();
  onConnection((isConnected) => isConnected && retry(), signal);
  return deadEnd(t('cannotShow'), explain(error), h('button', { onclick: retry }, t('tryAgain')));
}

/** Shows the page for the current address, from scratch. */
export async function reload() {
  const isFirst = !visit;
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const root = h('div', { class: 'page' });
  /** @param {string} title */
  const setTitle = (title) => {
    if (!signal.aborted) document.title = title ? `${title} · Edgewise` : 'Edgewise';
  };
  setTitle('');
  main.setAttribute('aria-busy', 'true');
  main.replaceChildren(root);
  if (!isFirst) main.focus({ preventScroll: true });
  dispatchEvent(new Event('routed'));
  try {
    const route = find(location.pathname);
    const module = await route?.load().catch((error) => Promise.reject(error instanceof TypeError ? unreachable() : error));
    if (signal.aborted) return;
    if (route && module) await module.default({ root, params: route.params, query: new URLSearchParams(location.search), signal, setTitle });
    else fill(root, deadEnd(t('notFound'), t('notFoundDetail')));
  } catch (error) {
    fill(root, errorPage(error, signal));
  }
  if (!signal.aborted) main.removeAttribute('aria-busy');
}

/** @param {string} address @param {{ replace?: boolean }} [options] */
export function navigate(address, { replace = false } = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  scrollTo(0, 0);
  return reload();
}

/** @param {HTMLElement} outlet @param {Route[]} table the first pattern that fits wins */
export function startRouter(outlet, table) {
  main = outlet;
  routes = table;
  addEventListener('popstate', reload);
  addEventListener('click', (event) => {
    const link = event.target instanceof Element && event.target.closest('a');
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !isPlain || link.target || link.hasAttribute('download')) return;
    if (link.origin !== location.origin || !find(link.pathname)) return;
    event.preventDefault();
    navigate(link.href);
  });
  reload();
}
