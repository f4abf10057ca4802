// Why a move was refused. The server numbers Graphomic's entities, which the page knows by letter.

/** @type {import('./reword.js').Phrase[]} */
export const moves = [
  ['{to} is slimed', '{to} já tem rasto'],
  ['the token is already on {to} and has to move', 'a peça já está em {to} e tem de sair de lá'],
  [
    '{to} is not next to the token on {token}',
    '{to} não fica ao lado da peça, que está em {token}',
  ],
  ['{to} would cut off both goals', '{to} isolaria a peça das duas metas'],
  [
    "{to} is your opponent's goal, which the strict variant does not let you enter",
    '{to} é a meta do adversário, onde a variante estrita não deixa entrar',
  ],

  [
    'seat {seat} cannot act now: it has passed in phase {n}',
    'já passaste nesta fase',
    'you have passed in this phase',
  ],
  [
    'seat {seat} cannot act now: it has no move left in phase {n}',
    'já não tens jogadas nesta fase',
    'you have no move left in this phase',
  ],
  [
    '{edge} is in your own row or column, which `own_edges` puts out of bounds',
    'não podes alterar a tua linha nem a tua coluna',
    'you may not change your own row or column',
  ],
  [
    '{edge} is already at {weight}, and weights stay within {range}',
    'essa aresta já está em {weight}, que é o limite',
    'that edge is already at {weight}, which is the limit',
  ],
  [
    'you have {n} or more positive outgoing edges, and must weaken one first',
    'tens {n} ou mais arestas positivas de saída, e tens de enfraquecer uma primeiro',
  ],
  ['there is no path from the Shop to you', 'não há caminho da Loja até ti'],
  ['there is no path from you to the Shop', 'não há caminho de ti até à Loja'],
  [
    '{item} costs {price} points, and you have {points}',
    '{item} custa {price} pontos, e tu tens {points}',
  ],
  [
    '{item} is held by entity {holder}, not by {other}',
    '{item} já mudou de mãos',
    '{item} has changed hands',
  ],
  ['{item} has already changed hands in this phase', '{item} já mudou de mãos nesta fase'],
  [
    'you have no positive path to entity {to}',
    'já não tens um caminho positivo até lá',
    'you no longer have a positive path there',
  ],
];
