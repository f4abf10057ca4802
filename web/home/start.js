// The ways into a match.

import { Problem, api } from '../core/api.js';
import { navigate } from '../core/router.js';
import { toast } from '../ui/notices.js';
import { explain } from '../ui/problems.js';
import { seekOpponent } from './seek.js';
import { t } from './strings.js';

/** @typedef {'bot' | 'friend' | 'lobby' | 'pairing' | 'screen' | 'challenge'} Mode */

/**
 * @param {Mode} mode
 * @param {{ game: string, preset?: string, rules?: object, clock?: object }} setup
 * @param {{ players: number, level: string, seat?: number | string, rated?: boolean,
 *   invite?: string, isPrivate?: boolean, isPupil?: boolean }} options
 */
export async function start(mode, setup, options) {
  const { players, level, seat, rated, invite, isPrivate, isPupil } = options;
  if (mode === 'pairing') {
    if (!setup.preset) throw new Error(t('presetsOnly'));
    return seekOpponent({ ...setup, rated }, isPupil);
  }
  const seating = {
    bot: { seat, bots: Array(players - 1).fill(level) },
    friend: { seat, rated, visibility: 'unlisted' },
    lobby: { seat, rated },
    screen: { seat: 'all', visibility: 'unlisted' },
    challenge: { seat, rated, invite: [invite] },
  }[mode];
  const privacy = (isPrivate || isPupil) && mode !== 'lobby' && { visibility: 'private' };
  const match = await api.post('/matches', { ...setup, ...seating, ...privacy });
  for (const warning of match.warnings ?? [])
    toast(explain(new Problem(warning)), { isLasting: true });
  return navigate(`/matches/${match.id}`);
}
