// The dialog that changes one entrant: their details, group, withdrawal and byes.

import { api, everyItem } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { confirm, openForm } from '../../ui/dialogs.js';
import { bind, check, field, select } from '../../ui/fields.js';
import { button } from '../../ui/widgets.js';
import { latestRound } from '../event/progress.js';
import { t } from '../strings.js';
import { linkButton } from '../widgets.js';
import { entrantCount, stageName } from '../words.js';
import { detailsFields, detailsOf, detailsRequest } from './details.js';
import { moderationActions } from './moderation.js';
import { removeEntrants } from './roster.js';

/** @import { Entrant, Player, RequestedBye, Tournament } from '../../core/api-types.js' */
/** @import { LiveEvent } from '../event/live.js' */
/** @typedef {ReturnType<typeof newDraft>} Draft */

/** @param {Entrant} entrant @param {number} round @returns {RequestedBye | ''} */
const byeIn = ({ byes }, round) => byes.find((bye) => bye.round === round)?.kind ?? '';

/** @param {LiveEvent} live @param {Entrant} entrant */
function newDraft(live, entrant) {
  const { format, status, round, rounds } = live.stage(entrant.tournament);
  const isRunning = status !== 'finished';
  const length = format === 'swiss' && isRunning ? rounds - round : 0;
  const coming = Array.from({ length }, (_, index) => round + index + 1);
  return {
    /** As the server has it. Saving takes several requests, and a retry must not repeat any. */
    entrant,
    isRunning,
    details: detailsOf(entrant),
    group: entrant.tournament,
    isWithdrawn: entrant.withdrawn,
    byes: coming.map((round) => ({
      round,
      kind: byeIn(entrant, round),
      saved: byeIn(entrant, round),
    })),
  };
}

/** @param {LiveEvent} live @param {Draft} draft */
async function save(live, draft) {
  const { entrant, isWithdrawn } = draft;
  const path = `${live.path}/entrants/${entrant.id}`;
  /** @type {Record<string, unknown>} */
  const before = detailsRequest(detailsOf(entrant));
  const edits = Object.entries(detailsRequest(draft.details)).filter(
    ([name, value]) => value !== before[name],
  );
  if (edits.length) await api.patch(path, Object.fromEntries(edits));
  // The byes are changed while the entrant is in: after a return, and before a withdrawal.
  if (entrant.withdrawn && !isWithdrawn) draft.entrant = await api.post(`${path}/return`);
  for (const bye of draft.byes.filter(({ kind, saved }) => kind !== saved)) {
    const { round, kind } = bye;
    await (kind ? api.put(`${path}/byes/${round}`, { kind }) : api.delete(`${path}/byes/${round}`));
    bye.saved = kind;
  }
  if (!entrant.withdrawn && isWithdrawn) draft.entrant = await api.post(`${path}/withdraw`);
  // Last, since the page of the group that she leaves can no longer change her.
  if (draft.group !== entrant.tournament) {
    const move = `${live.wholePath}/entrants/${entrant.id}/move`;
    draft.entrant = await api.post(move, { group: draft.group });
  }
  await live.refresh();
}

/**
 * Her own group and those that would take her, or none once hers is paired.
 * @param {LiveEvent} live @param {Entrant} entrant @returns {Promise<Tournament[]>}
 */
async function readGroupsFor(live, entrant) {
  const { id, round } = live.stage(entrant.tournament);
  if (!live.runsWholeEvent || round > 0 || !live.whole.groups.includes(id)) return [];
  /** @type {Tournament[]} */
  const groups = live.parent ? await everyItem(`${live.wholePath}/groups`) : live.groups;
  return groups.filter((it) => it.status !== 'finished' && (it.format === 'swiss' || !it.round));
}

/** @param {Draft} draft @param {Tournament[]} groups */
function groupField(draft, groups) {
  /** @type {[string, string][]} */
  const options = groups.map((it) => [it.id, `${stageName(it)} · ${entrantCount(it.entrants)}`]);
  return field(t('group'), select(options, bind(draft, 'group')), t('moveHint'));
}

/** @param {Draft} draft */
function byeFields({ entrant, byes }) {
  /** @type {[RequestedBye | '', string][]} */
  const kinds = [
    ['', t('plays')],
    ['half', t('bye.half')],
    ['zero', t('bye.zero')],
  ];
  const fields = byes.map((bye) =>
    field(t('roundN', { n: bye.round }), select(kinds, bind(bye, 'kind'))),
  );
  return h(
    'details',
    { open: entrant.byes.length > 0 },
    h('summary', {}, t('requestedByes')),
    h('div', { class: 'fields' }, fields),
  );
}

/** @param {LiveEvent} live @param {Entrant} entrant */
async function remove(live, entrant) {
  if (await confirm(t('removeQuestion', { name: entrant.name }), t('remove')))
    await removeEntrants(live, [entrant]);
}

/** @param {LiveEvent} live @param {Entrant} entrant @param {Player[]} bars */
export async function askEdits(live, entrant, bars) {
  const groups = await readGroupsFor(live, entrant);
  const draft = newDraft(live, entrant);
  /** @param {{ label: string, task: (live: LiveEvent, entrant: Entrant) => unknown }} action */
  function actionButton({ label, task }) {
    async function run() {
      dialog.close();
      await dialog.closed;
      await task(live, entrant);
      await live.refresh();
    }
    return button(label, run, { class: 'small danger' });
  }
  const { annuls_quitters, round } = live.stage(entrant.tournament);
  const slip = `${live.path}/print/slips?entrant=${entrant.id}`;
  const fields = () => [
    detailsFields(draft.details),
    groups.length > 1 && groupField(draft, groups),
    draft.isRunning && check(t('withdrawn'), bind(draft, 'isWithdrawn'), t('withdrawnHint')),
    draft.isWithdrawn &&
      annuls_quitters &&
      round > 0 &&
      h('p', { class: 'notice' }, t('withdrawalAnnuls')),
    draft.byes.length > 0 && byeFields(draft),
    h(
      'div',
      { class: 'row' },
      entrant.on_roster && linkButton(slip, t('newSlip'), { class: 'small' }),
      !latestRound(live.stages) && actionButton({ label: t('remove'), task: remove }),
      moderationActions(live, entrant, bars).map(actionButton),
    ),
  ];
  const dialog = openForm({
    title: entrant.name,
    action: t('save'),
    submit: () => save(live, draft),
    fields,
  });
}
