// How the parts of a tournament are named.

import { Problem } from '../core/api.js';
import { h } from '../core/dom.js';
import { formatList, formatNumber } from '../core/i18n.js';
import { gameName } from '../ui/names.js';
import { explain } from '../ui/problems.js';
import { t } from './strings.js';

/** @import { Result, Round, Tournament } from './types.js' */

/** The server names groups in English. @param {Tournament} stage */
export const stageName = ({ name, parent }) =>
  parent ? name.replace(/^Group (\d+)$/, (_, n) => t('groupN', { n })) : name;

/** @param {Tournament} event */
export const statusBadge = ({ status }) =>
  h('span', { class: `badge ${status === 'playing' ? 'good' : ''}` }, t(`status.${status}`));

/** @param {Tournament} event */
export const summary = (event) =>
  [
    gameName(event.game),
    t(`format.${event.format}`),
    t(`play.${event.play}`),
    t('entrantCount', { n: event.entrants, count: formatNumber(event.entrants) }),
    event.groups.length > 0 && t('groupCount', { n: event.groups.length }),
  ]
    .filter(Boolean)
    .join(' · ');

/** A half reads better as ½ than as 0.5. @param {number} points */
export const formatPoints = (points) =>
  points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : formatNumber(points);

/** @param {Result} result @param {number} seats */
export function score({ winners, forfeit, out = [] }, seats) {
  /** @param {number} seat */
  const share = (seat) =>
    winners.length
      ? Number(winners.includes(seat)) / winners.length
      : forfeit || out.includes(seat)
        ? 0
        : 1 / (seats - out.length);
  return Array.from({ length: seats }, (_, seat) => formatPoints(share(seat))).join('–');
}

/** @param {Result | null} result @param {string[]} names in seat order */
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

/** Online, a bye scores only for someone who is there. @param {Round['bye_kinds'][number]} kind @param {Tournament} event */
export const byeText = (kind, { play }) =>
  t(kind === 'allocated' && play === 'online' ? 'bye.ifPresent' : `bye.${kind}`);

/** A refusal that was kept, as a sentence. @param {{ code: string, detail: string } | null | undefined} refusal */
export const causeOf = (refusal) => refusal && explain(new Problem(refusal));

/** @param {string} text */
const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether each word of a search is in one of the texts, whatever its case and accents. @param {string} search @param {(string | null)[]} texts */
export function fits(search, ...texts) {
  const all = folded(texts.join(' '));
  return folded(search)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
