import { strings } from '../core/i18n.js';

export const t = strings({
  board: [
    'Board. The token is on {token}. Blue’s goal: {blue}. Red’s goal: {red}. Slimed: {slime}.',
    'Tabuleiro. A peça está em {token}. Meta do Azul: {blue}. Meta do Vermelho: {red}. Com rasto: {slime}.',
  ],
  none: ['none', 'nenhuma'],
  moveTo: ['Move to {to}', 'Jogar em {to}'],
  graph: ['The graph, with {n} {n|edge|edges}', 'O grafo, com {n} {n|aresta|arestas}'],
  spotlight: [
    '{name}, with {n} {n|edge|edges} in or out',
    '{name}, com {n} {n|aresta|arestas} de entrada ou de saída',
  ],
  drawing: ['Drawing', 'Desenho'],
  matrix: ['Weights, from each row to each column', 'Pesos, de cada linha para cada coluna'],
  fromTo: ['From, to', 'De, para'],
  former_bonus: ['Former Bonus', 'Antigo Bónus'],
  former_shop: ['Former Shop', 'Antiga Loja'],
  bonus: ['Bonus', 'Bónus'],
  shop: ['Shop', 'Loja'],
  neutral: ['Neutral {n}', 'Neutra {n}'],
  'item.lamp': ['lamp', 'lanterna'],
  'item.rope': ['rope', 'corda'],
  'item.map': ['map', 'mapa'],
  'item.salt': ['salt', 'sal'],
  'item.silk': ['silk', 'seda'],
  'item.amber': ['amber', 'âmbar'],
  win: ['wins', 'ganha'],
  loss: ['loses', 'perde'],
  draw: ['draws', 'empata'],
  unknown: ['not solved', 'por resolver'],
});
