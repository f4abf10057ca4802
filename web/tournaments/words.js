// How the parts of a tournament are named.

import { Problem } from '../core/api.js';
import { classes, h } from '../core/dom.js';
import { formatList, formatNumber } from '../core/i18n.js';
import { clockName, gameName, groupName, sideName } from '../ui/names.js';
import { explain } from '../ui/problems.js';
import { shareOf } from './event/progress.js';
import { t } from './strings.js';

/** @import { ByeKind, Table, TableResult, Tournament } from '../core/api-types.js' */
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

/** @param {Pick<Tournament, 'game' | 'game_name'>} event */
export const gameOf = ({ game, game_name }) => game_name ?? gameName(game);

/** @typedef {{ game: string, rules?: any }} Played */

/** Any other game has no colours here, and under the pie rule they can change hands. @param {Played} event */
export const hasFixedColours = ({ game, rules }) => game !== 'other' && !rules?.pie;

/** @param {Played} event @param {number} seat */
export const seatTitle = (event, seat) =>
  hasFixedColours(event) ? sideName(event.game, seat) : t(seat ? 'movesSecond' : 'movesFirst');

/** @param {number} game of a pairing, from 1 */
export const gameTitle = (game) => (game > 2 ? t('decidingGame') : t('gameN', { n: game }));

/** @param {Pick<Table, 'pairing' | 'game'>} table @param {Pick<Tournament, 'games'>} stage */
export const tableName = ({ pairing, game }, { games }) =>
  dotted(t('tableN', { n: pairing }), games > 1 && gameTitle(game));

/** @param {Tournament} event */
export const summary = (event) =>
  dotted(
    gameOf(event),
    t(`format.${event.format}`),
    event.games > 1 && t('twoGamesEach'),
    t(`play.${event.play}`),
    event.clock && clockName(event.clock),
    entrantCount(event.entrants),
    event.groups.length > 0 && t('groupCount', { n: event.groups.length }),
  );

/** A half reads better as ½ than as 0.5. @param {number} points */
export const formatPoints = (points) =>
  points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : formatNumber(points);

/** @param {TableResult} result @param {number} seats */
export const score = (result, seats) =>
  Array.from({ length: seats }, (_, seat) => formatPoints(shareOf(result, seat, seats))).join('–');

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
export function byeText(kind, { play, games, format }) {
  const n = games > 1 && format !== 'knockout' ? games : 1;
  return t(kind === 'allocated' && play === 'online' ? 'bye.ifPresent' : `bye.${kind}`, { n });
}

/** A stored refusal or stall, as a sentence. @param {Refusal | null} [refusal] */
export const refusalText = (refusal) => (refusal ? explain(new Problem(refusal)) : '');
