// A match of either game: its lobby, play, watching and replay.

import { api } from '../core/api.js';
import { followMatch } from '../core/follow-match.js';
import { onIdentity } from '../core/identity.js';
import { rememberKey } from '../core/link-keys.js';
import { redraw } from '../core/redraw.js';
import { failPage, navigate } from '../core/router.js';
import { useStyles } from '../core/styles.js';
import { gameName } from '../ui/names.js';
import { announce, report, toast } from '../ui/notices.js';
import { noteTurn } from '../ui/turn-alerts.js';
import { Analysis } from './analysis.js';
import { runClocks } from './clocks.js';
import { Hint } from './coach/hint.js';
import { describeEvent } from './describe.js';
import { graphomicViews } from './graphomic/views.js';
import { attendLobby, newLobby } from './lobby.js';
import { followNames } from './names.js';
import { Rematch } from './rematch.js';
import { stepByArrowKey } from './replay.js';
import { slimetrailViews } from './slimetrail.js';
import { headline, ownNews, subline } from './status.js';
import { t } from './strings.js';
import { Timeline } from './timeline.js';
import { Turn } from './turn.js';
import { matchView } from './view.js';

/** @import { Match, MatchEvent, Page } from '../core/types.js' */
/** @import { MatchState } from './types.js' */

const GAME_VIEWS = { slimetrail: slimetrailViews, graphomic: graphomicViews };

/** @param {Timeline} timeline @param {MatchEvent} [event] */
function announceChange({ live: match, events }, event) {
  const news = [
    event && describeEvent(match, event),
    `${headline(match)}.`,
    match.status === 'playing' ? ownNews(match, events) : subline(match, events),
  ];
  announce([...new Set(news)].filter(Boolean).join(' '));
}

/**
 * Resolves once any missed events have been fetched too.
 * @param {MatchState} state
 * @param {Match} match
 * @param {MatchEvent} [event]
 */
async function advance({ timeline, turn, lobby }, match, event) {
  const isNew = match.version > timeline.live.version;
  const catchingUp = timeline.advance(match, event);
  if (isNew) announceChange(timeline, event);
  turn.advance(event);
  noteTurn(timeline.live);
  if (match.status === 'open') attendLobby(lobby, match);
  redraw();
  await catchingUp;
}

/** @param {string} id */
function followRematch(id) {
  toast(t('followedRematch'));
  navigate(`/matches/${id}`);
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
    hint: new Hint(timeline),
    turn: new Turn(timeline, signal),
    rematch: new Rematch(timeline, followRematch, signal),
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
    useStyles('match/coach/coach.css'),
    useStyles('rules/lessons.css'),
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
      onrematch: (id, isNew) => state.rematch.hear(id, isNew),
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
  followNames(timeline, signal);

  return {
    title: () => `${headline(timeline.live)} · ${gameName(timeline.live.game)}`,
    view: () => matchView(state),
  };
}
