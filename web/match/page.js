// A match of either game: its lobby, play, watching and replay.

import { API, api } from '../core/api.js';
import { every, fill, h, useStyles } from '../core/dom.js';
import { followMatch } from '../core/follow-match.js';
import { onIdentity } from '../core/identity.js';
import { clockName, gameName, sideName, statusText } from '../ui/names.js';
import { announce, report } from '../ui/notices.js';
import { button, segmented } from '../ui/widgets.js';
import { endedActions, playingActions } from './actions.js';
import { Analysis } from './analysis.js';
import { clockFace, tickClocks } from './clocks.js';
import { describeEvent } from './describe.js';
import { graphomicView } from './graphomic/view.js';
import { lobbyPanel } from './lobby.js';
import { replayPanel } from './replay.js';
import { seatRows } from './seats.js';
import { slimetrailView } from './slimetrail.js';
import { facts, headline, sharedDeadline, subline } from './status.js';
import { t } from './strings.js';
import { Timeline } from './timeline.js';
import { Turn } from './turn.js';

/** @import { Match, MatchEvent, Page } from '../core/types.js' */
/** @import { View } from './types.js' */

const TICK_MS = 200;
const VIEWS = { slimetrail: slimetrailView, graphomic: graphomicView };

/** @param {Match} match @param {View} view */
const rulesCard = ({ id }, view) =>
  h('details', { class: 'card' },
    h('summary', {}, t('rules')),
    h('div', { class: 'stack tight' },
      view.rules.map(([term, meaning]) => h('p', {}, term, h('small', { class: 'meaning' }, meaning))),
      h('a', { href: '/rules' }, t('howToPlay')),
      h('a', { href: `${API}/matches/${id}/record`, download: true }, t('record'))));

/** @param {Page} page */
export default async function matchPage({ root, params, signal, setTitle }) {
  /** @type {[Match, unknown]} */
  const [first] = await Promise.all([api.get(`/matches/${params.id}`), useStyles('match/match.css')]);
  const timeline = new Timeline(first, draw, report);
  const turn = new Turn(first, draw, signal);
  const analysis = new Analysis(draw);
  /** @type {View} */
  const view = await VIEWS[first.game](first, {
    // A click on a past position goes back to the game.
    play: (move) => (timeline.cursor === undefined ? turn.play(move) : timeline.live.status === 'playing' && timeline.goTo(Infinity)),
  });
  const replay = replayPanel(timeline, analysis, signal);
  const lobby = lobbyPanel(first.id);
  let presence = { online: /** @type {boolean[]} */ ([]), spectators: 0 };

  const badges = h('div', { class: 'row' });
  const status = h('div', { class: 'status' });
  const seats = h('ul', { class: 'seats', 'aria-label': t('players') });
  const refusal = h('p', { class: 'notice error refusal', role: 'alert' });
  const actions = h('div', { class: 'stack tight actions' });
  const judgement = h('div', { class: 'notice', role: 'status' });
  const analyse = button(t('analyse'), () => void analysis.toggle(timeline.live), { class: 'small' });
  const moves = h('section', { class: 'card stack tight' }, h('div', { class: 'row between' }, h('h2', {}, t('moves')), analyse), replay.parts, judgement);

  function drawStatus() {
    const { live, cursor } = timeline;
    const deadline = sharedDeadline(live);
    /** @param {string} seat */
    function playAs(seat) {
      turn.choose(Number(seat));
      draw();
    }
    if (cursor !== undefined) {
      return fill(status,
        h('div', {}, h('h2', {}, t('stepOf', { step: cursor, steps: timeline.actions.length })), h('p', {}, live.status === 'playing' ? t('meanwhile', { status: headline(live) }) : statusText(timeline.shown))),
        live.status === 'playing' && button(t('backToLive'), () => timeline.goTo(Infinity), { class: 'small primary' }));
    }
    fill(status,
      h('div', {}, h('h2', {}, turn.pending ? t('sending') : headline(live)), h('p', {}, subline(live, timeline.events.at(-1)))),
      deadline && clockFace(deadline),
      turn.choices.length > 1 &&
        segmented(t('playAs'), turn.choices.map((seat) => [String(seat), sideName(live.game, seat)]), String(turn.seat), playAs));
  }

  function draw() {
    if (signal.aborted) return;
    const { live, shown } = timeline;
    const isLive = timeline.cursor === undefined;
    const judged = analysis.of(shown);
    const event = timeline.actions.findLast(({ version }) => version <= shown.version);
    setTitle(`${headline(live)} · ${gameName(live.game)}`);
    root.dataset.status = live.status;
    root.classList.toggle('replaying', !isLive || live.status === 'finished');
    view.draw({ match: shown, event, analysis: judged, legal: [], ...(isLive && { seat: turn.seat, legal: turn.legal, pending: turn.pending?.move }) });
    drawStatus();
    fill(badges, facts(live, clockName(live.clock), presence.spectators));
    fill(seats, seatRows(shown, { live, online: presence.online, view }));
    if (refusal.textContent !== turn.refusal) fill(refusal, turn.refusal || null);
    if (live.status === 'open') fill(actions, lobby(live));
    else fill(actions, live.status === 'playing' ? playingActions(live, timeline.actions, turn.seat) : endedActions(live));
    moves.hidden = live.status === 'open';
    Object.assign(analyse, { hidden: live.status !== 'finished', ariaPressed: String(analysis.isOn) });
    const waiting = t(shown.status === 'playing' ? 'analysing' : 'stepBack');
    fill(judgement, analysis.isOn && (judged ? view.judgement(shown, judged) : analysis.failure || waiting));
    replay.draw();
  }

  /** @param {Match} match @param {MatchEvent} [event] */
  function onmatch(match, event) {
    if (match.version > timeline.live.version) {
      announce([event && describeEvent(match, event), `${headline(match)}.`, match.status !== 'playing' && subline(match, event)].filter(Boolean).join(' '));
    }
    timeline.advance(match, event);
    turn.advance(match, event);
    draw();
  }
  /** @param {typeof presence} now */
  function onpresence(now) {
    presence = now;
    fill(badges, facts(timeline.live, clockName(timeline.live.clock), now.spectators));
    fill(seats, seatRows(timeline.shown, { live: timeline.live, online: now.online, view }));
  }

  fill(root,
    h('div', { class: `match ${first.game}` },
      h('div', { class: 'row between heading' }, h('h1', {}, gameName(first.game)), badges),
      h('section', { class: 'card stack tight summary', tabindex: -1 }, status, seats, actions),
      h('div', { class: 'card table-top' }, view.element, refusal),
      h('div', { class: 'stack history' }, moves, rulesCard(first, view))));
  turn.advance(first);
  await timeline.advance(first);
  followMatch(first.id, { onmatch, onpresence, onlegal: (answer) => turn.learn(answer), onproblem: report }, signal);
  turn.resume();
  onIdentity(() => onmatch(timeline.live), signal);
  every(TICK_MS, tickClocks, signal);
}
