// Giving an online table a new match.

import { api, newKey } from '../../core/api.js';
import { confirm } from '../../ui/dialogs.js';
import { report } from '../../ui/notices.js';
import { t } from '../strings.js';
import { labelOf, setPrompt } from './desk.js';

/** @import { Desk, Row } from './desk.js' */

/** @param {Desk} desk @param {Row} row as the organiser saw it */
export async function playAgain(desk, row) {
  const { path, table, result } = row;
  const label = labelOf(desk, row);
  const detail = t(result ? 'playAgainClears' : 'playAgainCallsOff');
  if (!(await confirm(t('playAgainQuestion', { table: label }), t('playAgain'), detail))) return;
  const expected = { entrants: table.entrants, result };
  await api
    .post(`${path}/replay`, { expected }, { 'Idempotency-Key': newKey() })
    .then(() => setPrompt(desk, t('playsAgain', { table: label })), report);
  await desk.live.refresh();
}
