import { Problem } from './problem.js';
import { Socket } from './socket.js';

/** @import { ClientMessage, ServerMessage } from '../types/api.js' */
/** @import { Edgewise } from './client.js' */

/** @typedef {ServerMessage | { type: 'connected' }} Heard */

/**
 * A socket's messages as an iterator, with `connected` at the start of each connection. A refusal
 * is thrown. Leaving the loop closes the socket.
 * @param {Edgewise} client
 * @param {AbortSignal} [signal]
 * @returns {{ send(message: ClientMessage): void, messages: AsyncGenerator<Heard, never> }}
 */
export function converse(client, signal) {
  /** @type {(Heard | Problem)[]} */
  const unread = [];
  let wake = () => {};
  /** @param {Heard | Problem} item */
  function arrive(item) {
    unread.push(item);
    wake();
  }
  const socket = new Socket({
    url: client.url,
    token: () => client.token,
    onReady: () => arrive({ type: 'connected' }),
    onMessage: (message) => arrive(message.type === 'error' ? new Problem(message) : message),
    onLost: (problem, failures) => failures || client.onWarning(problem),
    onRefused: arrive,
  });
  function stop() {
    socket.close();
    wake();
  }

  /** @returns {AsyncGenerator<Heard, never>} */
  async function* messages() {
    signal?.addEventListener('abort', stop);
    try {
      socket.connect();
      for (;;) {
        signal?.throwIfAborted();
        const item = unread.shift();
        if (item instanceof Problem) throw item;
        if (item) yield item;
        else await new Promise((resolve) => (wake = () => resolve(null)));
      }
    } finally {
      signal?.removeEventListener('abort', stop);
      socket.close();
    }
  }
  return { send: (message) => socket.send(message), messages: messages() };
}
