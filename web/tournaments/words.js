// How the parts of a tournament are named.

import { Problem } from '../core/api.js';
import { classes, h } from '../core/dom.js';
import { formatList, formatNumber } from '../core/i18n.js';
import { gameName, groupName } from '../ui/names.js';
import { explain } from '../ui/problems.js';
import { t } from './strings.js';

/** @import { ByeKind, TableResult, Tournament } from '../core/api-types.js' */
/** @import { Refusal } from './unsent.js' */

/** Joins those parts that there are. @param {(string | false | null | undefined)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(' · ');

/** @param {number} n */
export const entrantCount = (n) => t('entrantCount', { n, count: formatNumber(n) });

/** @param {number} done @param {number} all */
export const resultCount = (done, all) =>
  t('resultsOf', { done: formatNumber(done), all: formatNumber(all) });

/** @param {Tournament} stage */
export const stageName = ({ name, parent }) => (parent ? groupName(name) : name);

/** @param {Tournament} event */
export const statusBadge = ({ status }) =>
  h('span', { class: classes('badge', status === 'playing' && 'good') }, t(`status.${status}`));

/** @param {Tournament} event */
export const summary = (event) =>
  dotted(
    gameName(event.game),
    t(`format.${event.format}`),
    t(`play.${event.play}`),
    entrantCount(event.entrants),
    event.groups.length > 0 && t('groupCount', { n: event.groups.length }),
  );

/** A half reads better as ½ than as 0.5. @param {number} points */
export const formatPoints = (points) =>
  points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : formatNumber(points);

/** @param {TableResult} result @param {number} seats */
export function score({ winners, forfeit, out = [] }, seats) {
  /** @param {number} seat */
  function share(seat) {
    if (winners.length) return winners.includes(seat) ? 1 / winners.length : 0;
    return forfeit || out.includes(seat) ? 0 : 1 / (seats - out.length);
  }
  return Array.from({ length: seats }, (_, seat) => formatPoints(share(seat))).join('–');
}

/** @param {TableResult | null | undefined} result @param {string[]} names in seat order */
export function resultText(result, names) {
  if (!result) return t('noResult');
  const { winners, forfeit, out = [] } = result;
  /** @param {number[]} seats */
  const named = (seats) => ({
    names: formatList(seats.map((seat) => names[seat])),
    n: seats.length,
  });
  if (winners.length) return t(forfeit ? 'wonByForfeit' : 'won', named(winners));
  return forfeit ? t('nobodyCame') : out.length ? t('drawWithout', named(out)) : t('draw');
}

/**
 * Online, a bye scores only for someone who is there.
 * @param {ByeKind} kind @param {Tournament} event
 */
export const byeText = (kind, { play }) =>
  t(kind === 'allocated' && play === 'online' ? 'bye.ifPresent' : `bye.${kind}`);

/** A stored refusal or stall, as a sentence. @param {Refusal | null} [refusal] */
export const refusalText = (refusal) => (refusal ? explain(new Problem(refusal)) : '');
