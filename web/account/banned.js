// What a banned player sees in place of every page.

import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { deadEnd } from '../ui/dead-ends.js';
import { button } from '../ui/widgets.js';
import { leave } from './sign-out.js';
import { t } from './strings.js';

export function bannedPage() {
  const player = me();
  if (!player) return null;
  const signOut = button(t('signOut'), () => leave(player));
  const { view } = deadEnd(t('banned'), t('bannedDetail', { name: player.name }), signOut);
  return h('main', { key: 'banned', tabindex: -1 }, view());
}
