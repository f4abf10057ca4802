/** @param {unknown} [cause] */
export function unreachable(cause?: unknown): Problem;
/** A refusal, over HTTP or on a socket, or a server that cannot be reached. */
export class Problem extends Error {
    /**
     * @param {{ code: string, detail: string, reason?: string | null, params?: object | null,
     *   status?: number, retry_after?: number | null }} document
     * @param {ErrorOptions} [options]
     */
    constructor(document: {
        code: string;
        detail: string;
        reason?: string | null;
        params?: object | null;
        status?: number;
        retry_after?: number | null;
    }, options?: ErrorOptions);
    /** A later server may have more codes. @type {ErrorCode | 'unreachable' | (string & {})} */
    code: ErrorCode | "unreachable" | (string & {});
    /** Finer than the code. */
    reason: string | undefined;
    /** The particulars, such as a row or a cell. @type {Record<string, any>} */
    params: Record<string, any>;
    /** A socket's refusal has none. */
    status: number | undefined;
    /** Seconds until the same request may succeed. */
    retryAfter: number | undefined;
    /** Whether waiting is all that the same request needs. */
    get isPassing(): boolean;
}
export function isProblem<Code extends ErrorCode | "unreachable">(error: unknown, ...codes: Code[]): error is Problem & {
    code: Code;
};
import type { ErrorCode } from '../types/codes.js';
