// What each change of settings changed. The log has only the whole settings after it.

import { formatList } from '../core/i18n.js';
import { durationName } from '../ui/durations.js';
import { t } from './strings.js';

/** @import { TournamentChange, TournamentOptions } from '../core/api-types.js' */
/** @typedef {{ before: TournamentOptions, after: TournamentOptions }} Adjustment */

/** @param {TournamentChange[]} log @returns {Map<number, Adjustment>} by revision */
export function adjustments(log) {
  const settings = log.filter((change) => 'options' in change);
  return new Map(
    settings
      .slice(1)
      .map(({ revision, options }, index) => [
        revision,
        { before: settings[index].options, after: options },
      ]),
  );
}

/** The co-organisers who came and went. @param {Adjustment} adjustment */
export const turnover = ({ before, after }) => ({
  added: after.co_organisers.filter((id) => !before.co_organisers.includes(id)),
  removed: before.co_organisers.filter((id) => !after.co_organisers.includes(id)),
});

/** @param {Adjustment} adjustment @param {(id: string) => string} nameOf */
export function adjustmentText(adjustment, nameOf) {
  const { before, after } = adjustment;
  /**
   * @template {'name' | 'break_ms' | 'no_show_ms' | 'replays'} Name
   * @param {Name} name @param {(value: TournamentOptions[Name]) => string} word
   */
  const value = (name, word) =>
    before[name] !== after[name] &&
    t(`adjusted.${name}`, { from: word(before[name]), to: word(after[name]) });
  /** @param {'sign_up' | 'auto_advance'} name */
  const toggle = (name) =>
    before[name] !== after[name] && t(`adjusted.${name}.${after[name] ? 'on' : 'off'}`);
  /** @param {'added' | 'removed'} how */
  function organisers(how) {
    const names = turnover(adjustment)[how].map(nameOf);
    return names.length > 0 && t(`adjusted.${how}`, { n: names.length, names: formatList(names) });
  }
  const changed = [
    value('name', String),
    toggle('sign_up'),
    toggle('auto_advance'),
    value('break_ms', durationName),
    value('no_show_ms', durationName),
    value('replays', String),
    organisers('added'),
    organisers('removed'),
  ];
  return changed.filter(Boolean).join(' · ') || t('adjusted.nothing');
}
