// The server lists the same addresses, in `crates/server/src/http/pages.rs`.

import championships from './championships/routes.js';
import { onIdentity } from './core/identity.js';
import { startRouter } from './core/router.js';
import people from './people/routes.js';
import puzzles from './puzzles/routes.js';
import tournaments from './tournaments/routes.js';
import { unsentResults } from './tournaments/unsent.js';
import { mountShell } from './ui/shell.js';

mountShell();
startRouter([
  ['/', () => import('./home/page.js')],
  ['/new', () => import('./home/new-match.js')],
  ['/join', () => import('./home/join.js')],
  ['/rules', () => import('./rules/page.js')],
  ['/matches/:id', () => import('./match/page.js')],
  ['/account', () => import('./account/page.js')],
  ['/sign-in', () => import('./account/sign-in.js')],
  ...tournaments,
  ...championships,
  ...people,
  ...puzzles,
]);

// The outbox starts sending when it is loaded.
const sendUnsent = () => unsentResults().length > 0 && import('./tournaments/outbox.js');
sendUnsent();
onIdentity(sendUnsent);
