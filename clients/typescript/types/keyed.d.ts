/** The requests that an idempotency key applies once. */
export const KEYED: RegExp;
