// A review in a child's words, and its marks beside the moves.

import { h } from '../../core/dom.js';
import { seatName } from '../../ui/names.js';
import { ownSeats } from '../turn.js';
import { moveName } from './hint.js';
import { t } from './strings.js';

/** @import { Review, SlimetrailReviewedMove } from '../../core/api-types.js' */
/** @import { Match } from '../../core/types.js' */

/** For someone who held neither seat or both, the most telling first. */
const STORIES = ['stopped_early', 'let_win_go', 'won_back', 'kept_win'];

/** The summary for the reader's own seat, or else the one that says most. @param {Match} match @param {Review} review */
export function summaryFor(match, { summaries }) {
  const own = ownSeats(match);
  const telling = STORIES.map((story) => summaries.findIndex((it) => it.story === story));
  const seat = own.length === 1 ? own[0] : (telling.find((found) => found >= 0) ?? 0);
  return { ...summaries[seat], seat, isOwn: own.length === 1 };
}

/** @param {Match} match @param {Review} review */
export function storyOf(match, review) {
  const { story, after_move, seat, isOwn } = summaryFor(match, review);
  const { items, unjudged_moves } = review;
  if (story === 'unjudged' && after_move === null) return t('notJudged');
  const n = after_move ?? 0;
  const { move, better } = items[n] ?? {};
  const values = {
    name: seatName(match, seat),
    n,
    next: n + 1,
    played: move ? moveName(match, move) : '',
    better: better ? moveName(match, better) : '',
  };
  /** @param {string} key */
  const say = (key) => t.maybe(`${isOwn ? 'you' : 'they'}.${key}`, values);
  const slip = say(better ? 'better' : 'slip');
  const sentences = {
    let_win_go: [t('let_win_go', values), slip],
    won_back: [say('won_back'), slip],
    kept_win: n
      ? [say('kept_win'), unjudged_moves >= n && t('partlyJudged')]
      : [say('kept_from_start')],
    stopped_early: [say('stopped_early')],
    never_had_win: [
      say(match.result?.winners.includes(seat) ? 'won_without_win' : 'never_had_win'),
    ],
    unjudged: [say('unjudged'), t('partlyJudged')],
  };
  return sentences[story].filter(Boolean).join(' ');
}

/** A move made in a lost position gets none. @param {Match} match @param {SlimetrailReviewedMove} reviewed */
export function moveMark(match, { before, after, threw_away_win, better }) {
  if (threw_away_win) {
    const text = better ? t('mark.better', { better: moveName(match, better) }) : t('mark.slip');
    return h('small', { class: 'blunder' }, text);
  }
  const isOpen = before === 'unknown' || after === 'unknown';
  if (!isOpen && after !== 'win') return null;
  const [kind, sign] = isOpen ? ['unjudged', '?'] : ['kept', '✓'];
  const label = t(isOpen ? 'mark.unjudged' : 'mark.kept');
  return h(
    'span',
    { class: `move-mark ${kind}`, role: 'img', 'aria-label': label, title: label },
    sign,
  );
}
