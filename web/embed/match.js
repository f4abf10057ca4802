// A match in a frame: the position, the players and their clocks, and a replay once it is over.

import { api } from '../core/api.js';
import { classes, h } from '../core/dom.js';
import { followMatch } from '../core/follow-match.js';
import { redraw } from '../core/redraw.js';
import { failPage } from '../core/router.js';
import { useStyles } from '../core/styles.js';
import { clockFace, runClocks } from '../match/clocks.js';
import { describeEvent } from '../match/describe.js';
import { followNames } from '../match/names.js';
import { Rematch } from '../match/rematch.js';
import { stepByArrowKey, stepName, stepper } from '../match/replay.js';
import { seatList } from '../match/seats.js';
import { headline, sharedDeadline, subline } from '../match/status.js';
import { Timeline } from '../match/timeline.js';
import { venueLink } from '../tournaments/venue.js';
import { gameName } from '../ui/names.js';
import { report } from '../ui/notices.js';
import { t as common } from '../ui/strings.js';
import { GAME_PICTURES } from './pictures.js';

/** @import { Match, Page } from '../core/types.js' */
/** @typedef {{ timeline: Timeline, game: import('./pictures.js').GamePicture }} State */

/** @param {Timeline} timeline */
function status(timeline) {
  const { live, events, isLive } = timeline;
  const deadline = sharedDeadline(live);
  return h(
    'div',
    { class: 'status' },
    h(
      'div',
      {},
      h('h1', {}, isLive ? headline(live) : stepName(timeline)),
      h('p', {}, (isLive && subline(live, events)) || gameName(live.game)),
    ),
    deadline ? clockFace(deadline) : null,
  );
}

/** @param {State} state */
function view({ timeline, game }) {
  const { live, shown, recent, actions } = timeline;
  const last = recent.at(-1);
  return h(
    'div',
    { class: classes('framed-match', live.game) },
    status(timeline),
    h('div', { class: 'position' }, game.picture(shown, recent)),
    h(
      'div',
      { class: 'details', tabindex: 0, role: 'group', 'aria-label': common('details') },
      seatList({ timeline, game }),
      live.game === 'graphomic' &&
        h('small', { class: 'last' }, last && describeEvent(shown, last)),
      live.tournament && h('small', {}, venueLink(live, live.tournament)),
    ),
    live.status === 'finished' && actions.length > 0 && stepper(timeline),
  );
}

/** @param {Page} page */
export default async function embeddedMatch({ params, signal }) {
  /** @type {[Match, unknown]} */
  const [first] = await Promise.all([
    api.get(`/matches/${params.id}`),
    useStyles('match/match.css'),
  ]);
  const timeline = new Timeline(first, redraw);
  const [game] = await Promise.all([GAME_PICTURES[first.game](first), timeline.advance(first)]);
  // Not `navigate`, which would add to the history of the page around the frame.
  const follow = (/** @type {string} */ id) =>
    location.replace(`/embed/matches/${id}${location.search}`);
  const rematch = new Rematch(timeline, follow, signal);
  followMatch(
    first.id,
    {
      onmatch(match, event) {
        timeline.advance(match, event);
        redraw();
      },
      onrematch: (id, isNew) => rematch.hear(id, isNew),
      onproblem: (problem) => (problem.code === 'unknown_match' ? failPage : report)(problem),
    },
    signal,
  );
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) =>
    timeline.live.status === 'finished' && stepByArrowKey(timeline, event);
  addEventListener('keydown', onkeydown, { signal });
  runClocks(timeline, signal);
  followNames(timeline, signal);
  return {
    title: () => `${headline(timeline.live)} · ${gameName(first.game)}`,
    view: () => view({ timeline, game }),
  };
}
