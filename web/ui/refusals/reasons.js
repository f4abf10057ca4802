// A message for each of the server's reasons. A new one goes in the table of its subject.

import { championships } from './championships.js';
import { lobbies } from './lobbies.js';
import { matches } from './matches.js';
import { moves } from './moves.js';
import { players } from './players.js';
import { records } from './records.js';
import { requests } from './requests.js';
import { rosters } from './rosters.js';
import { rounds } from './rounds.js';
import { rules } from './rules.js';
import { tournaments } from './tournaments.js';

/** @type {import('./message.js').Messages} */
export const BY_REASON = {
  ...requests,
  ...players,
  ...rules,
  ...lobbies,
  ...matches,
  ...moves,
  ...records,
  ...tournaments,
  ...championships,
  ...rosters,
  ...rounds,
};
