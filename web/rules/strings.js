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
  'preset.rivals': ['Rivals', 'Rivais'],
  'preset.nomic': ['Nomic: vote on the rules', 'Nomic: votar as regras'],
  'preset.initial': ['Initial rules', 'Regras iniciais'],
  'preset.points': ['Points', 'Pontos'],
  'preset.trading': ['Trading', 'Comércio'],
  'preset.adventure': ['Adventure', 'Aventura'],
  'preset.everything': ['Everything', 'Tudo'],

  clock: ['Play with a clock', 'Jogar com relógio'],
  'time.initial': ['Time each', 'Tempo por jogador'],
  'time.increment': ['Added a turn', 'Extra por vez'],
  'time.move': ['Time a move', 'Tempo por jogada'],
  clockKind: ['Kind of clock', 'Tipo de relógio'],
  'clock.game': ['For the whole game', 'Para toda a partida'],
  'clock.move': ['For each move', 'Para cada jogada'],
  perMoveHint: [
    'Each move starts the clock afresh, and time that is left over is not kept.',
    'Cada jogada recomeça a contagem, e o tempo que sobra não se acumula.',
  ],
  'time.phase': ['Time a phase', 'Tempo por fase'],
  unitOf: ['{field}: unit', '{field}: unidade'],
  'unit.seconds': ['seconds', 'segundos'],
  'unit.minutes': ['minutes', 'minutos'],
  'unit.hours': ['hours', 'horas'],
  'unit.days': ['days', 'dias'],
  fixed: ['Fixed phases', 'Fases fixas'],
  fixedHint: [
    'A phase lasts its whole time, even once everyone has acted. It suits a move a day.',
    'Cada fase dura o tempo todo, mesmo que já todos tenham jogado. Serve para uma jogada por dia.',
  ],

  required: ['Fill this in.', 'Preenche este campo.'],
  notWhole: [
    'Type a whole number from {min} to {max}.',
    'Escreve um número inteiro de {min} a {max}.',
  ],
  badTime: ['Type a time from {min} to {max}.', 'Escreve um tempo de {min} a {max}.'],
  badLine: ['Line {n}, “{line}”, does not fit.', 'A linha {n}, «{line}», não serve.'],
  moreBadLines: ['Nor {n|does|do} {n} more.', 'Nem mais {n}.'],
  offBoard: [
    '{names} {n|is|are} not on this board.',
    '{names} não {n|existe|existem} neste tabuleiro.',
  ],

  pie: ['Fair start (pie rule)', 'Início justo (regra da troca)'],
  pieHint: [
    'After the first move, the second player may swap colours instead of moving. So the first move should be neither too good nor too bad.',
    'Depois da primeira jogada, o segundo jogador pode trocar de cor em vez de jogar. Por isso, a primeira jogada não deve ser boa demais nem má demais.',
  ],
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
  preview: ['Preview of the board', 'Pré-visualização do tabuleiro'],

  players: ['Players', 'Jogadores'],
  neutrals: ['Neutral entities', 'Entidades neutras'],
  max_phases: ['Phase limit', 'Limite de fases'],
  order: ['Order of play', 'Ordem de jogo'],
  'order.free': ['All at once', 'Todos ao mesmo tempo'],
  'order.seats': ['In turn', 'À vez'],
  optional: ['Optional rules', 'Regras opcionais'],
  nomic: ['Nomic', 'Nomic'],
  'nomic.hint': [
    'Players propose changes to the rules as they play, and vote on them.',
    'Os jogadores propõem alterações às regras durante o jogo, e votam-nas.',
  ],
  threshold: ['A proposal needs', 'Uma proposta precisa de'],
  'threshold.majority': ['More than half of the players', 'Mais de metade dos jogadores'],
  'threshold.unanimous': ['Every player', 'Todos os jogadores'],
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
    'From each row to each column, from −10 to 10. You can paste several rows at once.',
    'De cada linha para cada coluna, de −10 a 10. Podes colar várias linhas de uma vez.',
  ],
  weightOf: ['{from} to {to}', '{from} para {to}'],
  graphN: ['Graph {n}', 'Grafo {n}'],
  weightsUnused: [
    '{n} {n|weight is|weights are} left out while {n|its|their} entity or graph is not in the game.',
    '{n} {n|peso fica|pesos ficam} de fora enquanto a sua entidade ou o seu grafo não estiver no jogo.',
  ],
  itemLeftOut: [
    'This item is left out while its holder, {name}, is not in the game.',
    'Este objeto fica de fora enquanto quem o tem, {name}, não estiver no jogo.',
  ],
  holderAbsent: [
    '{name} is not in the game. Choose another.',
    '{name} não está no jogo. Escolhe outra entidade.',
  ],

  'change.on': ['to bring in “{rule}”', 'introduzir «{rule}»'],
  'change.off': ['to drop “{rule}”', 'retirar «{rule}»'],
  'change.max_phases': ['to make phase {n} the last', 'fazer da fase {n} a última'],
  'change.majority': ['to pass proposals by majority', 'aprovar as propostas por maioria'],
  'change.unanimous': [
    'to pass only unanimous proposals',
    'aprovar as propostas só por unanimidade',
  ],
  'change.noNomic': ['to end all voting on the rules', 'acabar com as votações das regras'],
  'change.flood': [
    'to play for {target} {n|point|points} with flood firing',
    'jogar até {target} {n|ponto|pontos} com disparo em inundação',
  ],
  'change.tree': [
    'to play for {target} {n|point|points} with tree firing',
    'jogar até {target} {n|ponto|pontos} com disparo em árvore',
  ],
  'change.v1': [
    'to bring in the law against all cycles',
    'introduzir a lei contra todos os ciclos',
  ],
  'change.v2': [
    'to bring in the law against positive cycles',
    'introduzir a lei contra os ciclos positivos',
  ],
  'change.items': [
    'to play with {n|the item|the items} {items}',
    'jogar com {n|o objeto|os objetos} {items}',
  ],
  'change.item': [
    '{name} (costs {price}, sells for {value})',
    '{name} (custa {price}, vende-se por {value})',
  ],
  'change.newItem': [
    '{name} (costs {price}, sells for {value}, held by {holder})',
    '{name} (custa {price}, vende-se por {value}, dono: {holder})',
  ],
  votesFor: ['For', 'A favor'],
  votesAgainst: ['Against', 'Contra'],
  votesMissing: ['No vote', 'Sem voto'],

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
  variants: ['Variants', 'Variantes'],
});

/** @param {string | null | undefined} preset */
export const presetName = (preset) =>
  preset ? (t.maybe(`preset.${preset}`) ?? preset) : t('custom');
