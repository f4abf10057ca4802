// The open proposals of a nomic, and voting on them.

import { h } from '../../core/dom.js';
import { focusOn } from '../../core/focus.js';
import { formatTime } from '../../core/i18n.js';
import { describeChanges, tally } from '../../rules/proposals.js';
import { seatName } from '../../ui/names.js';
import { button } from '../../ui/widgets.js';
import { moveButton } from './move-button.js';
import { askForProposal } from './propose.js';
import { t } from './strings.js';

/** @import { GraphomicMatch, Proposal } from '../../core/types.js' */
/** @import { Choice, Scene } from './views.js' */

/** @param {number} number */
const idOf = (number) => `proposal-${number}`;

/** @param {GraphomicMatch} match @param {Pick<Proposal, 'seat' | 'changes'>} proposal @param {'proposes' | 'proposed'} [tense] */
export const proposalSentence = (match, { seat, changes }, tense = 'proposes') =>
  t(tense, { name: seatName(match, seat), changes: describeChanges(changes, match.state) });

/** Whether the match can last until a phase ends, if only by a vote. @param {GraphomicMatch} match @param {number} phase */
const mayLastUntil = ({ rules, state: { proposals = [] } }, phase) =>
  phase <= rules.max_phases ||
  proposals.some(
    ({ changes, closes_after }) => closes_after < phase && Number(changes.max_phases) >= phase,
  );

/** @param {GraphomicMatch} match */
const isTooLateToPropose = (match) => !mayLastUntil(match, match.state.phase + 1);

/** @param {Scene} scene @param {Proposal} proposal */
const ballotsOn = ({ match, legal }, { number, closes_after }) =>
  mayLastUntil(match, closes_after)
    ? legal.filter((move) => move.type === 'vote' && move.proposal === number)
    : [];

/** @param {Scene} scene @param {Proposal} proposal */
function closing({ match, isLive }, { closes_after: phase }) {
  const { state, clock } = match;
  if (!mayLastUntil(match, phase)) return t('neverCloses');
  const text = t(phase === state.phase ? 'closesNow' : 'closesAfter', { phase });
  if (!isLive || !clock?.phase_ms || !clock.deadline) return `${text}.`;
  const due = new Date(Date.parse(clock.deadline) + (phase - state.phase) * clock.phase_ms);
  return t(clock.fixed ? 'closesAt' : 'closesBy', { text, time: formatTime(due.toISOString()) });
}

/** @param {Scene} scene @param {Proposal} proposal */
function card(scene, proposal) {
  const { match, play } = scene;
  const { number } = proposal;
  const { players, votes_needed: n = 0 } = match.state;
  return h(
    'li',
    { key: number, id: idOf(number), class: 'stack tight', tabindex: -1 },
    h('p', {}, h('strong', {}, `${number}. `), proposalSentence(match, proposal)),
    tally(proposal.votes.map((vote, seat) => (players[seat].resigned ? undefined : vote))),
    h(
      'div',
      { class: 'row between' },
      h('small', {}, `${t('votesNeeded', { n })} ${closing(scene, proposal)}`),
      h(
        'div',
        { class: 'row' },
        ballotsOn(scene, proposal).map((move) =>
          moveButton(t(move.for ? 'voteFor' : 'voteAgainst'), () => play(move), { class: 'small' }),
        ),
      ),
    ),
  );
}

/** @param {Scene} scene */
export function proposalList(scene) {
  const { status, state } = scene.match;
  if (!state.proposals || status !== 'playing') return null;
  return h(
    'section',
    { class: 'stack tight' },
    h('h3', {}, t('proposals')),
    state.proposals.length > 0 && h('small', {}, t('voteFirst')),
    isTooLateToPropose(scene.match)
      ? h('small', {}, t('tooLateToPropose'))
      : !state.proposals.length && h('small', {}, t('noProposals')),
    h(
      'ul',
      { class: 'proposals stack tight' },
      state.proposals.map((proposal) => card(scene, proposal)),
    ),
  );
}

/** @param {Choice} choice @param {Scene} scene */
export function nomicButtons(choice, scene) {
  const awaited = (scene.match.state.proposals ?? []).filter(
    (each) => ballotsOn(scene, each).length,
  );
  return [
    awaited.length > 0 &&
      button(t('toVote', { n: awaited.length }), () => focusOn(idOf(awaited[0].number)), {
        class: 'small primary',
      }),
    scene.legal.some(({ type }) => type === 'propose') &&
      !isTooLateToPropose(scene.match) &&
      moveButton(t('propose'), () => askForProposal(choice, scene), { class: 'small' }),
  ];
}
