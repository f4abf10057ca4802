// On an event's front page: a visitor's way in, or an entrant's own table.

import { api } from '../core/api.js';
import { h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { confirm, openForm } from '../ui/dialogs.js';
import { bind, field, textInput } from '../ui/fields.js';
import { requirePlayer } from '../ui/sign-up.js';
import { button } from '../ui/widgets.js';
import { isOpen } from './event/progress.js';
import { t } from './strings.js';
import { card, linkButton, person } from './widgets.js';
import { dotted, resultText, stageName } from './words.js';

/** @import { Entrant, Round, Standing, Table } from '../core/api-types.js' */
/** @import { LiveEvent } from './event/live.js' */
/** @typedef {{ entrant: Entrant, round?: Round, table?: Table, seated?: Standing[] }} OwnPlace */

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
  const table = round.tables.find(({ entrants }) => entrants.includes(entrant.id));
  const seated = table?.entrants.flatMap((id) => standings.filter((row) => row.entrant === id));
  return { entrant, round, table, seated };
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

/** @param {LiveEvent} live @param {OwnPlace} place */
function ownTable(live, { entrant, round, table, seated = [] }) {
  const stage = live.stage(entrant.tournament);
  const group = stage.parent && stageName(stage);
  if (!round) return h('p', {}, group && `${group}: `, t('waitForPairing'));
  if (!table) return h('p', {}, t('sitOut', { n: round.number }));
  const where = dotted(group, t('roundN', { n: round.number }), t('tableN', { n: table.number }));
  const names = seated.map(({ name }) => name);
  const outcome = resultText(table.result, names);
  const match = isOpen(table) && table.matches.at(-1);
  return h(
    'div',
    { class: 'stack tight' },
    h('strong', {}, where),
    h(
      'ol',
      { class: 'table-mates' },
      seated.map((row) => h('li', {}, person(row))),
    ),
    table.result && h('p', {}, dotted(outcome, table.undecided && t('undecided'))),
    match && h('p', {}, linkButton(`/matches/${match}`, t('playNow'), { class: 'primary' })),
  );
}

/** @param {LiveEvent} live @param {OwnPlace | null} place null for a visitor who has not entered */
export function ownCard(live, place) {
  const isRunning = live.event.status !== 'finished';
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
