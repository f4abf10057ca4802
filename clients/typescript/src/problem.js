/** @import { ErrorCode } from '../types/codes.js' */

const PASSING = [
  'unreachable',
  'unavailable',
  'shutting_down',
  'too_many_sockets',
  'request_timeout',
  'rate_limited',
];

/** A refusal, over HTTP or on a socket, or a server that cannot be reached. */
export class Problem extends Error {
  name = 'Problem';

  /**
   * @param {{ code: string, detail: string, reason?: string | null, params?: object | null,
   *   status?: number, retry_after?: number | null }} document
   * @param {ErrorOptions} [options]
   */
  constructor(document, options) {
    super(document.detail, options);
    /** A later server may have more codes. @type {ErrorCode | 'unreachable' | (string & {})} */
    this.code = document.code;
    /** Finer than the code. */
    this.reason = document.reason ?? undefined;
    /** The particulars, such as a row or a cell. @type {Record<string, any>} */
    this.params = document.params ?? {};
    /** A socket's refusal has none. */
    this.status = document.status;
    /** Seconds until the same request may succeed. */
    this.retryAfter = document.retry_after ?? undefined;
  }

  /** Whether waiting is all that the same request needs. */
  get isPassing() {
    return PASSING.includes(this.code);
  }
}

/**
 * Whether an error is a `Problem` with one of these codes. The compiler checks their spelling.
 * @template {ErrorCode | 'unreachable'} Code
 * @param {unknown} error
 * @param {Code[]} codes
 * @returns {error is Problem & { code: Code }}
 */
export const isProblem = (error, ...codes) =>
  error instanceof Problem && codes.some((code) => code === error.code);

/** Node's `fetch` keeps what went wrong, such as a bad certificate, in a cause. @type {(cause: any) => string} */
const wordsOf = (cause) => (cause?.cause ? wordsOf(cause.cause) : (cause?.message ?? cause));

/** @param {unknown} [cause] */
export function unreachable(cause) {
  const detail = ['the server cannot be reached', wordsOf(cause)].filter(Boolean).join(': ');
  return new Problem({ code: 'unreachable', detail }, { cause });
}
