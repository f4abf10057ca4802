import { strings } from '../core/i18n.js';
import { certificates } from './strings/certificates.js';
import { championships } from './strings/championships.js';
import { entrants } from './strings/entrants.js';
import { events } from './strings/events.js';
import { formats } from './strings/formats.js';
import { history } from './strings/history.js';
import { invitations } from './strings/invitations.js';
import { privacy } from './strings/privacy.js';
import { reports } from './strings/reports.js';
import { rounds } from './strings/rounds.js';
import { undo } from './strings/undo.js';
import { unsaved } from './strings/unsaved.js';

export const t = strings({
  ...events,
  ...privacy,
  ...entrants,
  ...invitations,
  ...rounds,
  ...undo,
  ...unsaved,
  ...reports,
  ...history,
  ...formats,
  ...certificates,
  ...championships,
});
