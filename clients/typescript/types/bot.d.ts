export class Bot {
    /** @param {Edgewise} client @param {Choose} choose @param {BotOptions} options */
    constructor(client: Edgewise, choose: Choose, options: BotOptions);
    run(): Promise<void>;
    #private;
}
/**
 * Picks one of the legal moves. `match.state` is the position.
 */
export type Choose = (match: Match, moves: Move[], seat: number) => Move | Promise<Move>;
export type BotOptions = {
    /**
     * which challenges; all by default
     */
    accept?: ((match: Match) => boolean | Promise<boolean>) | undefined;
    /**
     * which tournaments that it
     * is invited to; all by default
     */
    enter?: ((invitation: Invitation) => boolean | Promise<boolean>) | undefined;
    /**
     * asks for quick pairing whenever the bot has no match
     */
    seek?: NewSeek | undefined;
    /**
     * called once for each match that ends
     */
    onEnd?: ((match: Match) => unknown) | undefined;
    /**
     * stops once so many have been played to a result
     */
    games?: number | undefined;
    signal?: AbortSignal | undefined;
};
import type { Edgewise } from './client.js';
import type { Match } from '../types/api.js';
import type { Move } from '../types/api.js';
import type { Invitation } from '../types/api.js';
import type { NewSeek } from '../types/api.js';
