// Every table that still owes a result, with who is playing at it.

import { h } from '../core/dom.js';
import { formatList } from '../core/i18n.js';
import { searchField, searchResults } from '../tournaments/search.js';
import { dotted, gameTitle } from '../tournaments/words.js';
import { groupName, personName } from '../ui/names.js';
import { t } from './strings.js';

/** @import { Room } from '../core/api-types.js' */
/** @import { Search } from '../tournaments/search.js' */
/** @import { Column } from '../tournaments/widgets.js' */
/** @import { Progress } from './progress.js' */
/** @typedef {ReturnType<typeof rowsOf>[number]} Row */

/** A table's games are played in order, so its first open one stands for it. @param {Room} room */
const nextGames = ({ open_tables }) =>
  open_tables.filter(({ pairing }, index) => open_tables[index - 1]?.pairing !== pairing);

/** @param {Progress} progress */
const rowsOf = ({ tournament, rooms }) =>
  rooms.flatMap((room) =>
    nextGames(room).map(({ pairing, game, entrants }) => {
      const { stage, stage_name, round } = room;
      const where = dotted(tournament.name, stage_name && groupName(stage_name));
      const table = dotted(
        t('roundN', { n: round }),
        t('tableN', { n: pairing }),
        game > 1 && gameTitle(game),
      );
      const players = formatList(entrants.map(({ name }) => personName(name)));
      // A search looks in `name`.
      return {
        id: `${stage} ${pairing}`,
        name: `${where} ${players}`,
        stage,
        where,
        table,
        players,
      };
    }),
  );

/** @type {Column<Row>[]} */
const COLUMNS = [
  {
    title: t('table'),
    cell: ({ stage, where, table }) =>
      h(
        'span',
        { class: 'person' },
        h('a', { href: `/tournaments/${stage}/rounds` }, where),
        h('small', {}, table),
      ),
  },
  { title: t('players'), class: 'entrant', cell: (row) => h('bdi', {}, row.players) },
];

/** @param {Progress[]} tournaments @param {Search} search */
export function openTablesCard(tournaments, search) {
  return h(
    'div',
    { class: 'card stack' },
    searchField(search, t('searchTables')),
    searchResults(search, t('show.tables'), COLUMNS, tournaments.flatMap(rowsOf)),
  );
}
