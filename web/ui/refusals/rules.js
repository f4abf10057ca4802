// Faults in the rules of a match. The server names a key, where the form has a label.

/** @type {import('./reword.js').Phrase[]} */
export const rules = [
  ['start: {Fault}', 'casa inicial: {Fault}'],
  ['goals: {Fault}', 'metas: {Fault}'],
  ['slime: {Fault}', 'casas já com rasto: {Fault}', 'slimed in advance: {Fault}'],
  ['board.edges: {Fault}', 'arestas: {Fault}', 'edges: {Fault}'],
  ['board.positions: {Fault}', 'posições: {Fault}', 'positions: {Fault}'],
  ['Blue', 'Azul'],
  ['Red', 'Vermelho'],
  ['{cell} is not on the board', '{cell} não existe no tabuleiro'],
  ["{cell} is already {Side}'s goal", '{cell} já é meta do {Side}'],
  ['{cell} is already the start', '{cell} já é a casa inicial'],
  ['{cell} is already slimed', '{cell} já tem rasto'],
  ['{Side} (seat {n}) has no goal', 'o {Side} não tem meta', '{Side} has no goal'],
  [
    'no goal can be reached from the start, {cell}',
    'não se chega a nenhuma meta a partir de {cell}',
  ],
  [
    'Blue (seat 0) has no legal move from {cell}',
    'o Azul não tem jogadas a partir de {cell}',
    'Blue has no legal move from {cell}',
  ],
  [
    'the graph is not connected: no path joins {one} to {other}',
    'o grafo não é conexo: não há caminho entre {one} e {other}',
  ],
  ['a graph has from 1 to {most} edges, not {n}', 'um grafo tem de 1 a {most} arestas, e não {n}'],
  ['a graph has at most {most} vertices', 'um grafo tem no máximo {most} vértices'],
  ['{cell} is joined to itself', '{cell} está ligado a si próprio'],
  ['{one} and {other} are joined twice', '{one} e {other} estão ligados duas vezes'],
  [
    'the name {cell} must have from 1 to {most} characters',
    'o nome {cell} deve ter entre 1 e {most} caracteres',
  ],

  [
    '`neutrals` must be at most {most}, for {all} entities in all',
    'cabem no máximo {most} entidades neutras, para um total de {all}',
    'there is room for {most} neutral entities, to make {all} in all',
  ],
  [
    '`anti_cycle` v2 allows at most {most} entities, and these rules make {n}',
    'esta lei anticiclos admite até {most} entidades, e estas regras têm {n}',
    'this anti-cycle law allows {most} entities at most, and these rules make {n}',
  ],
  [
    '`items{index}.name` must be unique, and {name} is taken',
    'há dois objetos com o nome {name}',
    'two items are called {name}',
  ],
  [
    '`items{index}.holder` {fault}',
    'escolhe a quem pertence cada objeto',
    'choose who holds each item',
  ],
  [
    '`start` is already won by seat {seat}',
    'com estes pesos iniciais, o jogo já estaria ganho',
    'with these opening weights, the game is already won',
  ],
  [
    '`start` must hold one matrix per graph: {wanted}, not {n}',
    'pesos iniciais: o número de matrizes deve ser {wanted}, e não {n}',
    'opening weights: the number of matrices must be {wanted}, not {n}',
  ],
  [
    '`start{index}` must hold one row per entity: {wanted}, not {n}',
    'pesos iniciais: cada matriz deve ter {wanted} linhas, e não {n}',
    'opening weights: a matrix needs {wanted} lines, not {n}',
  ],
  [
    '`start{index}` must hold one weight per entity: {wanted}, not {n}',
    'pesos iniciais: cada linha deve ter {wanted} números, e não {n}',
    'opening weights: a line needs {wanted} numbers, not {n}',
  ],
  [
    '`start{index}` must be from {least} to {most}, not {n}',
    'pesos iniciais: um peso vai de {least} a {most}, e não pode ser {n}',
    'opening weights: a weight goes from {least} to {most}, so it cannot be {n}',
  ],
];
