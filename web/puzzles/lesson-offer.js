// The home page's offer of the lesson, to whoever has not played yet.

import { firstItems } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { browserStore } from '../core/storage.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';

const STORAGE_KEY = 'edgewise.lesson';

const isOfferOver = () => browserStore.getItem(STORAGE_KEY) !== null;

export const endLessonOffer = () => browserStore.setItem(STORAGE_KEY, 'done');

export async function isNewcomer() {
  const player = me();
  if (isOfferOver()) return false;
  return !player || !(await firstItems(`/matches?game=slimetrail&player=${player.id}`, 1)).length;
}

export const lessonOffer = () =>
  !isOfferOver() &&
  h(
    'p',
    { class: 'notice lesson-offer' },
    h('a', { href: '/rules/lesson' }, t('offer')),
    button('×', endLessonOffer, { class: 'quiet small', 'aria-label': t('noLesson') }),
  );
