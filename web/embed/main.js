// The entry point of `embed.html`. Its links open the app in a new tab.

import { h } from '../core/dom.js';
import { embedSetting } from '../core/embedding.js';
import { locale } from '../core/i18n.js';
import { pageLink } from '../core/link-keys.js';
import { mount } from '../core/patch.js';
import { currentPage, startRouter } from '../core/router.js';
import { connectionBanner } from '../ui/connection.js';
import { notices } from '../ui/notices.js';
import { t } from './strings.js';

const footer = () =>
  h(
    'footer',
    {},
    h(
      'a',
      { href: pageLink(location.pathname.replace('/embed', '')) },
      h('img', { src: '/assets/icon.svg', alt: '' }),
      t('openInApp'),
    ),
  );

document.documentElement.lang = locale;
document.documentElement.dataset.theme = embedSetting('theme') ?? '';
mount(document.body, () => [connectionBanner(), currentPage(), footer(), notices()]);
startRouter([
  ['/embed/matches/:id', () => import('./match.js')],
  ['/embed/tournaments/:id', () => import('./tournament.js')],
]);
