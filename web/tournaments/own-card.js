// On an event's front page: a visitor's way in, or an entrant's own table.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { confirm, openForm } from '../ui/dialogs.js';
import { bind, field, textInput } from '../ui/fields.js';
import { answerPage, invitationText, invitationTo } from '../ui/invitations.js';
import { requirePlayer } from '../ui/sign-up.js';
import { button } from '../ui/widgets.js';
import { isOpen, stillLeftOut } from './event/progress.js';
import { t } from './strings.js';
import { card, linkButton, person, seatedPerson } from './widgets.js';
import { byeText, dotted, gameTitle, resultText, stageName, tableName } from './words.js';

/** @import { Entrant, Round, Standing, Table, Tournament } from '../core/api-types.js' */
/** @import { LiveEvent } from './event/live.js' */

/**
 * @typedef {object} OwnPlace
 * @property {Entrant} entrant
 * @property {Round} [round] The latest of her stage.
 * @property {Table[]} [games] Hers in that round.
 * @property {Map<string, Standing>} [people] By id.
 */

/**
 * Where the signed-in entrant is now. The standings give the names, so that a hall of phones does
 * not read the roster too.
 * @param {LiveEvent} live @param {Standing[]} standings @returns {Promise<OwnPlace>}
 */
export async function readOwnPlace(live, standings) {
  /** @type {Entrant} */
  const entrant = await api.get(`${live.path}/entrants/${me()?.id}`);
  const stage = live.stage(entrant.tournament);
  if (entrant.withdrawn || !stage.round || stage.groups.length) return { entrant };
  /** @type {Round} */
  const round = await api.get(`/tournaments/${stage.id}/rounds/${stage.round}`);
  const games = round.tables.filter(({ entrants }) => entrants.includes(entrant.id));
  return { entrant, round, games, people: new Map(standings.map((row) => [row.entrant, row])) };
}

/** @param {LiveEvent} live @param {{ school: string }} [details] */
async function join(live, details) {
  await api.post(`${live.path}/join`, details);
  await live.refresh();
}

/** @param {LiveEvent} live */
async function askToJoin(live) {
  if (!(await requirePlayer())) return;
  const draft = { school: '' };
  openForm({
    title: t('join'),
    action: t('joinAction'),
    submit: () => join(live, draft),
    fields: () => field(t('schoolOptional'), textInput(bind(draft, 'school'), { maxlength: 120 })),
  });
}

/** @param {LiveEvent} live */
async function leave(live) {
  if (!(await confirm(t('leaveQuestion'), t('withdraw')))) return;
  await api.post(`${live.path}/leave`);
  await live.refresh();
}

/** @param {Tournament} stage @param {Round} round @param {string} id */
function sittingOut(stage, { number, byes, bye_kinds }, id) {
  const kind = byes.includes(id) && bye_kinds[byes.indexOf(id)];
  return h(
    'p',
    {},
    t('sitOut', { n: number }),
    kind && [' ', h('span', { class: 'badge' }, byeText(kind, stage))],
  );
}

/** @param {Tournament} stage @param {Table} table @param {OwnPlace} place */
function outcomeLine(stage, { game, entrants, result, undecided }, { entrant, people }) {
  const names = entrants.map((id) => people?.get(id)?.name ?? '');
  const isOwnForfeitWin = result?.forfeit && result.winners.includes(entrants.indexOf(entrant.id));
  const outcome = dotted(
    stage.games > 1 && gameTitle(game),
    isOwnForfeitWin ? t('youWonByForfeit') : resultText(result, names),
    undecided && t('undecided'),
    undecided && stage.play === 'board' && t('startsReplay', { name: names[1] }),
  );
  return h('p', {}, outcome);
}

/** @param {LiveEvent} live @param {OwnPlace} place */
function ownTable(live, place) {
  const { entrant, round, games = [], people } = place;
  const stage = live.stage(entrant.tournament);
  const group = stage.parent && stageName(stage);
  if (!round) return h('p', {}, group && `${group}: `, t('waitForPairing'));
  if (stillLeftOut(round).includes(entrant.id)) {
    const isLast = stage.status === 'finished' || round.number === stage.rounds;
    return h(
      'p',
      { class: 'notice warning' },
      t('youWereLeftOut', { n: round.number }),
      !isLast && ` ${t('youAreBack')}`,
    );
  }
  const table = games.find(isOpen) ?? games.at(-1);
  if (!table) return sittingOut(stage, round, entrant.id);
  const match = isOpen(table) && table.matches.at(-1);
  // An online replay has other seats than its table, and its match shows them.
  const seats = table.entrants.map((id, seat) =>
    h(
      'li',
      {},
      stage.play === 'board' ? seatedPerson(stage, seat, people?.get(id)) : person(people?.get(id)),
    ),
  );
  return h(
    'div',
    { class: 'stack tight' },
    h('strong', {}, dotted(group, t('roundN', { n: round.number }), tableName(table, stage))),
    h('ol', { class: 'table-mates' }, seats),
    games.filter(({ result }) => result).map((game) => outcomeLine(stage, game, place)),
    match && h('p', {}, linkButton(`/matches/${match}`, t('playNow'), { class: 'primary' })),
  );
}

/** @param {LiveEvent} live @param {OwnPlace | null} place null for a visitor who has not entered */
export function ownCard(live, place) {
  const isRunning = live.event.status !== 'finished';
  const invitation = !place && invitationTo(live.event.id);
  if (invitation) {
    const answer = linkButton(answerPage(live.event.id), t('answerInvitation'), {
      class: 'primary',
    });
    return card(t('takePart'), h('p', {}, invitationText(invitation)), h('p', {}, answer));
  }
  if (!place) {
    const enter = button(t('join'), () => askToJoin(live), {
      class: live.isOrganiser ? null : 'primary',
    });
    // A private event is entered by its sign-up link, not by the one for watching.
    const mayEnter =
      live.event.sign_up && (live.isOrganiser || live.whole.visibility !== 'private');
    return mayEnter && isRunning && card(t('takePart'), h('p', {}, enter));
  }
  const { withdrawn } = place.entrant;
  const action = withdrawn
    ? button(t('return'), () => join(live))
    : button(t('withdraw'), () => leave(live), { class: 'small' });
  return card(
    t('yourGame'),
    withdrawn ? h('p', {}, t('youWithdrew')) : ownTable(live, place),
    isRunning && h('p', {}, action),
  );
}
