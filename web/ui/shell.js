// What surrounds every page: the header, the footer, and news about the connection and the player's
// matches.

// Loaded with every page, so that signing out needs no server.
import '../account/page.js';
import { bannedPage } from '../account/banned.js';
import { readAccount } from '../core/account.js';
import { h } from '../core/dom.js';
import { LANGUAGE_NAMES, language, locale, setLanguage } from '../core/i18n.js';
import { me, onIdentity, onLeaving } from '../core/identity.js';
import { mount } from '../core/patch.js';
import { redraw } from '../core/redraw.js';
import { currentPage, focusMain, reload } from '../core/router.js';
import { onBan, onConnection, subscribe } from '../core/socket.js';
import { browserStore } from '../core/storage.js';
import { rereadNames } from '../match/names.js';
import { connectionBanner } from './connection.js';
import { dialogs } from './dialogs.js';
import { noteInvitations } from './invitations.js';
import { notices } from './notices.js';
import { offerMatches } from './offers.js';
import { t } from './strings.js';
import { noteTurns, turnsInTitle } from './turn-alerts.js';
import { button } from './widgets.js';

const THEME_KEY = 'edgewise.theme';
const SECTIONS = /** @type {const} */ ([
  ['/', 'play'],
  ['/puzzles', 'puzzles'],
  ['/tournaments', 'tournaments'],
  ['/leaderboards', 'leaderboards'],
  ['/rules', 'rules'],
]);

const root = document.documentElement;
let isBanned = false;

function toggleTheme() {
  const { theme } = root.dataset;
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  root.dataset.theme = isDark ? 'light' : 'dark';
  browserStore.setItem(THEME_KEY, root.dataset.theme);
}

const themeButton = () =>
  button(h('span', { class: 'theme-icon' }), toggleTheme, {
    class: 'quiet small',
    'aria-label': t('theme'),
    title: t('theme'),
  });

function languageButton() {
  const other = language === 'pt' ? 'en' : 'pt';
  const name = LANGUAGE_NAMES[other];
  const code = other.toUpperCase();
  return button(code, () => setLanguage(other), {
    class: 'quiet small',
    lang: other,
    title: name,
    'aria-label': `${code}, ${name}`,
  });
}

function header() {
  // Championships are listed with the tournaments.
  const section = `/${location.pathname.split('/')[1].replace('championships', 'tournaments')}`;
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
  connectionBanner(),
  isBanned ? bannedPage() : currentPage(turnsInTitle()),
  h(
    'footer',
    { class: 'site-footer no-print' },
    h('span', {}, t('credits')),
    h('a', { href: '/docs/' }, t('reference')),
  ),
  notices(),
  dialogs(),
];

/** No notice tells of a rename on another device. */
function followOwnName() {
  const read = async () => me() && !isBanned && readAccount();
  onConnection((isConnected) => isConnected && read().catch(() => {}));
  rereadNames(read, new AbortController().signal);
}

export function mountShell() {
  root.lang = locale;
  root.dataset.theme = browserStore.getItem(THEME_KEY) ?? '';
  onIdentity(redraw);
  followOwnName();
  onBan(() => {
    isBanned = true;
    reload();
  });
  onLeaving(() => (isBanned = false));
  // The page may show what only that player should see, such as slips.
  onLeaving(reload);
  subscribe({ feed: 'me' }, (notice) => {
    offerMatches(notice);
    noteInvitations(notice);
    noteTurns(notice);
  });
  mount(document.body, shell);
}
