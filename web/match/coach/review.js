// The review of a finished Slimetrail match, which stays in view with the board.

import { h, stateful } from '../../core/dom.js';
import { redraw } from '../../core/redraw.js';
import { every } from '../../core/timers.js';
import { button } from '../../ui/widgets.js';
import { judgement } from '../replay.js';
import { revealing } from './hint.js';
import { storyOf, summaryFor } from './story.js';
import { t } from './strings.js';
import { tryAgainButton } from './try-again.js';

/** @import { MatchState } from '../types.js' */

/** The longest that the server searches. It may first have to wait for its turn. */
const REVIEW_MS = 8000;
const PANEL_ID = 'review';

const progressBar = stateful((_, signal) => {
  const started = performance.now();
  every(200, redraw, signal);
  return (/** @type {{ label: string }} */ { label }) => {
    const share = (performance.now() - started) / REVIEW_MS;
    const attributes = { 'aria-label': label, max: 1 };
    // One with no value shows that work goes on, without saying for how long.
    return h(
      'progress',
      share < 1 ? { ...attributes, value: share } : { ...attributes, key: 'late' },
    );
  };
});

/** The step at which a win was lost, or left on the board. @param {MatchState} state */
function turningStep({ timeline, analysis: { review } }) {
  const summary = review && summaryFor(timeline.live, review);
  return summary?.story === 'kept_win' ? undefined : (summary?.after_move ?? undefined);
}

/** @param {MatchState} state */
async function begin(state) {
  const { timeline, analysis } = state;
  const { step } = timeline;
  const reviewed = analysis.isOn ? analysis.loadReview() : analysis.toggle();
  scrollTo(0, 0);
  await redraw();
  document.getElementById(PANEL_ID)?.focus({ preventScroll: true });
  await reviewed;
  // Unless she has gone to look at something else meanwhile.
  if (timeline.step === step) timeline.goTo(turningStep(state) ?? step);
}

/** @param {MatchState} state */
export const reviewButton = (state) =>
  state.analysis.hasReview &&
  !state.analysis.isOn &&
  button(t('review'), () => begin(state), { class: 'small' });

/** @param {MatchState} state */
export function reviewPanel(state) {
  if (!state.analysis.isReviewing) return null;
  const { timeline, analysis } = state;
  const { review, reviewFailure } = analysis;
  const turn = turningStep(state);
  const working = t('reviewing', { n: timeline.actions.filter(({ move }) => move).length });
  const isWorking = !review && !reviewFailure;
  const story = review ? storyOf(timeline.live, review) : reviewFailure || working;
  return h(
    'section',
    {
      id: PANEL_ID,
      class: 'card review',
      tabindex: -1,
      'aria-label': t('reviewTitle'),
      effect: revealing(story),
    },
    h('p', { class: 'story', role: 'status' }, story),
    isWorking && progressBar({ label: working }),
    h(
      'div',
      { class: 'row' },
      review && tryAgainButton(timeline),
      reviewFailure !== '' && button(t('review'), () => begin(state), { class: 'small primary' }),
      turn !== undefined &&
        turn !== timeline.step &&
        button(t('showMe'), () => timeline.goTo(turn), { class: 'small' }),
    ),
    h(
      'p',
      { class: 'position muted', role: 'status' },
      review && !timeline.isLive && judgement(state),
    ),
  );
}
