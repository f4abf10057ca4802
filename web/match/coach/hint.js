// A suggested move in a game against built-in opponents.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { button } from '../../ui/widgets.js';
import { describeMove } from '../describe.js';
import { t } from './strings.js';
import { isAlone } from './take-backs.js';

/** @import { Hint as Suggestion } from '../../core/api-types.js' */
/** @import { Match } from '../../core/types.js' */

/** A move, to stand in a sentence. @param {Match} match @param {any} move */
export const moveName = (match, move) => (move.swap ? t('theSwap') : describeMove(match, move));

/** An effect that scrolls as little as it takes to show new text. @param {string | undefined} text */
export const revealing = (text) => ({
  when: text,
  run: (/** @type {HTMLElement} */ element) => text && element.scrollIntoView({ block: 'nearest' }),
});

export class Hint {
  isWaiting = false;
  /** @type {Suggestion | undefined} */
  #answer;
  #timeline;

  /** @param {import('../timeline.js').Timeline} timeline */
  constructor(timeline) {
    this.#timeline = timeline;
  }

  /** For as long as its position is on show. */
  get current() {
    const { isLive, live } = this.#timeline;
    return isLive && this.#answer?.version === live.version ? this.#answer : undefined;
  }

  async ask() {
    if (this.current) return;
    this.#timeline.goTo(Infinity);
    this.isWaiting = true;
    try {
      this.#answer = await api.get(`/matches/${this.#timeline.live.id}/hint`);
    } finally {
      this.isWaiting = false;
    }
  }
}

/** It stays while the bot thinks, so that the buttons beside it do not move. @param {import('../types.js').MatchState} state */
export function hintButton({ timeline: { live }, turn, hint }) {
  const isOffered = !live.tournament && isAlone(live) && live.seats.some((player) => player?.bot);
  const attributes = { class: 'small', disabled: turn.seat === undefined };
  return isOffered && button(t('hint'), () => hint.ask(), attributes);
}

/** @param {import('../types.js').MatchState} state */
export function hintNotice({ timeline: { live }, hint: { current, isWaiting } }) {
  const advice = current && t(`hint.${current.outcome}`, { move: moveName(live, current.move) });
  const text = isWaiting ? t('thinking') : advice;
  return h('p', { class: 'notice advice', role: 'status', effect: revealing(text) }, text);
}
