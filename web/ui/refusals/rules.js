// Faults in the rules of a match. The server names a key, where the form has a label.

/** @import { Message, Messages } from './message.js' */

/** @type {Message} */
const CHOOSE_HOLDER = ['choose who holds each item', 'escolhe a quem pertence cada objeto'];

/** @type {Messages} */
export const rules = {
  unknown_preset: 'não existem as regras "{preset}"; escolhe entre {choices:list}',
  rules_and_preset: 'indica `rules` ou `preset`, mas só um deles',
  out_of_range: [
    '{key:prefix}must be from {least} to {most}, not {value}',
    '{key:prefix}o valor vai de {least} a {most}, e não pode ser {value}',
  ],

  // Slimetrail.
  edge_count_out_of_range: [
    '{key:prefix}a graph has from {least} to {most} edges, not {count}',
    '{key:prefix}um grafo tem de {least} a {most} arestas, e não {count}',
  ],
  too_many_vertices: [
    '{key:prefix}a graph has at most {most} vertices',
    '{key:prefix}um grafo tem no máximo {most} vértices',
  ],
  vertex_name_length: [
    '{key:prefix}the name "{vertex}" must have from {least} to {most} characters',
    '{key:prefix}o nome "{vertex}" deve ter entre {least} e {most} caracteres',
  ],
  vertex_name_control_character: [
    '{key:prefix}the name "{vertex}" holds a control character',
    '{key:prefix}o nome "{vertex}" tem um carácter de controlo',
  ],
  vertex_joined_to_itself: [
    '{key:prefix}"{vertex}" is joined to itself',
    '{key:prefix}"{vertex}" está ligado a si próprio',
  ],
  vertices_joined_twice: [
    '{key:prefix}"{vertex}" and "{other_vertex}" are joined twice',
    '{key:prefix}"{vertex}" e "{other_vertex}" estão ligados duas vezes',
  ],
  graph_not_connected: [
    '{key:prefix}the graph is not connected: no path joins "{vertex}" to "{other_vertex}"',
    '{key:prefix}o grafo não é conexo: não há caminho entre "{vertex}" e "{other_vertex}"',
  ],
  coordinates_not_finite: [
    '{key:prefix}"{vertex}" needs finite coordinates',
    '{key:prefix}"{vertex}" precisa de coordenadas finitas',
  ],
  required_on_graph: '{key:prefix}num grafo livre, tens de preencher este campo',
  goal_list_count: '{key:prefix}são precisas {expected} listas, uma por lugar, e não {count}',
  seat_without_goal: [
    '{key:prefix}{seat:side} has no goal',
    '{key:prefix}o {seat:side} não tem meta',
  ],
  default_start_is_goal:
    '{key:prefix}tens de escolher uma, porque a habitual, "{vertex}", é uma meta',
  vertex_not_on_board: [
    '{key:prefix}"{vertex}" is not on the board',
    '{key:prefix}"{vertex}" não existe no tabuleiro',
  ],
  vertex_already_goal: [
    `{key:prefix}"{vertex}" is already {seat:side}'s goal`,
    '{key:prefix}"{vertex}" já é meta do {seat:side}',
  ],
  vertex_already_start: [
    '{key:prefix}"{vertex}" is already the start',
    '{key:prefix}"{vertex}" já é a casa inicial',
  ],
  vertex_already_slimed: [
    '{key:prefix}"{vertex}" is already slimed',
    '{key:prefix}"{vertex}" já tem rasto',
  ],
  no_goal_reachable: [
    '{key:prefix}no goal can be reached from the start, "{start}"',
    '{key:prefix}não se chega a nenhuma meta a partir de "{start}"',
  ],
  no_first_move: [
    '{key:prefix}Blue has no legal move from "{start}"',
    '{key:prefix}o Azul não tem jogadas a partir de "{start}"',
  ],

  // Graphomic.
  too_many_neutrals: [
    'there is room for {most} neutral entities, to make {most_entities} in all',
    'cabem no máximo {most} entidades neutras, para um total de {most_entities}',
  ],
  too_many_entities: [
    'that would make more than {most} entities',
    'a partida ficaria com mais de {most} entidades',
  ],
  too_many_entities_for_anti_cycle: [
    'this anti-cycle law allows {most} entities at most, and these rules make {count}',
    'esta lei anticiclos admite até {most} entidades, e estas regras têm {count}',
  ],
  start_matrix_count: [
    'opening weights: the number of matrices must be {expected}, not {count}',
    'pesos iniciais: o número de matrizes deve ser {expected}, e não {count}',
  ],
  start_row_count: [
    'opening weights: a matrix needs {expected} lines, not {count}',
    'pesos iniciais: cada matriz deve ter {expected} linhas, e não {count}',
  ],
  start_weight_count: [
    'opening weights: a line needs {expected} numbers, not {count}',
    'pesos iniciais: cada linha deve ter {expected} números, e não {count}',
  ],
  'out_of_range@start[][][]': [
    'opening weights: a weight goes from {least} to {most}, so it cannot be {value}',
    'pesos iniciais: um peso vai de {least} a {most}, e não pode ser {value}',
  ],
  start_already_won: [
    'with these opening weights, the game is already won',
    'com estes pesos iniciais, o jogo já estaria ganho',
  ],
  too_many_items: [
    'there is room for {most} items, not {count}',
    'cabem no máximo {most} objetos, e não {count}',
  ],
  item_name_length: [
    'an item’s name needs {least} to {most} characters',
    'o nome de um objeto deve ter entre {least} e {most} caracteres',
  ],
  item_name_control_character: [
    'an item’s name cannot have a control character',
    'o nome de um objeto não pode ter caracteres de controlo',
  ],
  item_name_taken: ['two items are called "{item}"', 'há dois objetos com o nome "{item}"'],
  item_holder_required: CHOOSE_HOLDER,
  'out_of_range@items[].holder': CHOOSE_HOLDER,
};
