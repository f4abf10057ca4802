// The server's judgement of a finished match, fetched for one position at a time.

import { api } from '../core/api.js';
import { redraw } from '../core/redraw.js';
import { explain } from '../ui/problems.js';

/** @import { Analysis as Judgement, Review, SlimetrailAnalysis, SlimetrailReviewedMove } from '../core/api-types.js' */

/** @param {object | null | undefined} a @param {object | null | undefined} b */
const isSameMove = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * A review searches for longer, so it may have proved what a position's own analysis left open.
 * @param {SlimetrailAnalysis} found @param {SlimetrailReviewedMove} reviewed
 * @returns {SlimetrailAnalysis}
 */
function withReview(found, { move: played, before, after, better }) {
  const winner = after === 'win' ? played : better;
  /** @param {object} move */
  function proved(move) {
    if (isSameMove(move, played)) return after;
    if (isSameMove(move, winner)) return 'win';
    return before === 'loss' ? before : 'unknown';
  }
  const moves = found.moves.map((it) =>
    it.outcome === 'unknown' ? { ...it, outcome: proved(it.move) } : it,
  );
  const isNews = found.outcome === 'unknown' && (before !== 'win' || winner);
  return isNews ? { outcome: before, best: winner, moves } : { ...found, moves };
}

export class Analysis {
  isOn = false;
  failure = '';
  /** @type {Review | undefined} */
  review;
  reviewFailure = '';
  /** @type {Promise<void> | undefined} */
  #reviewing;
  /** @type {Map<number, Judgement>} */
  #byVersion = new Map();
  #isFetching = false;
  #timeline;

  /** @param {import('./timeline.js').Timeline} timeline */
  constructor(timeline) {
    this.#timeline = timeline;
  }

  /** Of the position on show, once it has arrived. */
  get current() {
    if (!this.isOn) return undefined;
    const { shown, actions } = this.#timeline;
    const found = this.#byVersion.get(shown.version);
    const reviewed = this.review?.items[actions.findIndex((it) => it.version > shown.version)];
    return found && reviewed
      ? withReview(/** @type {SlimetrailAnalysis} */ (found), reviewed)
      : found;
  }

  get hasReview() {
    const { live, actions } = this.#timeline;
    return (
      live.game === 'slimetrail' && live.status === 'finished' && actions.some((it) => it.move)
    );
  }

  get isReviewing() {
    return this.isOn && this.hasReview;
  }

  /** Resolves once any review has come, or has failed. */
  async toggle() {
    this.isOn = !this.isOn;
    this.failure = '';
    this.fetchCurrent();
    if (this.isReviewing) await this.loadReview();
  }

  /** Asks once, or again after a failure. */
  loadReview() {
    return (this.#reviewing ??= this.#fetchReview());
  }

  async #fetchReview() {
    this.reviewFailure = '';
    try {
      const review = await this.#get('review');
      await this.#findBetterMoves(review);
      this.review = review;
    } catch (error) {
      this.reviewFailure = explain(error);
      this.#reviewing = undefined;
    }
    redraw();
  }

  /**
   * A review that ran out of time may know that a win was lost, but not which move kept it.
   * @param {Review} review
   */
  async #findBetterMoves({ items, summaries }) {
    for (const { after_move } of summaries) {
      const slip = items[after_move ?? -1];
      if (!slip?.threw_away_win || slip.better) continue;
      const version = this.#timeline.actions[Number(after_move)].version - 1;
      /** @type {SlimetrailAnalysis | undefined} */
      const found = await this.#get(`analysis?version=${version}`).catch(() => undefined);
      if (found) this.#byVersion.set(version, found);
      slip.better = found?.moves.find(({ outcome }) => outcome === 'win')?.move;
    }
  }

  /** One request at a time, so that dragging the slider skips the positions in between. */
  async fetchCurrent() {
    const { version, status } = this.#timeline.shown;
    const isWanted = this.isOn && status === 'playing' && !this.current && !this.failure;
    if (!isWanted || this.#isFetching) return;
    this.#isFetching = true;
    try {
      this.#byVersion.set(version, await this.#get(`analysis?version=${version}`));
    } catch (error) {
      this.failure = explain(error);
    }
    this.#isFetching = false;
    redraw();
    this.fetchCurrent();
  }

  /** @param {string} path */
  #get(path) {
    return api.get(`/matches/${this.#timeline.live.id}/${path}`);
  }
}
