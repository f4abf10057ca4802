// The words that go into a refusal's message: where its cause lies, and the values of closed sets.

import { strings } from '../../core/i18n.js';

export const t = strings({
  unknown: ['{detail}', 'O servidor recusou o pedido: {detail}'],

  move: ['move {move_number}', 'jogada {move_number}'],
  moveInLine: ['move {move_number} (line {line})', 'jogada {move_number} (linha {line})'],
  entrant: ['entrant {entrant_number}', 'participante {entrant_number}'],
  tableSize: [
    'the rules do not suit a table of {table_size}',
    'as regras não servem para uma mesa de {table_size}',
  ],
  row: ['row {row}', 'linha {row}'],
  rowInSheet: ['sheet "{sheet}", row {row}', 'folha "{sheet}", linha {row}'],

  ofTable: ['of table {numbers}', 'da mesa {numbers}'],
  ofTables: ['of tables {numbers}', 'das mesas {numbers}'],
  ofTablesAndMore: ['of tables {numbers} and {more} more', 'das mesas {numbers} e de mais {more}'],

  'key.level': ['level', 'nível'],
  'key.start': ['start', 'casa inicial'],
  'key.goals': ['goals', 'metas'],
  'key.slime': ['slimed in advance', 'casas já com rasto'],
  'key.board.width': ['width', 'largura'],
  'key.board.height': ['height', 'altura'],
  'key.board.edges': ['edges', 'arestas'],
  'key.board.positions': ['positions', 'posições'],
  'key.players': ['players', 'jogadores'],
  'key.max_phases': ['phase limit', 'limite de fases'],
  'key.graphs': ['graphs', 'grafos'],
  'key.points.target': ['points to win', 'pontos para ganhar'],
  'key.items[].price': ['an item’s price', 'preço de um objeto'],
  'key.items[].value': ['an item’s value', 'valor de um objeto'],
  'key.name': ['name', 'nome'],
  'key.school': ['school', 'escola'],

  'rule.points': ['Points', 'Pontos'],
  'rule.items': ['Items', 'Objetos'],
  'rule.shop': ['Shop', 'Loja'],
  'rule.adventurer': ['Adventurer', 'Aventureiro'],
  'rule.power_debuff': ['Power debuff', 'Travão ao poder'],

  'column.name': ['name', 'nome'],
  'column.surname': ['surname', 'apelido'],
  'column.school': ['school', 'escola'],
  'column.rating': ['rating', 'rating'],

  'cellKind.date_or_time': ['a date or time', 'uma data ou hora'],
  'cellKind.boolean': ['TRUE or FALSE', 'VERDADEIRO ou FALSO'],
  'cellKind.formula_error': ['a formula’s error', 'o erro de uma fórmula'],
  'cellKind.formula_without_result': [
    'a formula with no saved result',
    'uma fórmula sem resultado guardado',
  ],
});
