// A player's progress is the server's. A visitor's stays in this browser until she asks to keep it.

import { api, nullIfNotFound } from '../core/api.js';
import { me } from '../core/identity.js';
import { browserStore } from '../core/storage.js';
import { giveUp, sendMoves } from './play.js';

/** @import { Puzzle, PuzzleProgress } from '../core/api-types.js' */

/**
 * @typedef {object} VisitorTry
 * @property {string} id
 * @property {number} level
 * @property {string[]} [miss] Her moves if the first ending was a miss: none if she asked for the answer.
 * @property {string[]} [win] Her moves when she solved it.
 */

const STORAGE_KEY = 'edgewise.puzzles';
/** As on the server, which a visitor cannot ask. */
export const LEVELS = 6;
const STARS_IN_A_LEVEL = 4;

/** Oldest first. @returns {VisitorTry[]} */
export const visitorTries = () => JSON.parse(browserStore.getItem(STORAGE_KEY) ?? '[]');

export const forgetVisitorTries = () => browserStore.removeItem(STORAGE_KEY);

/** @param {Puzzle} puzzle @param {string[]} moves @param {boolean} isSolved */
export function noteVisitorTry({ id, level }, moves, isSolved) {
  const tries = visitorTries();
  const earlier = tries.find((tried) => tried.id === id);
  if (!earlier) tries.push({ id, level, [isSolved ? 'win' : 'miss']: moves });
  else if (isSolved) earlier.win = moves;
  browserStore.setItem(STORAGE_KEY, JSON.stringify(tries));
}

/** @param {number} stars in all */
const levelWith = (stars) => Math.min(Math.floor(stars / STARS_IN_A_LEVEL) + 1, LEVELS);

/** By the server's rule. @returns {PuzzleProgress} */
export function visitorProgress() {
  const tries = visitorTries();
  let stars = 0;
  for (const { level, miss } of tries) {
    if (!miss && level >= levelWith(stars)) stars = Math.min(stars + 1, LEVELS * STARS_IN_A_LEVEL);
    if (miss && level <= levelWith(stars)) stars = Math.max(stars - 1, 0);
  }
  return {
    level: levelWith(stars),
    levels: LEVELS,
    stars: stars - (levelWith(stars) - 1) * STARS_IN_A_LEVEL,
    stars_in_a_level: STARS_IN_A_LEVEL,
    tried: tries.length,
    solved: tries.filter(({ win }) => win).length,
  };
}

/** @returns {Promise<PuzzleProgress>} */
export const readProgress = async () => (me() ? api.get('/players/me/puzzles') : visitorProgress());

/** Plays the visitor's tries again as the player. Each counts once, so a failure can be retried. */
export async function adoptVisitorTries() {
  for (const { id, miss, win } of visitorTries()) {
    if (miss) await (miss.length ? sendMoves(id, miss) : giveUp(id)).catch(nullIfNotFound);
    if (win) await sendMoves(id, win).catch(nullIfNotFound);
  }
  forgetVisitorTries();
}
