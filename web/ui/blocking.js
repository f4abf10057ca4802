// Blocking a player, from wherever they are met.

import { api, everyItem } from '../core/api.js';
import { confirm } from './dialogs.js';
import { playerName } from './names.js';
import { toast } from './notices.js';
import { t } from './strings.js';

/** @import { Player } from '../core/types.js' */

const BLOCKS = '/players/me/blocks';

/** @returns {Promise<Player[]>} */
export const readBlocks = () => everyItem(BLOCKS);

/** Asks first, and says whether it was done. @param {Player} player */
export async function block(player) {
  const name = playerName(player);
  if (!(await confirm(t('blockQuestion', { name }), t('block'), t('blockDetail')))) return false;
  await api.put(`${BLOCKS}/${player.id}`);
  toast(t('blocked', { name }));
  return true;
}

/** @param {Player} player */
export const unblock = ({ id }) => api.delete(`${BLOCKS}/${id}`);
