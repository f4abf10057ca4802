// A wall of matches in play. Each board follows its match; only the choice of matches is polled.

import { liveBoard } from '../boards/card.js';
import { firstItems } from '../core/api.js';
import { h } from '../core/dom.js';
import { redraw } from '../core/redraw.js';
import { every } from '../core/timers.js';
import { empty } from '../ui/widgets.js';
import { t } from './strings.js';

/** @import { Match } from '../core/types.js' */
/** @import { Home } from './page.js' */

const BOARDS_SHOWN = 8;
const REFRESH_MS = 5000;

/** @param {Home} home @param {AbortSignal} signal */
export function pollRunning(home, signal) {
  async function refresh() {
    if (document.hidden && home.running) return;
    // The banner reports a lost connection, and the next round tries again.
    /** @type {Match[] | null} */
    const answer = await firstItems('/matches?status=playing', BOARDS_SHOWN).catch(() => null);
    if (answer) home.running = answer.map(({ id }) => id);
    redraw();
  }
  refresh();
  every(REFRESH_MS, refresh, signal);
}

/** @param {Home} home */
export function runningMatches({ running, quickStart }) {
  // An empty wall asks for a public match, which a pupil cannot start.
  if (quickStart.isPupil && !running?.length) return null;
  const boards = running?.map((id) => liveBoard(id));
  return h(
    'section',
    { class: 'stack' },
    h('h2', {}, t('running')),
    boards && (boards.length ? h('div', { class: 'grid wall' }, boards) : empty(t('noneRunning'))),
  );
}
