// What stays in view at the foot of the table: the news, the scores, what to do now, and the controls.

import { edgeName, entityMark, signed } from '../../boards/entities.js';
import { MOST_ON_A_RING } from '../../boards/ring.js';
import { h } from '../../core/dom.js';
import { formatNumber, formatTime } from '../../core/i18n.js';
import { t as rulesText } from '../../rules/strings.js';
import { statusText } from '../../ui/names.js';
import { clockFace } from '../clocks.js';
import { describeEvent, inGraph } from '../describe.js';
import { sharedDeadline } from '../status.js';
import { moveButton } from './move-button.js';
import { otherMoves, weakenings } from './other-moves.js';
import { adapt, isBarred } from './pane.js';
import { nomicButtons } from './proposals.js';
import { movesLeft, scoreOf } from './standing.js';
import { t } from './strings.js';

/** @import { MatchEvent } from '../../core/types.js' */
/** @import { Choice, Scene } from './views.js' */

const HEAVIEST = 10;
const SURPRISES = ['law_applied', 'proposal_closed'];

/** @param {MatchEvent} event */
const isSurprising = ({ effects, bonuses }) =>
  Boolean(bonuses?.length || effects?.some(({ type }) => SURPRISES.includes(type)));

/** The last action, and before it any that did more than its player chose. @param {Scene} scene */
function news({ match, recent }) {
  const told = recent.filter((event) => event === recent.at(-1) || isSurprising(event));
  /** @param {HTMLElement} list */
  function showLatest(list) {
    const latest = /** @type {HTMLElement} */ ([...list.querySelectorAll('.surprising')].at(-1));
    list.scrollTop = latest?.offsetTop ?? 0;
  }
  return (
    told.length > 0 &&
    h(
      'ul',
      {
        class: 'news',
        tabindex: 0,
        'aria-label': t('news'),
        effect: { when: match.version, run: showLatest },
      },
      told.map((event) =>
        h(
          'li',
          { key: event.version, class: isSurprising(event) ? 'surprising' : null },
          describeEvent(match, event),
        ),
      ),
    )
  );
}

/** How near each player is to winning, and on a phone the clocks. @param {Scene} scene */
function scores({ match, clock, isLive }) {
  const { rules, state } = match;
  const deadline = isLive && sharedDeadline(match);
  return h(
    'p',
    { class: 'scores' },
    deadline ? clockFace(deadline) : null,
    h(
      'span',
      { class: 'muted' },
      rules.points
        ? t('pointsOf', { target: formatNumber(rules.points.target) })
        : t('rivalsReached'),
    ),
    state.players.map(
      ({ resigned }, seat) =>
        !resigned &&
        h('strong', {}, entityMark(state.entities, seat), scoreOf(match, seat), clock(seat)),
    ),
  );
}

/** @param {Scene} scene */
function waiting({ match, ownSeats, recent }) {
  const deadline = match.clock?.deadline;
  if (!match.to_move.length && deadline) return t('nextPhaseAt', { time: formatTime(deadline) });
  const isSpent =
    ownSeats.length === 1 &&
    !match.state.players[ownSeats[0]].resigned &&
    !movesLeft(match, ownSeats[0]);
  if (!isSpent) return `${statusText(match)}.`;
  const change = recent
    .flatMap(({ bonuses = [] }) => bonuses)
    .findLast(({ seat }) => seat === ownSeats[0]);
  const lost = change?.change === 'lost' && rulesText.maybe(change.bonus);
  return `${lost ? t('noMoveWithout', { rule: lost }) : t('noMoveLeft')} ${statusText(match)}.`;
}

/** @param {Choice} choice @param {Scene} scene */
function adaptBar({ entry }, scene) {
  const { match } = scene;
  const weight = entry && match.state.graphs[entry.graph]?.[entry.from][entry.to];
  const hint = match.state.entities.length > MOST_ON_A_RING ? 'pickInMatrix' : 'pickEntry';
  if (!entry || weight === undefined) return h('span', { class: 'muted' }, t(hint));
  if (isBarred(scene, entry)) return h('span', { class: 'muted' }, t('ownEdge'));
  /** @param {number} delta @param {string} title */
  const control = (delta, title) =>
    moveButton(signed(delta), () => adapt(scene, entry, delta), {
      class: 'primary',
      title,
      disabled: Math.abs(weight + delta) > HEAVIEST,
    });
  return [
    control(-1, t('lower')),
    h('strong', {}, inGraph(match, edgeName(match.state.entities, entry), entry.graph)),
    control(1, t('raise')),
  ];
}

/** @param {Choice} choice @param {Scene} scene */
function controls(choice, scene) {
  const { match, seat } = scene;
  if (seat === undefined) return h('p', { class: 'prompt' }, waiting(scene));
  const mark = entityMark(match.state.entities, seat);
  if (match.state.players[seat].weakening_owed)
    return [h('p', { class: 'prompt' }, mark, t('mustWeaken')), weakenings(scene)];
  return [
    h(
      'p',
      { class: 'prompt' },
      mark,
      t('youHaveMoves', { n: movesLeft(match, seat) }),
      scene.legal.some(({ type }) => type === 'advance') && h('small', {}, t('freeFirst')),
    ),
    h('div', { class: 'adapt-bar' }, adaptBar(choice, scene)),
    h('div', { class: 'row' }, nomicButtons(choice, scene), otherMoves(choice, scene)),
  ];
}

/** @param {Choice} choice @param {Scene} scene */
export const dock = (choice, scene) =>
  scene.match.status !== 'open' &&
  h(
    'section',
    { class: 'dock', 'aria-label': t('controls'), tabindex: -1 },
    news(scene),
    scores(scene),
    scene.isLive && scene.match.status === 'playing' && controls(choice, scene),
  );
