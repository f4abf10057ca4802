// Making a proposal: the rules form, opened on the rules in force.

import { Problem } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { graphomicFieldOf, readGraphomic, typedFromMatch } from '../../rules/graphomic-draft.js';
import { proposalFields } from '../../rules/graphomic-fields.js';
import { describeChanges } from '../../rules/proposals.js';
import { cancelOr, openDialog } from '../../ui/dialogs.js';
import { explain } from '../../ui/problems.js';
import { form } from '../../ui/widgets.js';
import { t } from './strings.js';

/** @import { TypedGraphomic } from '../../rules/graphomic-draft.js' */
/** @import { Choice, Scene } from './views.js' */

/**
 * @typedef {object} ProposalDraft
 * @property {string} basis The seat and the rules that it was begun for.
 * @property {TypedGraphomic} untouched
 * @property {TypedGraphomic} typed
 */

/** Only what was edited, so that it undoes no vote that passes meanwhile. @param {ProposalDraft} draft */
function changesOf({ untouched, typed }) {
  /** @type {Record<string, unknown>[]} */
  const [before, after] = [untouched, typed].map((each) => ({ ...readGraphomic(each).rules }));
  return Object.fromEntries(
    Object.entries(after).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]),
    ),
  );
}

/** @param {Choice} choice @param {Scene} scene */
export function askForProposal(choice, { match, seat, submit }) {
  const basis = JSON.stringify([seat, match.rules]);
  if (choice.proposal?.basis !== basis)
    choice.proposal = { basis, untouched: typedFromMatch(match), typed: typedFromMatch(match) };
  const draft = choice.proposal;
  const { typed } = draft;
  // The draft may date from an earlier phase.
  typed.leastLimit = typedFromMatch(match).leastLimit;
  let refusal = { about: '', faults: {} };

  /** @param {() => void} close */
  function fields(close) {
    const changes = describeChanges(changesOf(draft), match.state);
    const refusals = refusal.about === JSON.stringify(typed) ? refusal.faults : {};
    const checks = { mistakes: readGraphomic(typed).mistakes, refusals };
    return [
      h('p', { class: 'muted' }, t('changeSomething')),
      proposalFields(typed, checks, Object.keys(match.state.holders ?? {})),
      h(
        'div',
        { class: 'stack tight reading-back' },
        h(
          'p',
          { class: 'notice', role: 'status', tabindex: changes ? 0 : null },
          changes && t('youPropose', { changes }),
        ),
        cancelOr(close, h('button', { class: 'primary' }, t('proposeAction'))),
      ),
    ];
  }
  async function send() {
    const changes = changesOf(draft);
    if (!Object.keys(changes).length) throw new Error(t('nothingChanged'));
    try {
      await submit({ type: 'propose', changes });
    } catch (error) {
      if (error instanceof Problem && error.params.key) {
        const faults = { [graphomicFieldOf(typed, error.params)]: explain(error) };
        refusal = { about: JSON.stringify(typed), faults };
      }
      throw error;
    }
    choice.proposal = undefined;
    dialog.close();
  }
  const dialog = openDialog(
    t('proposeTitle'),
    (close) => form({ class: 'stack' }, send, fields(close)),
    { class: 'proposing' },
  );
}
