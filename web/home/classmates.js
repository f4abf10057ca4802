// What a pupil has in place of the public lobbies: the way to those whom she can challenge.

import { h } from '../core/dom.js';
import { t } from './strings.js';

/** @param {import('../core/api-types.js').Tournament[]} events hers */
export function classmatesCard(events) {
  const rows = events.map(({ id, name }) =>
    h(
      'li',
      { key: id },
      h('a', { href: `/tournaments/${id}/entrants` }, t('playersOf', { event: name })),
    ),
  );
  return h(
    'section',
    { class: 'card stack tight' },
    h('h2', {}, t('challengeClassmate')),
    h('ul', { class: 'list' }, rows),
    h('small', {}, t('pupilsPlayPrivately')),
  );
}
