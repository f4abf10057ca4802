// What surrounds every page: the header, the footer, and news about the connection and the player's
// matches.

// Loaded with every page, so that signing out needs no server.
import '../account/page.js';
import { bannedPage } from '../account/banned.js';
import { h } from '../core/dom.js';
import { language, locale, setLanguage } from '../core/i18n.js';
import { me, onIdentity, onLeaving } from '../core/identity.js';
import { mount } from '../core/patch.js';
import { redraw } from '../core/redraw.js';
import { currentPage, focusMain, reload } from '../core/router.js';
import { onBan, onConnection, subscribe } from '../core/socket.js';
import { dialogs } from './dialogs.js';
import { announce, notices } from './notices.js';
import { offerMatches } from './offers.js';
import { t } from './strings.js';
import { button } from './widgets.js';

const THEME_KEY = 'edgewise.theme';
const SECTIONS = /** @type {const} */ ([
  ['/', 'play'],
  ['/tournaments', 'tournaments'],
  ['/leaderboards', 'leaderboards'],
  ['/rules', 'rules'],
]);

const root = document.documentElement;
let isOffline = false;
let isBanned = false;

function toggleTheme() {
  const { theme } = root.dataset;
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  root.dataset.theme = isDark ? 'light' : 'dark';
  localStorage.setItem(THEME_KEY, root.dataset.theme);
}

const themeButton = () =>
  button(h('span', { class: 'theme-icon' }), toggleTheme, {
    class: 'quiet small',
    'aria-label': t('theme'),
    title: t('theme'),
  });

function languageButton() {
  const other = language === 'pt' ? 'en' : 'pt';
  const name = { en: 'English', pt: 'Português' }[other];
  const code = other.toUpperCase();
  return button(code, () => setLanguage(other), {
    class: 'quiet small',
    lang: other,
    title: name,
    'aria-label': `${code}, ${name}`,
  });
}

function header() {
  const section = `/${location.pathname.split('/')[1]}`;
  const player = me();
  return h(
    'header',
    { class: 'site-header no-print' },
    button(t('skip'), () => focusMain(), { class: 'skip' }),
    h(
      'a',
      { class: 'brand', href: '/' },
      h('img', { src: '/assets/icon.svg', alt: '', width: 28, height: 28 }),
      'Edgewise',
    ),
    h(
      'nav',
      { 'aria-label': t('site') },
      SECTIONS.map(([href, name]) =>
        h('a', { href, 'aria-current': href === section ? 'page' : null }, t(name)),
      ),
    ),
    h(
      'div',
      { class: 'tools' },
      languageButton(),
      themeButton(),
      h(
        'a',
        { class: 'button small account', href: player ? '/account' : '/sign-in' },
        h('bdi', {}, player?.name ?? t('signIn')),
      ),
    ),
  );
}

const shell = () => [
  header(),
  h('div', { class: 'connection no-print', role: 'status' }, isOffline && t('offline')),
  isBanned ? bannedPage() : currentPage(),
  h(
    'footer',
    { class: 'site-footer no-print' },
    h('span', {}, t('credits')),
    h('a', { href: '/docs/' }, t('reference')),
  ),
  notices(),
  dialogs(),
];

export function mountShell() {
  root.lang = locale;
  root.dataset.theme = localStorage.getItem(THEME_KEY) ?? '';
  onIdentity(redraw);
  onBan(() => {
    isBanned = true;
    isOffline = false;
    reload();
  });
  onLeaving(() => (isBanned = false));
  // The page may show what only that player should see, such as slips.
  onLeaving(reload);
  onConnection((isConnected) => {
    if (isConnected && isOffline) announce(t('online'));
    isOffline = !isConnected;
    redraw();
  });
  subscribe({ feed: 'me' }, offerMatches);
  mount(document.body, shell);
}
