// An event's front page: the next step for its organiser, and their own table for an entrant.

import { api } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { me } from '../core/identity.js';
import { requirePlayer } from '../ui/sign-up.js';
import { button, confirm, copyField, field } from '../ui/widgets.js';
import { frame } from './frame.js';
import { onEntries } from './outbox.js';
import { ask, card, dataTable, linkButton, person, update } from './parts.js';
import { isOpen } from './progress.js';
import { t } from './strings.js';
import { stepPanel, stepState } from './steps.js';
import { groupColumns, standingColumns } from './tables.js';
import { resultText, stageName } from './words.js';

/** @import { LiveEvent } from './live.js' */
/** @import { Entrant, Round, Tournament } from './types.js' */

const LEADERS = 8;

/** @param {Tournament} group */
function groupTile(group) {
  const open = group.open_tables.length;
  const state =
    group.status !== 'playing'
      ? t(`status.${group.status}`)
      : open
        ? t('openCount', { n: open })
        : t('complete');
  return h(
    'a',
    {
      class: `group-tile ${open ? 'waiting' : ''}`,
      href: `/tournaments/${group.id}${group.round ? '/rounds' : ''}`,
      'data-key': group.id,
    },
    h('strong', {}, stageName(group)),
    h(
      'small',
      {},
      group.round
        ? t('roundOf', { n: group.round, of: group.rounds })
        : t('entrantCount', { n: group.entrants, count: group.entrants }),
    ),
    h('small', { class: 'state' }, state),
  );
}

/** @param {LiveEvent} live */
async function join(live) {
  if (!(await requirePlayer())) return;
  const school = h('input', { maxlength: 120 });
  ask(
    t('join'),
    t('joinAction'),
    () => api.post(`${live.path}/join`, { school: school.value }).then(() => live.refresh()),
    field(t('schoolOptional'), school),
  );
}

/** @param {LiveEvent} live @param {Entrant} entrant */
async function ownTable(live, entrant) {
  const stage = [live.final, ...live.stages].find((it) => it?.id === entrant.tournament);
  if (!stage?.round)
    return h('p', {}, stage?.parent && `${stageName(stage)}: `, t('waitForPairing'));
  /** @type {Round} */
  const round = await api.get(`/tournaments/${stage.id}/rounds/${stage.round}`);
  const table = round.tables.find(({ entrants }) => entrants.includes(entrant.id));
  if (!table) return h('p', {}, t('sitOut', { n: round.number }));
  const known = await live.entrants(table.entrants);
  const where = [
    stage.parent && stageName(stage),
    t('roundN', { n: round.number }),
    t('tableN', { n: table.number }),
  ];
  return h(
    'div',
    { class: 'stack tight' },
    h('strong', {}, where.filter(Boolean).join(' · ')),
    h(
      'ol',
      { class: 'table-mates' },
      table.entrants.map((id) => h('li', {}, person(known.get(id)))),
    ),
    table.result &&
      h(
        'p',
        {},
        resultText(
          table.result,
          table.entrants.map((id) => known.get(id)?.name ?? ''),
        ),
        table.undecided && ` · ${t('undecided')}`,
      ),
    isOpen(table) &&
      table.matches.length > 0 &&
      h('p', {}, linkButton(`/matches/${table.matches.at(-1)}`, t('playNow'), 'primary')),
  );
}

/** @param {LiveEvent} live @param {boolean} isEntered */
async function ownCard(live, isEntered) {
  const { event, path } = live;
  const isOver = event.status === 'finished';
  if (!isEntered)
    return (
      event.sign_up &&
      !isOver &&
      card(
        t('takePart'),
        h(
          'p',
          {},
          button(t('join'), () => join(live), { class: live.isOrganiser ? '' : 'primary' }),
        ),
      )
    );
  /** @type {Entrant} */
  const entrant = await api.get(`${path}/entrants/${me()?.id}`);
  const leave = async () =>
    (await confirm(t('leaveQuestion'), t('withdraw'))) &&
    api.post(`${path}/leave`).then(() => live.refresh());
  if (entrant.withdrawn) {
    return card(
      t('yourGame'),
      h('p', {}, t('youWithdrew')),
      !isOver &&
        h(
          'p',
          {},
          button(t('return'), () => api.post(`${path}/join`).then(() => live.refresh())),
        ),
    );
  }
  return card(
    t('yourGame'),
    await ownTable(live, entrant),
    !isOver && h('p', {}, button(t('withdraw'), leave, { class: 'small' })),
  );
}

/** @param {import('../core/types.js').Page} page */
export default async function overview(page) {
  const { live, body } = await frame(page, 'overview');
  const [step, own, leaders, groups] = [0, 1, 2, 3].map(() => h('div', { class: 'slot' }));
  const share = card(
    t('share'),
    copyField(t('eventLink'), location.origin + live.path),
    h('p', {}, linkButton(`${live.path}/projector`, t('projector'))),
    live.isOrganiser &&
      h('small', {}, t('keepAccess'), ' ', h('a', { href: '/account' }, t('yourAccount'))),
  );

  const drawStep = () =>
    update(step, stepState(live), () => {
      const { text, actions } = stepPanel(live);
      return (
        live.isOrganiser &&
        h(
          'section',
          { class: 'card stack next-step' },
          h('h2', {}, t('nextStep')),
          h('p', {}, text),
          h('div', { class: 'row' }, actions),
        )
      );
    });
  onEntries(drawStep, page.signal);

  await live.show(async () => {
    const { event, final } = live;
    const standings = await live.report('standings');
    const mine = await ownCard(
      live,
      standings.some((row) => row.entrant === me()?.id),
    );
    update(own, mine && mine.outerHTML, () => mine);
    drawStep();
    const best = standings.slice(0, LEADERS);
    update(
      leaders,
      [best, event.status],
      () =>
        best.some((row) => row.points > 0) &&
        card(
          t(event.status === 'finished' ? 'finalStandings' : 'leaders'),
          dataTable(t('leaders'), standingColumns([], groupColumns(live)), best),
          h('p', {}, h('a', { href: `${live.path}/standings` }, t('allStandings'))),
        ),
    );
    const stages = final ? [final, ...live.groups] : live.groups;
    update(
      groups,
      stages,
      () =>
        stages.length > 0 &&
        card(t('groups'), h('div', { class: 'grid tiles' }, stages.map(groupTile))),
    );
  });
  fill(body, step, own, h('div', { class: 'columns' }, leaders, share), groups);
}
