// The heading and tabs around each page of a tournament.

import { fill, h } from '../core/dom.js';
import { LiveEvent } from './live.js';
import { update } from './parts.js';
import { stallNotice, stalledStages } from './stalls.js';
import { t } from './strings.js';
import { unsavedPanel } from './unsaved-panel.js';
import { stageName, statusBadge, summary } from './words.js';

/** @import { Page } from '../core/types.js' */

const TABS = /** @type {const} */ ([
  'overview',
  'entrants',
  'rounds',
  'standings',
  'exports',
  'history',
  'settings',
]);
const ORGANISERS_TABS = ['history', 'settings'];

/** @param {Page} page @param {typeof TABS[number]} current */
export async function frame({ root, params, signal, setTitle }, current) {
  const live = await LiveEvent.follow(params.id, signal);
  const header = h('header', { class: 'stack tight' });
  const stalls = h('div', { class: 'slot stack', 'aria-live': 'polite' });
  const body = h('div', { class: 'stack', tabindex: -1 });
  const tabs = TABS.filter((tab) => live.isOrganiser || !ORGANISERS_TABS.includes(tab)).map((tab) =>
    h(
      'a',
      {
        href: tab === 'overview' ? live.path : `${live.path}/${tab}`,
        'aria-current': tab === current ? 'page' : null,
      },
      t(`tab.${tab}`),
    ),
  );
  await live.show(() => {
    const { event, parent } = live;
    setTitle(`${t(`tab.${current}`)} · ${live.title}`);
    update(header, [event.name, event.status, summary(event)], () => [
      h(
        'p',
        {},
        h(
          'a',
          { href: parent ? `/tournaments/${parent.id}` : '/tournaments' },
          parent?.name ?? t('tournaments'),
        ),
      ),
      h('div', { class: 'row' }, h('h1', {}, stageName(event)), statusBadge(event)),
      h('p', { class: 'muted' }, summary(event)),
    ]);
    const stalled = stalledStages(live);
    update(
      stalls,
      stalled.map((stage) => [stage.id, stage.stalled]),
      () => stalled.map((stage) => stallNotice(live, stage)),
    );
  });
  const unsaved = await unsavedPanel(live, signal);
  fill(
    root,
    header,
    h('nav', { class: 'tabs event-tabs', 'aria-label': t('sections') }, tabs),
    unsaved,
    stalls,
    body,
  );
  return { live, body };
}
