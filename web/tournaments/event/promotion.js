// The dialog that chooses who goes on from the groups, and how the final is played.

import { api } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { openForm } from '../../ui/dialogs.js';
import { check, field, numberInput, select } from '../../ui/fields.js';
import { formatDraft, formatFields, formatRequest } from '../format-fields.js';
import { sendOnce } from '../once.js';
import { t } from '../strings.js';
import { membership } from '../widgets.js';
import { requireSaved } from './actions.js';
import { byStage, nextRound, tiesAtCut } from './progress.js';

/** @import { Standing, TiesAtCut } from '../../core/api-types.js' */
/** @import { Binding } from '../../ui/fields.js' */
/** @import { FormatDraft } from '../format-fields.js' */
/** @import { LiveEvent } from './live.js' */

/**
 * @typedef {object} Candidates
 * @property {Standing[]} rows The groups' standings.
 * @property {number} guests How many were entered in the final itself. They stay in it.
 */

/**
 * @typedef {object} Draft
 * @property {LiveEvent} live
 * @property {Candidates} candidates
 * @property {boolean} isReseating Whether the final exists already.
 * @property {boolean} isEarly Whether the groups have rounds left.
 * @property {number} perGroup How many go on from each.
 * @property {TiesAtCut | ''} tieRule Empty if the organiser chooses.
 * @property {Set<string>} tieWinners
 * @property {FormatDraft} format
 */

/** @param {LiveEvent} live @returns {Promise<Candidates>} */
async function readCandidates(live) {
  /** @type {Standing[]} */
  const all = await live.readReport('crosstable');
  const rows = all.filter((row) => live.event.groups.includes(row.tournament));
  const inGroups = new Set(rows.map(({ entrant }) => entrant));
  return { rows, guests: all.filter(({ entrant }) => !inGroups.has(entrant)).length };
}

/** All that decides who goes on. @param {Candidates} candidates */
const fingerprint = ({ rows, guests }) =>
  JSON.stringify([guests, rows.map(({ entrant, rank, withdrawn }) => [entrant, rank, withdrawn])]);

/** @param {Draft} draft */
const tiesOf = ({ candidates, perGroup, tieWinners }) =>
  tiesAtCut(candidates.rows, perGroup || 1).map((tie) => ({
    ...tie,
    chosen: tie.tied.filter(({ entrant }) => tieWinners.has(entrant)),
  }));

/** The size of the final as it is drafted. @param {Draft} draft */
function turnoutOf(draft) {
  const { live, candidates, perGroup, tieRule } = draft;
  const groups = [...byStage(candidates.rows.filter((row) => !row.withdrawn)).values()];
  const withinCut = groups.map((rows) => Math.min(perGroup || 1, rows.length));
  const beyondCut = tiesOf(draft).map(({ tied, chosen, places }) =>
    Math.max(0, (tieRule === 'all' ? tied : chosen).length - places),
  );
  const entrants = [...withinCut, ...beyondCut].reduce((sum, n) => sum + n, candidates.guests);
  return { entrants, tableSize: live.event.table_size };
}

/** @param {LiveEvent} live @param {{ group: string, places: number }} tie */
const tiePrompt = (live, { group, places }) =>
  t('chooseTied', { group: live.nameOf(group), n: places });

/**
 * Binds a choice that moves the cut, and so voids the chosen winners of ties.
 * @template {'perGroup' | 'tieRule'} Name
 * @param {Draft} draft @param {Name} name @returns {Binding<Draft[Name]>}
 */
const bindCut = (draft, name) => ({
  value: draft[name],
  set(value) {
    draft[name] = value;
    draft.tieWinners.clear();
  },
});

/** @param {Draft} draft @param {ReturnType<typeof tiesOf>[number]} tie */
const tieFields = ({ live, tieWinners }, tie) =>
  h(
    'fieldset',
    { key: tie.group, class: 'stack tight' },
    h('legend', {}, tiePrompt(live, tie)),
    tie.tied.map(({ entrant, name, school }) =>
      check(name, membership(tieWinners, entrant), school ?? '', { key: entrant }),
    ),
  );

/** @param {Draft} draft */
function fields(draft) {
  const ties = tiesOf(draft);
  const turnout = turnoutOf(draft);
  /** @type {[Draft['tieRule'], string][]} */
  const rules = [
    ['', t('ties.choose')],
    ['all', t('ties.all')],
    ['seed', t('ties.seed')],
  ];
  return [
    draft.isEarly && h('p', { class: 'notice warning' }, t('promoteEarly')),
    field(t('promoteCount'), numberInput(bindCut(draft, 'perGroup'), { min: 1, max: 1000 })),
    ties.length > 0 && field(t('tiesAtCut'), select(rules, bindCut(draft, 'tieRule'))),
    !draft.tieRule && ties.map((tie) => tieFields(draft, tie)),
    h(
      'p',
      { class: 'notice', role: 'status' },
      t('finalists', { n: turnout.entrants }),
      ties.length > 0 && ` ${t('tiedGroups', { n: ties.length })}`,
    ),
    !draft.isReseating && [h('h3', {}, t('finalFormat')), formatFields(draft.format, turnout)],
  ];
}

/**
 * Throws if the standings are not those on show, or if a tie is not settled.
 * @param {Draft} draft
 */
async function checkedRequest(draft) {
  const latest = await readCandidates(draft.live);
  if (fingerprint(latest) !== fingerprint(draft.candidates)) {
    draft.candidates = latest;
    draft.tieWinners.clear();
    throw new Error(t('standingsChanged'));
  }
  const ties = draft.tieRule ? [] : tiesOf(draft);
  const unsettled = ties.find(({ chosen, places }) => chosen.length < places);
  if (unsettled) throw new Error(tiePrompt(draft.live, unsettled));
  return {
    promote: draft.perGroup,
    tie_winners: ties.flatMap(({ chosen }) => chosen.map(({ entrant }) => entrant)),
    ties: draft.tieRule || undefined,
    early: draft.isEarly,
    ...(draft.isReseating ? { reseat: true } : formatRequest(draft.format, turnoutOf(draft))),
  };
}

/** Seats the final, or seats it afresh. Resolves when the dialog closes. @param {LiveEvent} live */
export async function askFinalists(live) {
  requireSaved(live);
  const candidates = await readCandidates(live);
  const { groups, final } = live;
  const lastTime = final ? Math.floor((final.entrants - candidates.guests) / groups.length) : 0;
  /** @type {Draft} */
  const draft = {
    live,
    candidates,
    isReseating: !!final,
    isEarly: nextRound(groups) !== null,
    perGroup: Math.max(lastTime, groups.length > 1 ? 1 : 2),
    tieRule: '',
    tieWinners: new Set(),
    // No other format is sure to give one champion.
    format: formatDraft('knockout', live.event.games),
  };
  const once = sendOnce();
  async function submit() {
    const body = await checkedRequest(draft);
    await once(body, (key) => api.post(`${live.path}/final`, body, key));
    await live.refresh();
  }
  await openForm({
    title: t(final ? 'reseat' : 'setUpFinal'),
    action: t('seatFinal'),
    submit,
    fields: () => fields(draft),
    attributes: { class: 'wide-dialog' },
  }).closed;
}
