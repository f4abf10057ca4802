// Moves that a game's rules forbid.

/** @import { Message, Messages } from './message.js' */

/**
 * The server numbers Graphomic's entities, which the page knows by letter. So a refusal that the
 * page can meet, when another player has just changed the graph, names none.
 * @type {Message}
 */
const NOT_POSSIBLE = [
  'that move is not possible in this position',
  'essa jogada não é possível nesta posição',
];
/** @type {Message} */
const CHANGED_HANDS = ['"{item}" has changed hands', '"{item}" já mudou de mãos'];

/** @type {Messages} */
export const moves = {
  // Slimetrail.
  seat_neither_blue_nor_red: 'não existe o lugar {seat}: o Azul é o 0 e o Vermelho é o 1',
  destination_not_on_board: '"{to}" não existe no tabuleiro',
  destination_slimed: '{to} já tem rasto',
  token_already_there: 'a peça já está em {to} e tem de sair de lá',
  destination_not_adjacent: '{to} não fica ao lado da peça, que está em {token}',
  move_cuts_off_goals: '{to} isolaria a peça das duas metas',
  opponents_goal_closed: '{to} é a meta do adversário, onde a variante estrita não deixa entrar',
  swap_without_pie: 'só se pode trocar de cor com a regra da troca, que este jogo não tem',
  swap_out_of_place: 'só se pode trocar de cor em resposta à primeira jogada',

  // Graphomic.
  seat_not_in_game: 'não existe o lugar {seat}',
  seat_has_passed: ['you have passed in this phase', 'já passaste nesta fase'],
  seat_out_of_moves: ['you have no move left in this phase', 'já não tens jogadas nesta fase'],
  phase_not_over: 'a fase {phase} ainda não pode acabar: o lugar {seat} ainda pode jogar',
  optional_rule_off: 'esta partida joga-se sem a regra «{rule:rule}»',
  no_such_graph: 'não existe o grafo {graph}',
  no_such_entity: 'não existe a entidade {entity}: as entidades vão de 0 a {most}',

  adaptation_not_by_one: 'uma alteração soma +1 ou -1, e não {delta}',
  own_edge_forbidden: [
    'you may not change your own row or column',
    'não podes alterar a tua linha nem a tua coluna',
  ],
  weight_at_limit: [
    'that edge is already at {weight}, which is the limit',
    'essa aresta já está em {weight}, que é o limite',
  ],

  already_fired: 'já disparaste nesta fase',
  flood_takes_no_edges: 'uma inundação segue todas as arestas, por isso não leva `edges`',
  pulse_returns: '{from}→{to} traria o impulso de volta a ti',
  pulse_enters_twice: 'o impulso entraria duas vezes na entidade {entity}',
  pulse_edge_unreached: NOT_POSSIBLE,
  pulse_edge_missing: NOT_POSSIBLE,
  pulse_misses_entity: NOT_POSSIBLE,
  ambiguous_firing: NOT_POSSIBLE,

  adventurer_already_advanced: 'o teu aventureiro já avançou nesta fase',
  adventurer_too_late: 'o aventureiro só avança antes da tua primeira jogada da fase',
  adventurer_has_no_exit: [
    'no edge leaves the entity where your adventurer is',
    'não sai nenhuma aresta da entidade onde está o teu aventureiro',
  ],
  adventurer_needs_heaviest_edge: NOT_POSSIBLE,

  weakening_owed:
    'tens {least} ou mais arestas positivas de saída, e tens de enfraquecer uma primeiro',
  weakening_not_owed:
    'só enfraquece uma aresta quem tem {least} ou mais arestas positivas de saída',
  already_weakened: 'já enfraqueceste uma aresta nesta fase',
  edge_not_positive: NOT_POSSIBLE,

  no_such_item: 'esta partida não tem nenhum objeto com esse nome',
  item_not_yours: CHANGED_HANDS,
  item_not_in_shop: CHANGED_HANDS,
  item_already_moved: '"{item}" já mudou de mãos nesta fase',
  item_given_to_self: 'não podes dar um objeto a ti',
  item_unaffordable: '"{item}" custa {price} pontos, e tu tens {points}',
  no_positive_path: [
    'you no longer have a positive path there',
    'já não tens um caminho positivo até lá',
  ],
  no_positive_path_to_any: 'não tens um caminho positivo até nenhuma outra entidade',
  no_path_from_shop: 'não há caminho da Loja até ti',
  no_path_to_shop: 'não há caminho de ti até à Loja',

  already_proposed: 'já fizeste uma proposta nesta fase',
  proposal_changes_nothing: 'a proposta não muda nada',
  too_many_proposals:
    'uma partida admite no máximo {most} propostas, e cada objeto proposto conta como mais uma',
  too_many_items_proposed:
    'as propostas em votação podem ter {most} objetos ao todo; espera que uma seja decidida',
  no_such_proposal: 'a proposta {proposal} não está em votação',
  already_voted: 'já votaste na proposta {proposal}, e o voto é definitivo',
};
