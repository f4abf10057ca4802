// The files that a match is saved as.

import { request } from '../core/api.js';
import { saveFile } from '../core/files.js';
import { gameName, playerName } from '../ui/names.js';
import { button } from '../ui/widgets.js';
import { t } from './strings.js';

/** @import { Match } from '../core/types.js' */

/** With these, a name stays under the 255 bytes that file systems allow. */
const [MOST_NAMED, MOST_LETTERS] = [3, 18];

/** @param {string} text */
const plain = (text) =>
  [...(text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('_')].slice(0, MOST_LETTERS).join('');

/** Such as `Slimetrail-Ana-Rui-2026-03-02`, by the visitor's own calendar. @param {Match} match */
export function fileStem({ game, seats, created_at }) {
  const names = new Set(seats.filter(Boolean).map(playerName));
  const date = new Date(created_at);
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  const named = [...names].slice(0, MOST_NAMED).map(plain);
  return [gameName(game), ...named, ...day].filter(Boolean).join('-');
}

/** @param {Match} match */
export function recordButton(match) {
  async function save() {
    const response = await request('GET', `/matches/${match.id}/record`);
    saveFile(await response.blob(), `${fileStem(match)}.json`);
  }
  return button(t('record'), save, { class: 'small' });
}
