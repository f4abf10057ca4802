import { api } from '../core/api.js';
import { fill, h, useStyles } from '../core/dom.js';
import { formatTime } from '../core/i18n.js';
import { me } from '../core/identity.js';
import { button, empty } from '../ui/widgets.js';
import { linkButton } from './parts.js';
import { t } from './strings.js';
import { statusBadge, summary } from './words.js';

/** @import { List, Page } from '../core/types.js' */
/** @import { Tournament } from './types.js' */

/** @param {Tournament} event */
const eventCard = (event) =>
  h(
    'a',
    { class: 'card stack tight', href: `/tournaments/${event.id}` },
    h(
      'div',
      { class: 'row between' },
      statusBadge(event),
      h('small', {}, formatTime(event.created_at)),
    ),
    h('h3', {}, event.name),
    h('small', {}, summary(event)),
  );

/** @param {string} title @param {string} path @param {string} whenEmpty */
async function section(title, path, whenEmpty) {
  const cards = h('div', { class: 'grid', style: { '--column': '19rem' } });
  const more = button(t('showMore'), load);
  let after = '';
  async function load() {
    /** @type {List<Tournament>} */
    const page = await api.get(`${path}?limit=24&after=${encodeURIComponent(after)}`);
    cards.append(...page.items.map(eventCard));
    after = page.next ?? '';
    more.hidden = !page.next;
  }
  await load();
  return h(
    'section',
    { class: 'stack' },
    h('h2', {}, title),
    cards.hasChildNodes() ? [cards, h('div', {}, more)] : empty(whenEmpty),
  );
}

/** @param {Page} page */
export default async function list({ root, setTitle }) {
  setTitle(t('tournaments'));
  const [mine, open] = await Promise.all([
    me() && section(t('yours'), '/players/me/tournaments', t('noneOfYours')),
    section(t('publicOnes'), '/tournaments', t('nonePublic')),
    useStyles('tournaments/tournaments.css'),
  ]);
  fill(
    root,
    h(
      'header',
      { class: 'row between' },
      h(
        'div',
        { class: 'stack tight' },
        h('h1', {}, t('tournaments')),
        h('p', { class: 'muted' }, t('pitch')),
      ),
      linkButton('/tournaments/new', t('newTournament'), 'primary'),
    ),
    mine,
    open,
  );
}
