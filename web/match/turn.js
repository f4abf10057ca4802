// This browser's part in a match: which seat it moves for, what it may play, and the move on its
// way.

import { Problem, api, newKey } from '../core/api.js';
import { me } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { askLegalMoves, command } from '../core/socket.js';
import { tabStorage } from '../core/tab-storage.js';
import { report } from '../ui/notices.js';
import { explain } from '../ui/problems.js';
import { t } from './strings.js';

/** @import { Advice, Match, MatchEvent } from '../core/types.js' */
/**
 * A move as it is sent, with the position that it was chosen in.
 * @typedef {object} Attempt
 * @property {{ move: object, seat: number, expected_version?: number, [name: string]: unknown }} message
 * @property {string} position
 */

/**
 * A position as text that can be compared. Its keys are sorted, since a patch can reorder them.
 * The entities are left out, since the page has its own names for some.
 * @param {Match} match
 */
const positionOf = ({ state, to_move }) =>
  JSON.stringify([{ ...state, entities: null }, to_move], (_, value) =>
    value?.constructor === Object
      ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
      : value,
  );

/** @param {Match} match */
export function ownSeats({ seats }) {
  const id = me()?.id;
  return seats.flatMap((player, seat) => (id && player?.id === id ? [seat] : []));
}

export class Turn {
  /** @type {number | undefined} */
  seat;
  /** @type {any[]} */
  legal = [];
  /** @type {Advice} */
  advice = {};
  /**
   * `version` is the one that the move made, once the server has said.
   * @type {{ move: object, seat: number, version?: number } | undefined}
   */
  pending;
  refusal = '';
  #timeline;
  #signal;

  /**
   * @param {import('./timeline.js').Timeline} timeline
   * @param {AbortSignal} signal aborts when the page is left
   */
  constructor(timeline, signal) {
    this.#timeline = timeline;
    this.#signal = signal;
  }

  get match() {
    return this.#timeline.live;
  }

  /** This player's seats that may move: more than one only at a shared screen. */
  get choices() {
    return ownSeats(this.match).filter((seat) => this.match.to_move.includes(seat));
  }

  /** In a free phase, other players' moves must not cancel this one's. */
  get #isFree() {
    return this.match.rules.order === 'free';
  }

  /** Catches up with the timeline. @param {MatchEvent} [event] what changed, if that is known */
  advance(event) {
    const isOwn = event?.type === 'move' && event.seat === this.seat;
    const isConfirmed = isOwn || this.match.version >= (this.pending?.version ?? Infinity);
    if (isConfirmed) this.pending = undefined;
    const hasMoved = event?.type === 'move' || event?.type === 'taken_back';
    if (isOwn || (!this.#isFree && hasMoved)) this.#forgetMoves();
    if (event) this.refusal = '';
    this.choose(this.choices.find((seat) => seat === this.seat) ?? this.choices[0]);
  }

  /** @param {number | undefined} seat */
  choose(seat) {
    if (seat !== this.seat) this.#forgetMoves();
    this.seat = seat;
    if (seat !== undefined) askLegalMoves(this.match.id, seat);
  }

  /** @param {{ version: number, seat: number, items: any[] } & Advice} answer */
  setLegalMoves({ version, seat, items, firings, unavailable }) {
    if (version !== this.match.version || seat !== this.seat) return;
    this.legal = items;
    this.advice = { firings, unavailable };
    redraw();
  }

  #forgetMoves() {
    this.legal = [];
    this.advice = {};
  }

  /** Resolves with why the move was not made, if it was not. @param {object} move */
  async play(move) {
    const { match } = this;
    // Out of turn, the server is still the one to say why not.
    const seat = this.seat ?? ownSeats(match)[0];
    if (this.pending || seat === undefined || match.status !== 'playing')
      return new Error(t('notNow'));
    const guard = this.#isFree
      ? { expected_phase: match.state.phase }
      : { expected_version: match.version };
    return this.#send({
      message: { type: 'move', id: newKey(), match: match.id, seat, move, ...guard },
      position: positionOf(match),
    });
  }

  /** For a form, which shows a refusal itself. @param {object} move */
  async submit(move) {
    const failure = await this.play(move);
    this.refusal = '';
    if (failure) throw failure;
  }

  /** Sends the move that had no answer when this tab was reloaded. Its id makes it apply once. */
  resume() {
    const attempt = tabStorage(`move.${this.match.id}`).read();
    if (attempt) this.#send(attempt);
  }

  /** @param {Attempt} attempt @returns {Promise<unknown>} the refusal, if any */
  async #send({ message, position }) {
    const kept = tabStorage(`move.${this.match.id}`);
    /** @type {NonNullable<Turn['pending']>} */
    const sent = { move: message.move, seat: message.seat };
    kept.write({ message, position });
    this.pending = sent;
    this.refusal = '';
    redraw();
    let failure;
    try {
      sent.version = (await command(message)).version;
    } catch (error) {
      // A draw offer, or time given back after an outage, makes a new version of the same position.
      if (message.expected_version && error instanceof Problem && error.code === 'stale_version') {
        const now = await api.get(`/matches/${this.match.id}`).catch(() => null);
        if (now && positionOf(now) === position)
          return this.#send({ message: { ...message, expected_version: now.version }, position });
      }
      if (this.#signal.aborted) report(error);
      this.refusal = explain(error);
      failure = error;
    }
    if (kept.read()?.message.id === message.id) kept.write(null);
    // The move stays pending until its version arrives.
    if (Number(sent.version) > this.match.version) return undefined;
    if (this.pending === sent) this.pending = undefined;
    redraw();
    return failure;
  }
}
