import { newKey } from '../core/api.js';

/**
 * Gives a request the same idempotency key until it succeeds, so trying again after a lost answer
 * does not repeat it.
 */
export function sendOnce() {
  let [key, unanswered] = ['', ''];
  /**
   * @template T
   * @param {unknown} content
   * @param {(headers: Record<string, string>) => Promise<T>} send
   */
  return async (content, send) => {
    const text = JSON.stringify(content);
    if (text !== unanswered) [key, unanswered] = [newKey(), text];
    const answer = await send({ 'Idempotency-Key': key });
    unanswered = '';
    return answer;
  };
}
