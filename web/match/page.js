// A match of either game: its lobby, play, watching and replay.

import { api } from '../core/api.js';
import { followMatch } from '../core/follow-match.js';
import { onIdentity } from '../core/identity.js';
import { rememberKey } from '../core/link-keys.js';
import { redraw } from '../core/redraw.js';
import { failPage } from '../core/router.js';
import { useStyles } from '../core/styles.js';
import { gameName } from '../ui/names.js';
import { announce, report } from '../ui/notices.js';
import { Analysis } from './analysis.js';
import { runClocks } from './clocks.js';
import { describeEvent } from './describe.js';
import { graphomicViews } from './graphomic/views.js';
import { attendLobby, newLobby } from './lobby.js';
import { stepByArrowKey } from './replay.js';
import { slimetrailViews } from './slimetrail.js';
import { headline, subline } from './status.js';
import { Timeline } from './timeline.js';
import { Turn } from './turn.js';
import { matchView } from './view.js';

/** @import { Match, MatchEvent, Page } from '../core/types.js' */
/** @import { MatchState } from './types.js' */

const GAME_VIEWS = { slimetrail: slimetrailViews, graphomic: graphomicViews };

/** @param {Match} match @param {MatchEvent} [event] */
function announceChange(match, event) {
  const news = [
    event && describeEvent(match, event),
    `${headline(match)}.`,
    match.status !== 'playing' && subline(match, event),
  ];
  announce(news.filter(Boolean).join(' '));
}

/**
 * Resolves once any missed events have been fetched too.
 * @param {MatchState} state
 * @param {Match} match
 * @param {MatchEvent} [event]
 */
async function advance({ timeline, turn, lobby }, match, event) {
  if (match.version > timeline.live.version) announceChange(match, event);
  const catchingUp = timeline.advance(match, event);
  turn.advance(event);
  if (match.status === 'open') attendLobby(lobby, match);
  redraw();
  await catchingUp;
}

/** @param {Match} match @param {AbortSignal} signal @returns {Promise<MatchState>} */
async function newState(match, signal) {
  const timeline = new Timeline(match, () => {
    analysis.fetchCurrent();
    redraw();
  });
  const analysis = new Analysis(timeline);
  return {
    timeline,
    analysis,
    turn: new Turn(timeline, signal),
    lobby: await newLobby(match),
    presence: { online: [], spectators: 0 },
    game: await GAME_VIEWS[match.game](match),
  };
}

/** @param {Page} page */
export default async function matchPage({ params, signal }) {
  const [first] = await Promise.all([
    api.get(`/matches/${params.id}`),
    useStyles('match/match.css'),
  ]);
  rememberKey([first.id, first.tournament?.id]);
  const state = await newState(first, signal);
  const { timeline, turn } = state;
  await advance(state, first);

  followMatch(
    first.id,
    {
      onmatch: (match, event) => advance(state, match, event),
      onlegal: (answer) => turn.setLegalMoves(answer),
      onproblem: (problem) => (problem.code === 'unknown_match' ? failPage : report)(problem),
      onpresence(presence) {
        state.presence = presence;
        redraw();
      },
    },
    signal,
  );
  turn.resume();
  onIdentity(() => advance(state, timeline.live), signal);
  addEventListener('keydown', (event) => stepByArrowKey(timeline, event), { signal });
  runClocks(timeline, signal);

  return {
    title: () => `${headline(timeline.live)} · ${gameName(timeline.live.game)}`,
    view: () => matchView(state),
  };
}
