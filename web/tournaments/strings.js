import { strings } from '../core/i18n.js';
import { entrants } from './strings/entrants.js';
import { events } from './strings/events.js';
import { history } from './strings/history.js';
import { privacy } from './strings/privacy.js';
import { reports } from './strings/reports.js';
import { rounds } from './strings/rounds.js';
import { unsaved } from './strings/unsaved.js';

export const t = strings({
  ...events,
  ...privacy,
  ...entrants,
  ...rounds,
  ...unsaved,
  ...reports,
  ...history,
});
