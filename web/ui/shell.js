// What surrounds every page: the header, the footer, and news about the connection and the player's matches.

// Loaded with every page, so that signing out needs no server.
import '../account/page.js';
import { fill, h } from '../core/dom.js';
import { language, locale, setLanguage } from '../core/i18n.js';
import { me, onIdentity, onLeaving } from '../core/identity.js';
import { reload } from '../core/router.js';
import { onConnection, subscribe } from '../core/socket.js';
import { announce, announcements, toasts } from './notices.js';
import { offerMatches } from './offers.js';
import { t } from './strings.js';
import { button } from './widgets.js';

const THEME_KEY = 'edgewise.theme';
const SECTIONS = /** @type {const} */ ([['/', 'play'], ['/tournaments', 'tournaments'], ['/leaderboards', 'leaderboards'], ['/rules', 'rules']]);

function themeButton() {
  const { dataset } = document.documentElement;
  dataset.theme = localStorage.getItem(THEME_KEY) ?? '';
  function toggle() {
    const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    localStorage.setItem(THEME_KEY, (dataset.theme = isDark ? 'light' : 'dark'));
  }
  return button(h('span', { class: 'theme-icon' }), toggle, { class: 'quiet small', 'aria-label': t('theme'), title: t('theme') });
}

function languageButton() {
  const [other, name] = language === 'pt' ? /** @type {const} */ (['en', 'English']) : /** @type {const} */ (['pt', 'Português']);
  const code = other.toUpperCase();
  return button(code, () => setLanguage(other), { class: 'quiet small', lang: other, title: name, 'aria-label': `${code}, ${name}` });
}

function connectionBanner() {
  const banner = h('div', { class: 'connection no-print', role: 'status' });
  onConnection((isConnected) => {
    if (isConnected !== banner.hasChildNodes()) return;
    if (isConnected) announce(t('online'));
    fill(banner, !isConnected && t('offline'));
  });
  return banner;
}

/** Returns the element that pages go in. */
export function mountShell() {
  document.documentElement.lang = locale;
  const main = h('main', { tabindex: -1 });
  const nav = h('nav', { 'aria-label': t('site') });
  const account = h('a', { class: 'button small account' });
  function draw() {
    const here = `/${location.pathname.split('/')[1]}`;
    fill(nav, SECTIONS.map(([href, key]) => h('a', { href, 'aria-current': href === here ? 'page' : null }, t(key))));
    account.href = me() ? '/account' : '/sign-in';
    fill(account, h('bdi', {}, me()?.name ?? t('signIn')));
  }
  addEventListener('routed', draw);
  onIdentity(draw);
  // The page may show what only that player should see, such as slips.
  onLeaving(() => {
    fill(toasts);
    fill(announcements);
    reload();
  });
  subscribe({ feed: 'me' }, offerMatches);

  document.body.append(
    h('header', { class: 'site-header no-print' },
      button(t('skip'), () => main.focus(), { class: 'skip' }),
      h('a', { class: 'brand', href: '/' }, h('img', { src: '/assets/icon.svg', alt: '', width: 28, height: 28 }), 'Edgewise'),
      nav,
      h('div', { class: 'tools' }, languageButton(), themeButton(), account)),
    connectionBanner(),
    main,
    h('footer', { class: 'site-footer no-print' }, h('span', {}, t('credits')), h('a', { href: '/docs/' }, t('reference'))),
    toasts,
    announcements,
  );
  return main;
}
