/**
 * Applies the three operations of RFC 6902 that the server's diffs use, to a copy.
 * @template T
 * @param {T} document
 * @param {{ op: string, path: string, value?: unknown }[]} patch
 * @returns {T}
 */
export function patched<T>(document: T, patch: {
    op: string;
    path: string;
    value?: unknown;
}[]): T;
