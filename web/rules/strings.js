import { strings } from '../core/i18n.js';

export const t = strings({
  game: ['Game', 'Jogo'],
  preset: ['Rules', 'Regras'],
  custom: ['Custom', 'Personalizadas'],
  customise: ['Change the rules', 'Alterar as regras'],
  'preset.classic': ['Classic', 'Clássico'],
  'preset.rastros': ['Rastros (championship)', 'Rastros (campeonato)'],
  'preset.strict': ['Strict', 'Estrito'],
  'preset.taylor': ['Taylor’s original', 'Original de Taylor'],
  'preset.hex': ['Hexagons', 'Hexágonos'],
  'preset.initial': ['Initial rules', 'Regras iniciais'],
  'preset.points': ['Points', 'Pontos'],
  'preset.trading': ['Trading', 'Comércio'],
  'preset.adventure': ['Adventure', 'Aventura'],
  'preset.everything': ['Everything', 'Tudo'],

  clock: ['Play with a clock', 'Jogar com relógio'],
  minutes: ['Minutes each', 'Minutos por jogador'],
  increment: ['Seconds added a turn', 'Segundos extra por vez'],
  phaseSeconds: ['Seconds a phase', 'Segundos por fase'],

  variant: ['Variant', 'Variante'],
  'variant.classic': [
    'You may not cut the token off from every goal.',
    'Não podes isolar a peça de todas as metas.',
  ],
  'variant.strict': [
    'You may not cut off every goal, or enter your opponent’s. If you cannot move, you lose.',
    'Não podes isolar todas as metas nem entrar na do adversário. Quem não puder jogar perde.',
  ],
  'variant.rastros': [
    'The goals may be cut off. If you cannot move, you lose.',
    'As metas podem ficar isoladas. Quem não puder jogar perde.',
  ],
  'variant.taylor': [
    'The goals may be cut off. If you cannot move, it is a draw.',
    'As metas podem ficar isoladas. Se alguém não puder jogar, há empate.',
  ],
  board: ['Board', 'Tabuleiro'],
  'board.square': ['Squares', 'Quadrados'],
  'board.orthogonal': ['Squares, no diagonals', 'Quadrados, sem diagonais'],
  'board.hex': ['Hexagons', 'Hexágonos'],
  'board.graph': ['Free graph', 'Grafo livre'],
  width: ['Width', 'Largura'],
  height: ['Height', 'Altura'],
  start: ['Start', 'Casa inicial'],
  blueGoals: ['Blue’s goals', 'Metas do Azul'],
  redGoals: ['Red’s goals', 'Metas do Vermelho'],
  slime: ['Slimed in advance', 'Casas já com rasto'],
  listHint: ['Separate several with commas.', 'Separa várias com vírgulas.'],
  edges: ['Edges', 'Arestas'],
  edgesHint: [
    'One a line: two names, with a comma between.',
    'Uma por linha: dois nomes separados por vírgula.',
  ],
  positions: ['Positions (optional)', 'Posições (opcional)'],
  positionsHint: ['One a line: name, x, y.', 'Uma por linha: nome, x, y.'],
  badLine: ['“{line}” does not fit. {hint}', '«{line}» não serve. {hint}'],

  players: ['Players', 'Jogadores'],
  neutrals: ['Neutral entities', 'Entidades neutras'],
  max_phases: ['Phase limit', 'Limite de fases'],
  order: ['Order of play', 'Ordem de jogo'],
  'order.free': ['All at once', 'Todos ao mesmo tempo'],
  'order.seats': ['In turn', 'À vez'],
  optional: ['Optional rules', 'Regras opcionais'],
  own_edges: ['No own edges', 'Sem arestas próprias'],
  'own_edges.hint': [
    'You may not change your own row or column.',
    'Não podes alterar a tua linha nem a tua coluna.',
  ],
  bonus: ['Bonus entity', 'Entidade Bónus'],
  'bonus.hint': [
    'A positive path to ★ gives an extra move each phase.',
    'Um caminho positivo até ★ dá mais uma jogada por fase.',
  ],
  power_bonus: ['Power Bonus', 'Bónus de poder'],
  'power_bonus.hint': [
    'Reaching a positive cycle gives an extra move.',
    'Alcançar um ciclo positivo dá mais uma jogada.',
  ],
  sad_bonus: ['Sad Bonus', 'Bónus triste'],
  'sad_bonus.hint': [
    'Reaching a negative cycle gives an extra move.',
    'Alcançar um ciclo negativo dá mais uma jogada.',
  ],
  points: ['Points', 'Pontos'],
  'points.hint': [
    'Paths no longer win. Spend a move to fire a pulse, which scores the edges that it crosses.',
    'Os caminhos deixam de ganhar. Gasta uma jogada para disparar um impulso, que pontua as arestas que percorre.',
  ],
  items: ['Items', 'Objetos'],
  'items.hint': [
    'Give one away along a positive path, at no cost.',
    'Podes dá-los por um caminho positivo, sem gastar a jogada.',
  ],
  shop: ['Shop', 'Loja'],
  'shop.hint': [
    'Buy if $ has a path to you. Sell if you have a path to $.',
    'Compra se houver caminho de $ até ti. Vende se houver de ti até $.',
  ],
  adventurer: ['Adventurer', 'Aventureiro'],
  'adventurer.hint': [
    'Before your move it may take the heaviest edge out, gathering gold. It scores the gold at home.',
    'Antes da tua jogada pode seguir a aresta mais pesada e juntar ouro, que pontua ao chegar a casa.',
  ],
  power_debuff: ['Power debuff', 'Travão ao poder'],
  'power_debuff.hint': [
    'With five positive edges out, you must first weaken one.',
    'Com cinco arestas positivas de saída, tens de enfraquecer uma primeiro.',
  ],
  graphs: ['Second graph', 'Segundo grafo'],
  'graphs.hint': [
    'Two matrices. A path lies wholly in one of them.',
    'Duas matrizes. Cada caminho fica inteiro numa delas.',
  ],
  anti_cycle: ['Anti-cycle law', 'Lei anticiclos'],
  'anti_cycle.hint': [
    'Each change to the matrix wears cycles down.',
    'Cada alteração à matriz desgasta os ciclos.',
  ],
  law: ['Law', 'Lei'],
  'law.v1': [
    'Edges on any cycle move 1 towards 0',
    'As arestas de qualquer ciclo aproximam-se 1 de 0',
  ],
  'law.v2': ['Edges on a positive cycle lose 1', 'As arestas de um ciclo positivo perdem 1'],
  target: ['Points to win', 'Pontos para ganhar'],
  firing: ['Firing', 'Disparo'],
  'firing.flood': [
    'Flood: every route, but −10 for a cycle',
    'Inundação: todos os percursos, mas −10 com ciclo',
  ],
  'firing.tree': ['Tree: each entity once', 'Árvore: cada entidade uma vez'],
  item: ['Item {n}', 'Objeto {n}'],
  itemName: ['Name', 'Nome'],
  price: ['Price', 'Preço'],
  value: ['Value', 'Valor'],
  holder: ['Held by', 'Pertence a'],
  addItem: ['Add an item', 'Juntar um objeto'],
  remove: ['Remove', 'Remover'],
  weights: ['Opening weights (optional)', 'Pesos iniciais (opcional)'],
  weightsHint: [
    'A line of whole numbers for each of the {n} entities, and an empty line before a second graph.',
    'Uma linha de números inteiros por cada uma das {n} entidades, e uma linha vazia antes do segundo grafo.',
  ],

  title: ['How to play', 'Como se joga'],
  slimetrail1: [
    'Two players share one token. Take turns to move it to a neighbouring cell.',
    'Dois jogadores partilham uma peça. À vez, movem-na para uma casa vizinha.',
  ],
  slimetrail2: [
    'It leaves slime wherever it has been, and can never go there again.',
    'A peça deixa rasto por onde passa e nunca mais lá pode voltar.',
  ],
  slimetrail3: [
    'You win when it lands on your goal, whoever moved it. Blue’s is the circle, and Red’s the diamond.',
    'Ganhas quando ela chega à tua meta, seja quem for que a mova. A do Azul é o círculo e a do Vermelho o losango.',
  ],
  graphomic1: [
    'Each player is a point of a graph. In each phase, add 1 to any arrow, or take 1 away.',
    'Cada jogador é um ponto de um grafo. Em cada fase, soma ou tira 1 a qualquer seta.',
  ],
  graphomic2: [
    'A path is positive if its arrows add up to more than 0. Here A reaches C, since 2\u00a0−\u00a01\u00a0=\u00a01.',
    'Um caminho é positivo se a soma das setas for maior que 0. Aqui A alcança C, pois 2\u00a0−\u00a01\u00a0=\u00a01.',
  ],
  graphomic3: [
    'You win with a positive path to every opponent. Take care: your move can hand someone else the win.',
    'Ganhas com um caminho positivo até cada adversário. Cuidado: a tua jogada pode dar a vitória a outro.',
  ],
  variants: ['Variants', 'Variantes'],
});

/** @param {string | null | undefined} preset */
export const presetName = (preset) =>
  preset ? (t.maybe(`preset.${preset}`) ?? preset) : t('custom');
