// The heading and tabs around each page of a championship.

import { h } from '../core/dom.js';
import { dotted, entrantCount } from '../tournaments/words.js';
import { t } from './strings.js';

/** @import { Child } from '../core/dom-types.js' */
/** @import { Screen } from '../core/types.js' */
/** @import { LiveChampionship } from './live.js' */

const TABS = /** @type {const} */ (['overview', 'entrants', 'schools', 'exports', 'settings']);
/** @typedef {typeof TABS[number]} Tab */

/** @param {LiveChampionship} live */
function header({ event: { name, format, games, tournaments } }) {
  const summary = dotted(
    t('championship'),
    t(`format.${format}`),
    games === 2 && t('twoGamesEach'),
    t('tournamentCount', { n: tournaments.length }),
    entrantCount(tournaments.reduce((sum, it) => sum + it.entrants, 0)),
  );
  return h(
    'header',
    { class: 'stack tight' },
    h('p', {}, h('a', { href: '/tournaments' }, t('tournaments'))),
    h('h1', {}, name),
    h('p', { class: 'muted' }, summary),
  );
}

/** @param {LiveChampionship} live @param {Tab} current */
function tabs({ path }, current) {
  const links = TABS.map((tab) => {
    const href = tab === 'overview' ? path : `${path}/${tab}`;
    return h('a', { href, 'aria-current': tab === current ? 'page' : null }, t(`tab.${tab}`));
  });
  return h('nav', { class: 'tabs event-tabs', 'aria-label': t('championship') }, links);
}

/** @param {LiveChampionship} live @param {Tab} tab @param {() => Child} body @returns {Screen} */
export const framed = (live, tab, body) => ({
  title: () => `${t(`tab.${tab}`)} · ${live.title}`,
  view: () => [header(live), tabs(live, tab), h('div', { class: 'stack', tabindex: -1 }, body())],
});
