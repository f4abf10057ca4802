/**
 * @param {Edgewise} client @param {string} id @param {WatchOptions} options
 * @returns {AsyncGenerator<Update, void>}
 */
export function watch(client: Edgewise, id: string, { since, key, signal }: WatchOptions): AsyncGenerator<Update, void>;
export function isOver({ status }: Match): boolean;
/**
 * A version of a match. It has no `event` if it is a snapshot, which may skip or repeat versions.
 */
export type Update = {
    match: Match;
    event?: Event;
};
/**
 * A version of a match. It has no `event` if it is a snapshot, which may skip or repeat versions.
 */
export type WatchOptions = {
    /**
     * the last version that you have seen. 0 gives every event
     */
    since?: number | undefined;
    /**
     * the watch key of a private match
     */
    key?: string | undefined;
    signal?: AbortSignal | undefined;
};
import type { Edgewise } from './client.js';
import type { Match } from '../types/api.js';
import type { Event } from '../types/api.js';
