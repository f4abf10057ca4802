// Which page is on show. A visit lasts from one navigation to the next.

import { errorScreen, notFoundScreen } from '../ui/dead-ends.js';
import { unreachable } from './api.js';
import { h, uniqueId } from './dom.js';
import { isEmbed } from './embedding.js';
import { redraw } from './redraw.js';

/** @import { Route, Screen } from './types.js' */
/**
 * It has no screen while its page loads.
 * @typedef {{ id: string, life: AbortController, screen?: Screen }} Visit
 */

/** @type {Route[]} */
let routes = [];
/** @type {Visit | undefined} */
let visit;
const navigations = new EventTarget();

/** @param {() => unknown} listener */
export const onNavigation = (listener) => navigations.addEventListener('navigate', listener);

export const focusMain = (options = { preventScroll: false }) =>
  document.querySelector('main')?.focus(options);

/** @param {string} path */
function find(path) {
  for (const [pattern, load] of routes) {
    const found = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`).exec(path);
    if (found) return { load, params: { ...found.groups } };
  }
  return undefined;
}

/** @param {AbortSignal} signal @returns {Promise<Screen | void>} */
async function openPage(signal) {
  const route = find(location.pathname);
  if (!route) return notFoundScreen;
  // A module that cannot be fetched fails with a `TypeError`.
  const module = await route
    .load()
    .catch((error) => Promise.reject(error instanceof TypeError ? unreachable() : error));
  if (signal.aborted) return undefined;
  return module.default({
    params: route.params,
    query: new URLSearchParams(location.search),
    signal,
  });
}

/** Starts a visit. @param {(signal: AbortSignal) => Promise<Screen | void>} open */
async function show(open) {
  // An embed must not take the keyboard from the page around it.
  if (visit && !isEmbed) focusMain({ preventScroll: true });
  visit?.life.abort();
  const started = (visit = { id: uniqueId(), life: new AbortController() });
  const { signal } = started.life;
  navigations.dispatchEvent(new Event('navigate'));
  redraw();
  const screen = await open(signal).catch((error) => errorScreen(error, signal));
  Object.assign(started, { screen });
  await redraw();
}

/** Shows the page for the current address, from scratch. */
export const reload = () => show(openPage);

/** Puts an error page in place of one that the visitor may no longer see. @param {unknown} error */
export const failPage = (error) => show(() => Promise.reject(error));

/** @param {string} address @param {{ replace?: boolean }} [options] */
export function navigate(address, { replace = false } = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  scrollTo(0, 0);
  return reload();
}

/**
 * A view that throws must not stop the rest of the document from being drawn.
 * @param {Visit} visit
 */
function draw({ screen, life }) {
  try {
    return { title: screen?.title?.(), content: screen?.view() };
  } catch (error) {
    return { content: errorScreen(error, life.signal).view() };
  }
}

/** @param {string} [news] goes before the page's own title */
export function currentPage(news) {
  if (!visit) return null;
  const { title, content } = draw(visit);
  const fullTitle = [news, title, 'Edgewise'].filter(Boolean).join(' · ');
  const showTitle = () => (document.title = fullTitle);
  return h(
    'main',
    {
      tabindex: -1,
      'aria-busy': visit.screen ? null : true,
      effect: { when: fullTitle, run: showTitle },
    },
    h('div', { key: visit.id, class: 'page' }, content),
  );
}

/**
 * Opens a link to one of the app's pages without loading the document again.
 * @param {MouseEvent} event
 */
function followLink(event) {
  const link = event.composedPath().find((each) => each instanceof HTMLAnchorElement);
  const isPlain = !(
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.shiftKey ||
    event.altKey
  );
  if (!link || !isPlain || link.target || link.hasAttribute('download')) return;
  if (link.origin !== location.origin || !find(link.pathname)) return;
  event.preventDefault();
  navigate(link.href);
}

/** @param {Route[]} table the first pattern that fits wins */
export function startRouter(table) {
  routes = table;
  addEventListener('popstate', reload);
  addEventListener('click', followLink);
  reload();
}
