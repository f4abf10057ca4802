// The puzzles page. `/puzzles` finds the next one, and then takes its address.

import { withQuery } from '../../clients/typescript/src/http.js';
import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { focusOn } from '../core/focus.js';
import { me } from '../core/identity.js';
import { redraw } from '../core/redraw.js';
import { useStyles } from '../core/styles.js';
import { field, select } from '../ui/fields.js';
import { seatMark } from '../ui/names.js';
import { report } from '../ui/notices.js';
import { button } from '../ui/widgets.js';
import { Play } from './play.js';
import { boardAfter } from './position.js';
import { noteVisitorTry, readProgress, visitorProgress, visitorTries } from './progress.js';
import { MAIN_ACTION, focusBoard, stage } from './stage.js';
import { keepingOffer, starsLine, tally } from './standing.js';
import { t } from './strings.js';
import { THEMES, THEME_OPTIONS, levelOptions } from './words.js';

/** @import { Puzzle, PuzzleAttempt, PuzzleProgress } from '../core/api-types.js' */

/**
 * @typedef {object} Desk
 * @property {{ level: number, theme: string }} wish Level 0 is her own, and an empty theme is any.
 * @property {string[]} seen The ids of this visit's puzzles.
 * @property {PuzzleProgress} progress
 * @property {boolean} hasGoneUp Whether this puzzle took her to a new level.
 * @property {Play} play
 * @property {AbortSignal} signal
 */

const MOST_EXCEPTED = 200;

/** @param {Desk['wish']} wish */
const asQuery = ({ level, theme }) => ({ level: level || undefined, theme: theme || undefined });

/** @param {Desk['wish']} wish @param {string[]} seen @returns {Promise<Puzzle>} */
function fetchNext(wish, seen) {
  const tried = me() ? [] : visitorTries().map(({ id }) => id);
  const except = [...new Set([...tried, ...seen])].slice(-MOST_EXCEPTED).join(',') || undefined;
  const level = wish.level || (me() ? 0 : visitorProgress().level);
  return api.get(withQuery('/puzzles/next', { ...asQuery({ ...wish, level }), except }));
}

/** @param {Desk} desk @param {Puzzle} puzzle @param {string[]} own @param {PuzzleAttempt} [attempt] */
async function noteEnding(desk, puzzle, own, attempt) {
  if (desk.play.puzzle === puzzle) focusOn(MAIN_ACTION);
  if (!me()) noteVisitorTry(puzzle, own, attempt?.status === 'solved');
  const progress = attempt?.progress ?? (await readProgress());
  Object.assign(desk, { progress, hasGoneUp: progress.level > desk.progress.level });
  redraw();
}

/** @param {Desk} desk @param {Puzzle} puzzle */
function begin(desk, puzzle) {
  if (desk.signal.aborted) return;
  desk.seen.push(puzzle.id);
  desk.hasGoneUp = false;
  desk.play = new Play(puzzle, desk.signal, (own, attempt) =>
    noteEnding(desk, puzzle, own, attempt).catch(report),
  );
  history.replaceState(null, '', withQuery(`/puzzles/${puzzle.id}`, asQuery(desk.wish)));
}

/** @param {Desk} desk */
async function next(desk) {
  const { wish } = desk;
  const puzzle = await fetchNext(wish, desk.seen);
  // She may have chosen another level or theme meanwhile.
  if (wish === desk.wish) begin(desk, puzzle);
}

/** @param {Desk} desk */
function actions(desk) {
  const { play } = desk;
  const main = { id: MAIN_ACTION, class: 'primary' };
  const goOn = () => next(desk).then(focusBoard);
  function retry() {
    play.retry();
    focusBoard();
  }
  const answer = button(t('answer'), () => play.showAnswer());
  const again = button(t('watchAgain'), () => play.watchAgain());
  if (play.status === 'solved') return button(t('next'), goOn, main);
  if (play.status === 'failed') return [button(t('retry'), retry, main), again, answer];
  if (play.status === 'answered')
    return [button(t('next'), goOn, main), again, button(t('tryIt'), retry)];
  return [button(t('hint'), () => play.hint()), answer, button(t('skip'), goOn)];
}

/** @param {Desk} desk */
function choices(desk) {
  /**
   * @template {keyof Desk['wish']} Name
   * @param {Name} name @returns {import('../ui/fields.js').Binding<Desk['wish'][Name]>}
   */
  const wished = (name) => ({
    value: desk.wish[name],
    set(value) {
      desk.wish = { ...desk.wish, [name]: value };
      return next(desk).catch(report);
    },
  });
  const levels = levelOptions(desk.progress.levels);
  return h(
    'div',
    { class: 'fields' },
    field(t('theme'), select(THEME_OPTIONS, wished('theme'))),
    field(t('level'), select([[0, t('ownLevel')], ...levels], wished('level'))),
  );
}

/** @param {Desk} desk */
function view(desk) {
  const { play, progress } = desk;
  const { puzzle, position, message, isOnTurn } = play;
  const goneUp = desk.hasGoneUp ? ` ${t('goneUp', { n: progress.level })}` : '';
  const about = { id: puzzle.id, level: puzzle.level, theme: t(`theme.${puzzle.theme}`) };
  const sheet = withQuery('/puzzles/worksheet', asQuery({ ...desk.wish, level: puzzle.level }));
  return stage({
    heading: [h('h1', {}, seatMark('slimetrail', position.seat), t('title')), starsLine(progress)],
    message: { ...message, text: message.text + goneUp },
    board: boardAfter(position, play.playback.visible, { isOnTurn, onpick: (to) => play.pick(to) }),
    actions: actions(desk),
    more: [
      h('p', { class: 'muted' }, t('rulesInBrief')),
      keepingOffer(async () => (desk.progress = await readProgress())),
      choices(desk),
      h('small', {}, t('about', about), ' ', tally(progress)),
      h(
        'div',
        { class: 'row between' },
        h('a', { href: '/rules/lesson' }, t('lessonTitle')),
        h('a', { href: sheet }, t('worksheetLink')),
      ),
    ],
  });
}

/** @param {import('../core/types.js').Page} page */
export default async function puzzlesPage({ params, query, signal }) {
  const wish = {
    level: Number(query.get('level')) || 0,
    theme: THEMES.find((theme) => theme === query.get('theme')) ?? '',
  };
  const [puzzle, progress] = await Promise.all([
    params.id ? api.get(`/puzzles/${params.id}`) : fetchNext(wish, []),
    readProgress(),
    useStyles('puzzles/stage.css'),
  ]);
  if (signal.aborted) return undefined;
  const desk = /** @type {Desk} */ ({ wish, seen: /** @type {string[]} */ ([]), progress, signal });
  begin(desk, puzzle);
  return { title: () => t('title'), view: () => view(desk) };
}
