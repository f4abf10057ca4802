// The dialog that changes one entrant: their details, withdrawal and byes.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { confirm, openForm } from '../../ui/dialogs.js';
import { bind, check, field, select } from '../../ui/fields.js';
import { button } from '../../ui/widgets.js';
import { latestRound } from '../event/progress.js';
import { t } from '../strings.js';
import { linkButton } from '../widgets.js';
import { detailsFields, detailsOf, detailsRequest } from './details.js';
import { moderationActions } from './moderation.js';
import { removeEntrants } from './roster.js';

/** @import { Entrant, Player, RequestedBye } from '../../core/api-types.js' */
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
  await live.refresh();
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
export function askEdits(live, entrant, bars) {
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
  const slip = `${live.path}/print/slips?entrant=${entrant.id}`;
  const fields = () => [
    detailsFields(draft.details),
    draft.isRunning && check(t('withdrawn'), bind(draft, 'isWithdrawn'), t('withdrawnHint')),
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
