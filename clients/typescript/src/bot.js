import { converse } from './conversation.js';
import { itemsOf } from './http.js';
import { Problem, isProblem } from './problem.js';
import { retrying } from './retry.js';
import { isOver } from './watch.js';

/** @import { Invitation, LegalMoves, Match, Move, NewSeek } from '../types/api.js' */
/** @import { Edgewise, RequestOptions } from './client.js' */

/**
 * Picks one of the legal moves. `match.state` is the position.
 * @typedef {(match: Match, moves: Move[], seat: number) => Move | Promise<Move>} Choose
 */
/**
 * @typedef {object} BotOptions
 * @property {(match: Match) => boolean | Promise<boolean>} [accept] which challenges; all by default
 * @property {(invitation: Invitation) => boolean | Promise<boolean>} [enter] which tournaments that it
 *   is invited to; all by default
 * @property {NewSeek} [seek] asks for quick pairing whenever the bot has no match
 * @property {(match: Match) => unknown} [onEnd] called once for each match that ends
 * @property {number} [games] stops once so many have been played to a result
 * @property {AbortSignal} [signal]
 */

/**
 * What must still hold when a move arrives. In free order everyone thinks at once, and a bot that
 * started again after each rival's move would run out of time.
 * @param {Match} match
 */
const guardOf = (match) =>
  match.game === 'graphomic' && match.rules.order === 'free'
    ? { expected_phase: match.state.phase }
    : { expected_version: match.version };

export class Bot {
  #client;
  #choose;
  #options;
  #stopping = new AbortController();
  /** Each has a signal of its own, since Node warns of one with many listeners. @type {Set<AbortController>} */
  #requests = new Set();
  #conversation;
  #player = '';
  #results = 0;
  /** The newest match at the last connection. Ids rise with time. @type {string | undefined} */
  #newest;
  /** @type {Set<string>} */
  #unfinished = new Set();
  /** @type {Set<string>} */
  #ended = new Set();
  /** The matches that it is acting in, and whether news of each has come meanwhile. @type {Map<string, boolean>} */
  #busy = new Map();

  /** @param {Edgewise} client @param {Choose} choose @param {BotOptions} options */
  constructor(client, choose, options) {
    this.#client = client;
    this.#choose = choose;
    this.#options = options;
    const { signal } = this.#stopping;
    this.#conversation = converse(client, signal);
    signal.onabort = () => this.#requests.forEach((request) => request.abort(signal.reason));
  }

  async run() {
    const { signal } = this.#options;
    const stop = () => this.#stopping.abort(signal?.reason);
    signal?.throwIfAborted();
    signal?.addEventListener('abort', stop);
    try {
      this.#player = (await this.#get('/players/me')).id;
      while (!this.#hasPlayedEnough)
        await this.#hear((await this.#conversation.messages.next()).value);
    } finally {
      signal?.removeEventListener('abort', stop);
      stop();
    }
  }

  get #hasPlayedEnough() {
    return this.#results >= (this.#options.games ?? Infinity);
  }

  /**
   * Gives `task` the options of a request that is tried until the bot stops.
   * @template T @param {(options: RequestOptions) => Promise<T>} task
   */
  async #patiently(task) {
    this.#stopping.signal.throwIfAborted();
    const request = new AbortController();
    this.#requests.add(request);
    try {
      return await task({ retryMs: Infinity, signal: request.signal });
    } finally {
      this.#requests.delete(request);
    }
  }

  /** @param {string} path @param {import('./http.js').Query} [query] */
  #get(path, query) {
    return this.#patiently((options) => this.#client.get(path, query, options));
  }

  /** @param {string} path @param {object} [body] */
  #post(path, body) {
    return this.#patiently((options) => this.#client.post(path, body, options));
  }

  /** @param {import('./conversation.js').Heard} message */
  async #hear(message) {
    switch (message.type) {
      case 'connected':
        return this.#conversation.send({ type: 'subscribe', feed: 'me' });
      case 'subscribed':
        await this.#catchUp();
        return this.#seek();
      case 'invited':
        return this.#answerInvitation(message.invitation);
      case 'match_ended':
        if (this.#ended.has(message.match.id)) return;
        await this.#note(message.match);
        return this.#seek();
      case 'match_started':
        return this.#note(message.match);
      case 'challenged':
      case 'your_turn':
        await this.#note(message.match);
        // Each match goes at its own pace, and a failure in any stops the bot.
        this.#attend(message.match).catch((error) => this.#stopping.abort(error));
    }
  }

  /** The feed repeats what is waiting, but not what ended while the bot was away. */
  async #catchUp() {
    const isFirst = this.#newest === undefined;
    const known = [...this.#unfinished];
    /** @type {Match[]} */
    const recent = [];
    const query = { player: this.#player, limit: 10 };
    const newestFirst = itemsOf((after) => this.#get('/matches', { ...query, after }));
    for await (const match of newestFirst) {
      if (match.id <= (this.#newest ?? '')) break;
      recent.push(match);
      if (isFirst) break;
    }
    this.#newest = recent.at(0)?.id ?? this.#newest ?? '';
    for (const id of known) {
      const match = await this.#get(`/matches/${id}`).catch((error) =>
        this.#forgetIfGone(id, error),
      );
      if (match) await this.#note(match);
    }
    for (const match of recent.reverse()) if (!isFirst || !isOver(match)) await this.#note(match);
  }

  /** A match goes when its tournament is deleted. @param {string} id @param {unknown} error */
  #forgetIfGone(id, error) {
    if (!isProblem(error, 'unknown_match')) throw error;
    this.#unfinished.delete(id);
  }

  /** @param {Match} match */
  async #note(match) {
    if (this.#ended.has(match.id) || this.#hasPlayedEnough) return;
    if (match.status === 'playing') this.#unfinished.add(match.id);
    if (!isOver(match)) return;
    this.#unfinished.delete(match.id);
    this.#ended.add(match.id);
    if (!this.#seatsIn(match).length) return;
    if (match.status === 'finished') this.#results += 1;
    await this.#options.onEnd?.(match);
  }

  #seek() {
    const { seek } = this.#options;
    if (seek && !this.#unfinished.size && !this.#hasPlayedEnough)
      this.#conversation.send({ ...seek, type: 'seek' });
  }

  /** @param {Match} match */
  #seatsIn({ seats }) {
    return seats.flatMap((player, seat) => (player?.id === this.#player ? seat : []));
  }

  /** Acts in a match until nothing there waits for the bot. @param {Match} match */
  async #attend(match) {
    const { id } = match;
    if (this.#busy.has(id)) return void this.#busy.set(id, true);
    try {
      for (;;) {
        this.#busy.set(id, false);
        await (match.status === 'open' ? this.#answerChallenge(match) : this.#takeTurns(match));
        if (!this.#busy.get(id)) return;
        match = await this.#get(`/matches/${id}`);
      }
    } catch (error) {
      this.#forgetIfGone(id, error);
    } finally {
      this.#busy.delete(id);
    }
  }

  /** @param {Match} match */
  async #answerChallenge(match) {
    if (this.#seatsIn(match).length) return;
    const { accept = () => true } = this.#options;
    const hasJoined = await this.#answer(`/matches/${match.id}`, await accept(match));
    if (hasJoined && !this.#ended.has(match.id)) this.#unfinished.add(match.id);
  }

  /** @param {Invitation} invitation */
  async #answerInvitation(invitation) {
    const { enter = () => true } = this.#options;
    await this.#answer(`/tournaments/${invitation.tournament}`, await enter(invitation));
  }

  /** Says whether the bot has joined. @param {string} path @param {boolean} isWanted */
  async #answer(path, isWanted) {
    const answer = () => this.#post(`${path}/${isWanted ? 'join' : 'decline'}`);
    try {
      // A tournament's answer takes no key, but giving it twice does no harm.
      await this.#patiently((options) => retrying(answer, options));
      return isWanted;
    } catch (error) {
      // The offer may have been taken back, which is no reason to leave the other matches.
      if (!(error instanceof Problem)) throw error;
      this.#client.onWarning(error);
      return false;
    }
  }

  /** @param {Match} match */
  async #takeTurns(match) {
    const path = `/matches/${match.id}`;
    // A draw offer or time given back changes only the version, so the choice stands.
    /** @type {{ position: string, move: Move } | undefined} */
    let chosen;
    for (;;) {
      const seat = this.#seatsIn(match).find((each) => match.to_move.includes(each));
      if (seat === undefined) return;
      const { version } = match;
      const guard = guardOf(match);
      try {
        /** @type {LegalMoves} */
        const legal = await this.#get(`${path}/legal-moves`, { seat });
        if (legal.version === version) {
          const position = JSON.stringify([seat, match.rules, match.state]);
          if (chosen?.position !== position)
            chosen = { position, move: await this.#think(match, legal.items, seat) };
          match = await this.#post(`${path}/moves`, { seat, move: chosen.move, ...guard });
          chosen = undefined;
          continue;
        }
      } catch (error) {
        if (isProblem(error, 'illegal_move') && 'expected_phase' in guard) {
          // Another player's move may have spoilt a choice that was legal.
          match = await this.#get(path);
          if (match.version !== version) continue;
        }
        if (!isProblem(error, 'stale_version', 'not_your_turn', 'already_resigned', 'match_over'))
          throw error;
      }
      match = await this.#get(path);
    }
  }

  /** @param {Match} match @param {Move[]} moves @param {number} seat */
  async #think(match, moves, seat) {
    try {
      return await this.#choose(match, moves, seat);
    } catch (error) {
      // A refusal of a request in `choose` must not pass for one that the bot recovers from.
      this.#stopping.abort(error);
      throw error;
    }
  }
}
