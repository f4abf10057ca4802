// A WebSocket that reconnects by itself, signs in again, and resends each unanswered command under
// its first id, so that the server applies it once.

import { API } from './http.js';
import { Problem, unreachable } from './problem.js';
import { newKey, pauseMs } from './retry.js';

/** @import { ClientMessage, ServerMessage } from '../types/api.js' */

const PING_MS = 5000;
const TOKEN_REVOKED = 4401;
const OUTAGES = ['unavailable', 'shutting_down'];

/**
 * @typedef {object} SocketOptions
 * @property {string} url the server's, such as `http://127.0.0.1:8080`
 * @property {() => string | undefined} token asked at each connection
 * @property {() => void} onReady connected and signed in. Subscriptions are made here
 * @property {(message: ServerMessage) => void} onMessage all but the answers to commands
 * @property {(problem: Problem, failures: number) => void} onLost another attempt will follow
 * @property {(problem: Problem) => void} onRefused the token was, so no attempt will follow
 */

export class Socket {
  /** The class to connect with. Node 20 has none of its own. @type {any} */
  static WebSocket = globalThis.WebSocket;

  isReady = false;
  /** The token of the latest connection. @type {string | undefined} */
  token;

  #options;
  /** @type {WebSocket | undefined} */
  #link;
  /** The heartbeat, or the pause before the next attempt. @type {any} */
  #timer;
  /** @type {Map<string, { message: ClientMessage, resolve(ack: any): void, reject(why: Problem): void }>} */
  #unanswered = new Map();
  #failures = 0;
  #pingedAt = 0;
  #unansweredPings = 0;
  #clockOffset = 0;

  /** @param {SocketOptions} options */
  constructor(options) {
    this.#options = options;
  }

  /** The time that clocks are judged by, in milliseconds. */
  serverNow() {
    return Date.now() + this.#clockOffset;
  }

  /** Starts a new connection at once, in place of any other. */
  connect() {
    this.close();
    const token = (this.token = this.#options.token());
    this.#unansweredPings = 0;
    /** @type {WebSocket} */
    const link = new Socket.WebSocket(`${this.#options.url.replace(/^http/, 'ws')}${API}/ws`);
    this.#link = link;
    link.onopen = () => (token ? this.#write({ type: 'auth', id: 'auth', token }) : this.#resume());
    link.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    // A close follows each error.
    link.onerror = () => {};
    // The answer to the next `auth` tells a token that is gone from a player who is banned.
    link.onclose = ({ code }) => (code === TOKEN_REVOKED ? this.connect() : this.retry());
    // A dead network closes nothing, so silence has to count as a lost connection.
    this.#timer = setInterval(
      () => (this.#unansweredPings > 2 ? this.retry() : this.#ping()),
      PING_MS,
    );
  }

  /** Gives the connection up, and starts another after a pause. @param {Problem} [problem] */
  retry(problem = unreachable()) {
    this.close();
    this.#timer = setTimeout(() => this.connect(), pauseMs(this.#failures, problem));
    this.#options.onLost(problem, this.#failures++);
  }

  /** Unanswered commands wait for the next `connect`. */
  close() {
    clearTimeout(this.#timer);
    if (this.#link) Object.assign(this.#link, { onopen: null, onmessage: null, onclose: null });
    this.#link?.close();
    this.#link = undefined;
    this.isReady = false;
  }

  /** Dropped unless the socket is ready. @param {ClientMessage} message */
  send(message) {
    if (this.isReady) this.#write(message);
  }

  /**
   * Resolves with the `ack`, however many reconnections that takes.
   * @param {ClientMessage} fields with an `id`, to repeat a command
   * @returns {Promise<Extract<ServerMessage, { type: 'ack' }>>}
   */
  command(fields) {
    return new Promise((resolve, reject) => {
      const message = { ...fields, id: fields.id ?? newKey() };
      this.#unanswered.set(message.id, { message, resolve, reject });
      this.send(message);
    });
  }

  /** Fails every unanswered command, so that it is not sent again. @param {Problem} problem */
  abandonCommands(problem) {
    for (const { reject } of this.#unanswered.values()) reject(problem);
    this.#unanswered.clear();
  }

  /** @param {ClientMessage} message */
  #write(message) {
    const link = this.#link;
    if (link && link.readyState === link.OPEN) link.send(JSON.stringify(message));
  }

  #ping() {
    this.#pingedAt = Date.now();
    this.#unansweredPings += 1;
    this.send({ type: 'ping' });
  }

  #resume() {
    this.isReady = true;
    this.#failures = 0;
    this.#unansweredPings = 0;
    this.#ping();
    // Subscriptions come first, so that they hear what the commands do.
    const waiting = [...this.#unanswered.values()];
    this.#options.onReady();
    for (const { message } of waiting) this.send(message);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === 'pong') this.#notePong(message.time);
    else if (message.type === 'authenticated') this.#resume();
    else if (message.type === 'error') this.#noteRefusal(message);
    else if (message.type === 'ack' && message.id && this.#unanswered.has(message.id)) {
      this.#unanswered.get(message.id)?.resolve(message);
      this.#unanswered.delete(message.id);
    } else this.#options.onMessage(message);
  }

  /** @param {string} time */
  #notePong(time) {
    if (this.#unansweredPings === 1)
      this.#clockOffset = Date.parse(time) - (this.#pingedAt + Date.now()) / 2;
    this.#unansweredPings = 0;
  }

  /** @param {Extract<ServerMessage, { type: 'error' }>} message */
  #noteRefusal(message) {
    const problem = new Problem(message);
    const id = message.id ?? '';
    const waiting = this.#unanswered.get(id);
    if (id === 'auth') {
      if (problem.code !== 'invalid_token' && problem.code !== 'banned') return this.retry(problem);
      this.close();
      this.#options.onRefused(problem);
    } else if (OUTAGES.includes(problem.code) || (problem.isPassing && !waiting)) {
      this.retry(problem);
    } else if (waiting) {
      this.#unanswered.delete(id);
      waiting.reject(problem);
    } else this.#options.onMessage(message);
  }
}
