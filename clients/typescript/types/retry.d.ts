/** @param {number} ms @param {AbortSignal} [signal] @returns {Promise<void>} */
export function sleep(ms: number, signal?: AbortSignal): Promise<void>;
/**
 * Repeats `attempt` while its problem is a passing one.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {object} [options]
 * @param {(problem: Problem) => boolean} [options.mayRepeat] false throws the problem
 * @param {(problem: Problem, failures: number) => void} [options.onRetry] called before each pause
 * @param {number} [options.retryMs] no attempt starts later than this after the first
 * @param {AbortSignal} [options.signal]
 * @returns {Promise<T>}
 */
export function retrying<T>(attempt: () => Promise<T>, { mayRepeat, onRetry, retryMs, signal }?: {
    mayRepeat?: ((problem: Problem) => boolean) | undefined;
    onRetry?: ((problem: Problem, failures: number) => void) | undefined;
    retryMs?: number | undefined;
    signal?: AbortSignal | undefined;
}): Promise<T>;
export function newKey(): string;
export function pauseMs(failures: number, { retryAfter }: Problem): number;
import { Problem } from './problem.js';
