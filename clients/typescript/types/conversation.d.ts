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
export function converse(client: Edgewise, signal?: AbortSignal): {
    send(message: ClientMessage): void;
    messages: AsyncGenerator<Heard, never>;
};
export type Heard = ServerMessage | {
    type: "connected";
};
import type { Edgewise } from './client.js';
import type { ClientMessage } from '../types/api.js';
import type { ServerMessage } from '../types/api.js';
