// In the app: the code that puts a match or a tournament on another site.

import { h, stateful } from '../core/dom.js';
import { LANGUAGE_NAMES, language } from '../core/i18n.js';
import { bind, field, select } from '../ui/fields.js';
import { copyField } from '../ui/widgets.js';
import { t } from './strings.js';

/** @typedef {{ kind: 'match' | 'tournament', id: string, watchKey?: string }} Subject */

const FRAMES = {
  match: { path: '/embed/matches', width: 480, height: 600 },
  tournament: { path: '/embed/tournaments', width: 800, height: 600 },
};

/** @type {[string, string][]} */
const LANGUAGES = [['', t('readers')], ...Object.entries(LANGUAGE_NAMES)];
/** @type {[string, string][]} */
const THEMES = [
  ['', t('readers')],
  ['light', t('light')],
  ['dark', t('dark')],
];

/** @param {Subject} subject @param {Record<string, string>} look */
function addressOf({ kind, id, watchKey }, look) {
  const address = new URL(`${FRAMES[kind].path}/${id}`, location.origin);
  for (const [name, value] of Object.entries({ ...look, key: watchKey }))
    if (value) address.searchParams.set(name, value);
  return address.href;
}

/** It has no name that a user typed, and so nothing else to escape. @param {Subject} subject @param {string} address */
function snippet({ kind }, address) {
  const { width, height } = FRAMES[kind];
  const attributes = [
    `src="${address.replaceAll('&', '&amp;')}"`,
    `title="${t(`title.${kind}`)}"`,
    `width="${width}" height="${height}" style="max-width:100%;border:0" loading="lazy"`,
  ];
  return `<iframe ${attributes.join(' ')}></iframe>`;
}

export const snippetPanel = stateful(() => {
  const look = { language: String(language), theme: '' };
  /** @param {Subject} subject */
  return (subject) => {
    const address = addressOf(subject, look);
    return h(
      'div',
      { class: 'stack tight' },
      h('p', {}, t('lead')),
      h(
        'div',
        { class: 'fields' },
        field(t('language'), select(LANGUAGES, bind(look, 'language'))),
        field(t('theme'), select(THEMES, bind(look, 'theme'))),
      ),
      copyField(t('code'), snippet(subject, address)),
      subject.watchKey && h('small', {}, t('holdsKey')),
      h('p', {}, h('a', { href: address, target: '_blank' }, t('preview'))),
    );
  };
});
