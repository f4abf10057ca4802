// One puzzle being played: her moves, the server's verdicts, and what the board shows of them.

import { Problem, api } from '../core/api.js';
import { explain } from '../ui/problems.js';
import { cellsOf, obstacle, positionOf } from './position.js';
import { Playback } from './stage.js';
import { t } from './strings.js';
import { sides, spokenLine, whyItLoses } from './words.js';

/** @import { Puzzle, PuzzleAttempt, PuzzleWithSolution } from '../core/api-types.js' */
/** @import { Message } from './stage.js' */

/** @param {string[]} line */
const ownMovesIn = (line) => line.filter((_, index) => index % 2 === 0);

/** @param {string} id @param {string[]} cells @returns {Promise<PuzzleAttempt>} */
export const sendMoves = (id, cells) =>
  api.post(`/puzzles/${id}/moves`, { moves: cells.map((to) => ({ to })) });

/** @param {string} id @returns {Promise<PuzzleWithSolution>} */
export const giveUp = (id) => api.post(`/puzzles/${id}/give-up`);

/** The server's own words for these speak of analysis. @param {unknown} error */
export const explainRefusal = (error) =>
  (error instanceof Problem && t.maybe(`refusal.${error.reason}`)) || explain(error);

export class Play {
  /** @type {'playing' | 'waiting' | 'solved' | 'failed' | 'answered'} */
  status = 'playing';
  /** The moves of both sides that still keep her win. @type {string[]} */
  #good = [];
  #replayFrom = 0;
  #onEnd;

  /**
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   * @param {(own: string[], attempt?: PuzzleAttempt) => unknown} onEnd has no attempt if she gave up
   */
  constructor(puzzle, signal, onEnd) {
    this.puzzle = puzzle;
    this.position = positionOf(puzzle);
    this.playback = new Playback(signal);
    this.#onEnd = onEnd;
    /** @type {Message} */
    this.message = this.#task();
  }

  get isOnTurn() {
    return this.status === 'playing' && !this.playback.isRunning;
  }

  /** @param {string} to */
  async pick(to) {
    if (!this.isOnTurn) return;
    const text = obstacle(this.position, this.#good, to);
    if (text) return void (this.message = { text });
    const line = [...this.#good, to];
    await this.#ask(line, async () => {
      const attempt = await sendMoves(this.puzzle.id, ownMovesIn(line));
      this.#adopt(attempt, line.length);
      if (attempt.status !== 'playing') this.#onEnd(ownMovesIn(line), attempt);
    });
  }

  /** Goes back to before the wrong move, or to the start once she has seen the answer. */
  retry() {
    if (this.status === 'answered') this.#good = [];
    this.status = 'playing';
    this.message = this.#good.length ? { text: t('findAnother') } : this.#task();
    this.playback.show(this.#good);
  }

  watchAgain() {
    this.playback.show(this.playback.line, this.#replayFrom);
  }

  hint() {
    // A theme's hint is about the first move, and could mislead later.
    const text = this.#good.length ? t('hint.later', sides(this.position)) : this.#ofTheme('hint');
    this.message = { lead: t('hintLead'), text };
  }

  async showAnswer() {
    if (this.status === 'waiting') return;
    await this.#ask(this.#good, async () => {
      const line = cellsOf((await giveUp(this.puzzle.id)).solution);
      this.status = 'answered';
      this.message = {
        lead: t('answerLead', { to: line[0] }),
        text: this.#ofTheme('idea'),
        spoken: spokenLine(line, this.position.seat),
      };
      this.#playOut(line, 0);
      this.#onEnd([]);
    });
  }

  /** @param {string[]} meanwhile what the board shows @param {() => Promise<void>} request */
  async #ask(meanwhile, request) {
    this.status = 'waiting';
    this.playback.show(meanwhile);
    try {
      await request();
    } catch (error) {
      this.status = 'playing';
      this.message = { text: explainRefusal(error), tone: 'bad' };
      this.playback.show(this.#good);
    }
  }

  /** @param {PuzzleAttempt} attempt @param {number} shown how many moves are on the board */
  #adopt({ status, line: moves, refutation }, shown) {
    const line = cellsOf(moves);
    const { position } = this;
    const last = line[line.length - 1];
    this.status = status;
    if (refutation) {
      const rest = cellsOf(refutation.moves);
      this.message = {
        lead: t('wrongLead'),
        text: whyItLoses(position, last, refutation.cause, rest),
        tone: 'bad',
        spoken: spokenLine(rest, 1 - position.seat),
      };
      return this.#playOut([...line, ...rest], shown);
    }
    const values = { ...sides(position), to: last };
    const ending = last === values.goal ? 'wonOnGoal' : 'wonByBlocking';
    this.#good = line;
    this.message =
      status === 'solved'
        ? { lead: t('solvedLead'), text: t(ending, values), tone: 'good' }
        : { lead: t('goodLead'), text: t('replied', values) };
    this.playback.show(line, shown);
  }

  /** @param {string[]} line @param {number} from */
  #playOut(line, from) {
    this.#replayFrom = from;
    this.playback.show(line, from);
  }

  /** @param {'hint' | 'idea'} kind */
  #ofTheme(kind) {
    return t(`${kind}.${this.puzzle.theme}`, sides(this.position));
  }

  #task() {
    const values = { ...sides(this.position), n: this.puzzle.moves_to_win };
    return { lead: t('youAre', values), text: t('task', values) };
  }
}
