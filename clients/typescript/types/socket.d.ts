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
    static WebSocket: any;
    /** @param {SocketOptions} options */
    constructor(options: SocketOptions);
    isReady: boolean;
    /** The token of the latest connection. @type {string | undefined} */
    token: string | undefined;
    /** The time that clocks are judged by, in milliseconds. */
    serverNow(): number;
    /** Starts a new connection at once, in place of any other. */
    connect(): void;
    /** Gives the connection up, and starts another after a pause. @param {Problem} [problem] */
    retry(problem?: Problem): void;
    /** Unanswered commands wait for the next `connect`. */
    close(): void;
    /** Dropped unless the socket is ready. @param {ClientMessage} message */
    send(message: ClientMessage): void;
    /**
     * Resolves with the `ack`, however many reconnections that takes.
     * @param {ClientMessage} fields with an `id`, to repeat a command
     * @returns {Promise<Extract<ServerMessage, { type: 'ack' }>>}
     */
    command(fields: ClientMessage): Promise<Extract<ServerMessage, {
        type: "ack";
    }>>;
    /** Fails every unanswered command, so that it is not sent again. @param {Problem} problem */
    abandonCommands(problem: Problem): void;
    #private;
}
export type SocketOptions = {
    /**
     * the server's, such as `http://127.0.0.1:8080`
     */
    url: string;
    /**
     * asked at each connection
     */
    token: () => string | undefined;
    /**
     * connected and signed in. Subscriptions are made here
     */
    onReady: () => void;
    /**
     * all but the answers to commands
     */
    onMessage: (message: ServerMessage) => void;
    /**
     * another attempt will follow
     */
    onLost: (problem: Problem, failures: number) => void;
    /**
     * the token was, so no attempt will follow
     */
    onRefused: (problem: Problem) => void;
};
import { Problem } from './problem.js';
import type { ClientMessage } from '../types/api.js';
import type { ServerMessage } from '../types/api.js';
