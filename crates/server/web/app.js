// The server lists the same addresses, in `src/http/pages.rs`.

import { startRouter } from './core/router.js';
import { tabStorage } from './core/tab-storage.js';
import people from './people/routes.js';
import tournaments from './tournaments/routes.js';
import { mountShell } from './ui/shell.js';

startRouter(mountShell(), [
  ['/', () => import('./home/page.js')],
  ['/new', () => import('./home/new-match.js')],
  ['/rules', () => import('./rules/page.js')],
  ['/matches/:id', () => import('./match/page.js')],
  ['/account', () => import('./account/page.js')],
  ['/sign-in', () => import('./account/sign-in.js')],
  ...tournaments,
  ...people,
]);

const unsentResults = tabStorage('results').read();
if (unsentResults?.length) import('./tournaments/outbox.js').then(({ resume }) => resume(unsentResults));
