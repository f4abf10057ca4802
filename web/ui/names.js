// How games, players, seats and results are named everywhere.

import { h, svg } from '../core/dom.js';
import { formatList } from '../core/i18n.js';
import { durationName } from './durations.js';
import { t } from './strings.js';

/** @import { GameName, Match, Player, TimeControl } from '../core/types.js' */

/** @type {GameName[]} */
export const GAMES = ['slimetrail', 'graphomic'];
export const BOT_LEVELS = ['beginner', 'easy', 'medium', 'hard', 'best'];
const MOST_NAMED = 3;
/** Built-in opponents have fixed ids, which is all that a tournament's rows say of them. */
const BOT_ID_PREFIX = '00000000-0000-8000-8000-00000000b0';
const ROBOT_FACE = 'M7 2h2v3h4v8H3V5h4zM5 7v2h2V7zM9 7v2h2V7zM6 10.5v1h4v-1z';

/** @param {string} game */
export const gameName = (game) => t.maybe(game) ?? game;

/** @param {string} level */
export const botLevelName = (level) => t.maybe(`bot.${level}`) ?? level;

/** For a `select`. @type {[string, string][]} */
export const BOT_OPTIONS = BOT_LEVELS.map((level) => [level, botLevelName(level)]);

/** The server writes "(erased)" and "(hidden)" in English. @param {string} name */
export const personName = (name) => t.maybe(`name.${name}`) ?? name;

/** @param {Player | null | undefined} player */
export function playerName(player) {
  if (!player) return t('freeSeat');
  return player.bot ? t('bot', { level: botLevelName(player.bot) }) : personName(player.name);
}

/** @param {string | undefined} id */
export const isBot = (id) => Boolean(id?.startsWith(BOT_ID_PREFIX));

/** It is drawn, so that no name can imitate it. @param {string | undefined} id of any player */
export const botMark = (id) =>
  isBot(id) &&
  svg(
    'svg',
    { class: 'bot-mark', viewBox: '0 0 16 16', role: 'img', 'aria-label': t('builtIn') },
    svg('path', { d: ROBOT_FACE }),
  );

/** @param {Player} player */
export const playerLink = (player) => [
  botMark(player.id),
  h('a', { href: `/players/${player.id}` }, h('bdi', {}, playerName(player))),
];

/** The server names a tournament's groups in English. @param {string} name */
export const groupName = (name) => name.replace(/^Group (\d+)$/, (_, n) => t('groupN', { n }));

/**
 * A seat's side, which gives it its name, colour and goals. A swap exchanges Slimetrail's two.
 * @param {{ state: { swapped?: boolean } }} match
 * @param {number} seat
 */
export const sideOf = ({ state }, seat) => (state.swapped ? 1 - seat : seat);

/** @param {string} game @param {number} seat */
export const sideName = (game, seat) =>
  game === 'slimetrail' ? t(seat ? 'red' : 'blue') : String.fromCharCode(65 + seat);

/** The class that sets `--seat` to a seat's colour. @param {number} seat */
export const seatClass = (seat) => `seat-${seat % 8}`;

/**
 * A shape or a letter, so that colour is never the only difference.
 * @param {string} game
 * @param {number} seat
 */
export const seatMark = (game, seat) =>
  h(
    'span',
    { class: `mark ${game} ${seatClass(seat)}`, role: 'img', 'aria-label': sideName(game, seat) },
    game !== 'slimetrail' && sideName(game, seat),
  );

/**
 * The player's name, with the side if the name alone is ambiguous.
 * @param {Match} match
 * @param {number} seat
 */
export function seatName(match, seat) {
  const { game, seats } = match;
  const name = playerName(seats[seat]);
  return seats.filter((other) => playerName(other) === name).length > 1
    ? `${name} (${sideName(game, sideOf(match, seat))})`
    : name;
}

/** Whose turn it is, or how the match ended. @param {Match} match */
export function statusText(match) {
  const seats = match.result?.winners ?? match.to_move;
  const values = { names: formatList(seats.map((seat) => seatName(match, seat))), n: seats.length };
  if (match.status === 'finished') return seats.length ? t('won', values) : t('drawn');
  if (match.status === 'aborted' && match.tournament) return t('notPlayed');
  if (match.status === 'playing' && !seats.length) return t('allActed');
  return (
    t.maybe(`status.${match.status}`) ??
    t(seats.length > MOST_NAMED ? 'manyToMove' : 'toMove', values)
  );
}

/** @param {TimeControl | null | undefined} clock */
export function clockName(clock) {
  if (!clock) return t('noClock');
  if (clock.move_ms) return t('moveClock', { time: durationName(clock.move_ms) });
  if (clock.phase_ms)
    return t(clock.fixed ? 'fixedClock' : 'phaseClock', { time: durationName(clock.phase_ms) });
  return [clock.initial_ms, clock.increment_ms].map((ms) => durationName(ms ?? 0)).join(' + ');
}
