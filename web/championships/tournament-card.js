// One tournament in the overview: its next step, and a tile for each room.

import { classes, h } from '../core/dom.js';
import { formatNumber } from '../core/i18n.js';
import { linkButton } from '../tournaments/widgets.js';
import { entrantCount } from '../tournaments/words.js';
import { groupName } from '../ui/names.js';
import { isPlaying, isWaiting } from './progress.js';
import { t } from './strings.js';

/** @import { Room } from '../core/api-types.js' */
/** @import { Progress } from './progress.js' */

/** What fits on a tile. */
const MOST_TABLES_NAMED = 3;

/** @param {Room} room */
export const roomName = ({ stage_name }) => (stage_name ? groupName(stage_name) : t('oneRoom'));

/** @param {Room} room */
function roomState(room) {
  const tables = [...new Set(room.open_tables.map(({ pairing }) => pairing))];
  const n = tables.length;
  if (n > MOST_TABLES_NAMED) return t('manyOpenTables', { n });
  if (n) return t('openTables', { n, tables: tables.join(', ') });
  return room.status === 'playing' ? t('complete') : t(`status.${room.status}`);
}

/** @param {Room} room */
function roomTile(room) {
  const { stage, round, rounds, entrants } = room;
  return h(
    'a',
    {
      key: stage,
      class: classes('group-tile', isPlaying(room) && 'waiting'),
      href: `/tournaments/${stage}/rounds`,
    },
    h('strong', {}, roomName(room)),
    h('small', {}, round ? t('roundOf', { n: round, of: rounds }) : entrantCount(entrants)),
    h('small', { class: 'state' }, roomState(room)),
  );
}

/** @param {Progress} progress */
function stepText({ tournament, stage, step, round, next, open }) {
  const text = t(`stage.${step}`, { round, next, n: open, count: formatNumber(open) });
  return stage === tournament.id ? text : t('inFinal', { text });
}

/** @param {Progress} progress */
function stepLink(progress) {
  const { tournament, stage, step } = progress;
  const [page, label] =
    step === 'results'
      ? ['/rounds', t('enterResults')]
      : step === 'done'
        ? ['/standings', t('finalStandings')]
        : ['', t('nextStep')];
  return linkButton(`/tournaments/${stage}${page}`, label, {
    class: classes('small', isWaiting(progress) && 'primary'),
    'aria-label': `${label}: ${tournament.name}`,
  });
}

/** @param {Progress} progress @param {Room[]} rooms those to show */
export function tournamentCard(progress, rooms) {
  const { id, name, entrants, warnings } = progress.tournament;
  const href = `/tournaments/${id}`;
  return h(
    'section',
    {
      key: id,
      class: classes('card stack tight tournament-card', isWaiting(progress) && 'next-step'),
      'aria-label': name,
    },
    h(
      'div',
      { class: 'row between' },
      h(
        'div',
        { class: 'row' },
        h('h2', {}, h('a', { href }, name)),
        h('small', {}, entrantCount(entrants)),
        warnings.length > 0 && h('a', { class: 'badge warning', href }, t('hasWarning')),
      ),
      h('div', { class: 'row' }, h('p', {}, stepText(progress)), stepLink(progress)),
    ),
    rooms.length > 0 && h('div', { class: 'grid tiles' }, rooms.map(roomTile)),
  );
}
