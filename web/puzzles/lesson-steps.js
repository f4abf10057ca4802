// The lesson's steps. In each, the pupil is Blue and makes one move.

import { legalMoves } from './position.js';

/** @import { Position } from './position.js' */

/**
 * What comes of a move: Red's reply if it makes one, and the end of the key of what is said.
 * @typedef {{ isRight: boolean, says: string, reply?: string }} Result
 * @typedef {{ name: string, position: Position, judge(to: string, replies: string[]): Result }} Step
 */

const [BLUE_GOAL, RED_GOAL] = ['a1', 'e5'];
const RIGHT = { isRight: true, says: 'right' };
const WRONG = { isRight: false, says: 'wrong' };

/** @param {string} token @param {string[]} slime @returns {Position} */
const at = (token, ...slime) => ({
  board: { type: 'square', width: 5, height: 5 },
  goals: [[BLUE_GOAL], [RED_GOAL]],
  seat: 0,
  token,
  slime,
});

/** @type {Step[]} */
export const STEPS = [
  { name: 'move', position: at('c3'), judge: () => RIGHT },
  {
    name: 'turns',
    position: at('c3', 'd4', 'd3', 'c4', 'b4', 'b2'),
    judge: (_, replies) => ({ ...RIGHT, reply: replies.at(-1) }),
  },
  {
    name: 'goal',
    position: at('b2', 'd4', 'c3'),
    judge: (to) => (to === BLUE_GOAL ? RIGHT : WRONG),
  },
  {
    name: 'danger',
    position: at('d4', 'd2', 'd3', 'c3', 'c4'),
    judge(to, replies) {
      if (to === RED_GOAL) return { ...WRONG, says: 'entered' };
      return replies.includes(RED_GOAL) ? { ...WRONG, reply: RED_GOAL } : RIGHT;
    },
  },
  {
    name: 'trap',
    position: at('b4', 'c4', 'b5', 'a4', 'b3'),
    judge: (_, [reply]) => (reply ? { ...WRONG, reply } : RIGHT),
  },
];

/** @param {Step} step @param {string} to a legal move */
export const resultOf = (step, to) => step.judge(to, legalMoves(step.position, [to]));
