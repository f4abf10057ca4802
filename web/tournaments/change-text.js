// How each change in the audit trail is worded.

import { formatList } from '../core/i18n.js';
import { playerName } from '../ui/names.js';
import { adjustmentText } from './adjustments.js';
import { placeOf } from './event/progress.js';
import { t } from './strings.js';
import { dotted, entrantCount, refusalText, resultText, stageName } from './words.js';

/** @import { TournamentChange as Change } from '../core/api-types.js' */
/** @import { Adjustment } from './adjustments.js' */
/** @import { State } from './history.js' */
/** @import { PastResult } from './past-results.js' */

const MOST_NAMED = 3;

/** Whom a change names who need not be entrants. @param {Change} change @returns {string[]} */
export function playersOf(change) {
  if (change.type === 'handed_over') return [change.organiser];
  if (change.type === 'invited') return change.players.length > MOST_NAMED ? [] : change.players;
  return 'player' in change ? [change.player] : [];
}

/**
 * An entrant goes by the name on the list, which may be hidden.
 * @param {State} state @param {string} id
 */
export const nameOf = ({ live, entrantNames }, id) =>
  entrantNames.get(id) ?? playerName(live.players.get(id));

/** @param {Change} change */
function audienceText(change) {
  if (change.type !== 'visibility_changed') return '';
  const { visibility, full_names } = change;
  const names = visibility !== 'private' && t(full_names ? 'withFullNames' : 'withInitials');
  return dotted(t(`visibility.${visibility}`), names);
}

/** The ids of those whom a change is about. @param {Change} change */
function subjectsOf(change) {
  const subjects =
    'entrant' in change ? [change.entrant] : 'entrants' in change ? change.entrants : [];
  return subjects.map((each) => (typeof each === 'string' ? each : each.id));
}

/** @param {State} state @param {number} number */
function tableText({ live, shown }, number) {
  const stage = live.stage(shown.stage);
  const { pairing, game } = placeOf(stage, number);
  return stage.games > 1
    ? t(game > 2 ? 'deciderAt' : 'gameAt', { pairing, game })
    : String(pairing);
}

/** A later split may have deleted it. @param {State} state @param {string} id */
function groupText({ live }, id) {
  const group = live.groups.find((it) => it.id === id);
  return group ? stageName(group) : t('formerGroup');
}

/** Some types of change stand for more than one thing. @param {Change} change */
function wordingOf(change) {
  if (change.type === 'split' && !change.groups.length) return 'joined';
  if (change.type === 'paired' && change.left_out?.length) return 'paired_without';
  if (change.type === 'invited' && change.players.length > MOST_NAMED) return 'invited_many';
  return change.type;
}

/**
 * Nothing for a change that is only bookkeeping.
 * @param {State} state @param {Change} change
 * @param {{ past?: PastResult, adjustment?: Adjustment }} context from the changes before it
 */
export function changeText(state, change, { past, adjustment }) {
  if (adjustment) return adjustmentText(adjustment, (id) => nameOf(state, id));
  /** @param {string[]} ids */
  const namesOf = (ids) => ids.map((id) => state.entrantNames.get(id) ?? t('removedEntrant'));
  const subjects = change.type === 'paired' ? (change.left_out ?? []) : subjectsOf(change);
  const text = t.maybe(`change.${wordingOf(change)}`, {
    round: 'round' in change ? change.round : '',
    rounds: change.type === 'rounds_changed' ? change.rounds : '',
    table: 'table' in change ? tableText(state, change.table) : '',
    group: change.type === 'moved' ? groupText(state, change.group) : '',
    groups: change.type === 'split' ? change.groups.length : '',
    names:
      subjects.length > MOST_NAMED ? entrantCount(subjects.length) : formatList(namesOf(subjects)),
    outcome: past ? resultText(past.result, namesOf(past.seats)) : '',
    player: formatList(playersOf(change).map((id) => nameOf(state, id))),
    invited: change.type === 'invited' ? change.players.length : '',
    audience: audienceText(change),
    cause: change.type === 'stalled' ? refusalText(change) : '',
  });
  return past?.isCorrection ? `${text} (${t('corrected')})` : text;
}
