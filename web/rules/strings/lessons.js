import { strings } from '../../core/i18n.js';

export const t = strings({
  'title.trail': ['The trail', 'O rasto'],
  'title.paths': ['How to win', 'Como se ganha'],
  'rule.paths': [
    'Have a positive path to every opponent: arrows end to end, whose weights add up to more than 0. Everyone is checked after each move, so yours can hand someone else the win.',
    'Tem um caminho positivo até cada adversário: setas seguidas, cujos pesos somam mais de 0. Todos são verificados após cada jogada, por isso a tua pode dar a vitória a outro.',
  ],
  'example.paths': [
    'A reaches B with 2, and C with 2\u00a0−\u00a01\u00a0=\u00a01. So A wins.',
    'A alcança B com 2, e C com 2\u00a0−\u00a01\u00a0=\u00a01. Por isso A ganha.',
  ],
  'title.matrix': ['The matrix', 'A matriz'],
  'rule.matrix': [
    'The table and the drawing show the same graph. Each entry is the weight of the arrow from its row to its column, and 0 is no arrow.',
    'A tabela e o desenho mostram o mesmo grafo. Cada entrada é o peso da seta da sua linha para a sua coluna, e 0 quer dizer que não há seta.',
  ],
  'example.matrix': [
    'Row A, column B holds +2: the arrow from A to B.',
    'A linha A, coluna B tem +2: é a seta de A para B.',
  ],
  'title.moves': ['Phases and moves', 'Fases e jogadas'],
  'rule.moves': [
    'In each phase you have one move: add 1 to an entry or take 1 away, within −10 and +10. You may pass instead.',
    'Em cada fase tens uma jogada: somar ou tirar 1 a uma entrada, entre −10 e +10. Também podes passar.',
  ],
  'example.moves': [
    'Adding 1 to A → B takes it from −2 to −1.',
    'Somar 1 a A → B passa-a de −2 para −1.',
  ],
  'order.free': ['Players act in any order.', 'Joga-se por qualquer ordem.'],
  'order.seats': ['Players act in turn, from A.', 'Joga-se à vez, a começar em A.'],
  'title.laps': ['Laps of a cycle', 'Voltas a um ciclo'],
  'rule.laps': [
    'A path is positive if its weights add up to more than 0, and it may go round a cycle any number of times. So a positive cycle on the way outweighs any loss.',
    'Um caminho é positivo se os pesos somarem mais de 0, e pode dar a um ciclo as voltas que quiser. Por isso um ciclo positivo pelo meio compensa qualquer perda.',
  ],
  'example.laps': [
    'With three laps at n1, A reaches B: −3\u00a0+\u00a03\u00a0+\u00a01\u00a0=\u00a01.',
    'Com três voltas em n1, A alcança B: −3\u00a0+\u00a03\u00a0+\u00a01\u00a0=\u00a01.',
  ],
  'limit.paths': [
    'If nobody has won when phase {n} ends, it is a draw.',
    'Se ninguém tiver ganho no fim da fase {n}, há empate.',
  ],
  'limit.points': [
    'If nobody has won when phase {n} ends, the top score wins.',
    'Se ninguém tiver ganho no fim da fase {n}, ganha a pontuação mais alta.',
  ],

  'rule.nomic': [
    'Once a phase you may propose a change to the rules. Proposing and voting cost no move, but come before your last one, and a vote is final. A proposal closes at the end of the next phase.',
    'Uma vez por fase podes propor uma alteração às regras. Propor e votar não gastam a jogada, mas fazem-se antes da última, e o voto é definitivo. Uma proposta fecha no fim da fase seguinte.',
  ],
  'passing.majority': [
    'It passes if more than half of the players voted for it.',
    'É aprovada se mais de metade dos jogadores votar a favor.',
  ],
  'passing.unanimous': [
    'It passes if every player voted for it.',
    'É aprovada se todos os jogadores votarem a favor.',
  ],
  'passing.either': [
    'It needs the votes of more than half of the players, or of all, as the match says.',
    'Precisa dos votos de mais de metade dos jogadores, ou de todos, conforme a partida.',
  ],
  'example.nomic': [
    'Two of three are a majority, but not unanimous.',
    'Dois em três são maioria, mas não unanimidade.',
  ],
  'rule.own_edges': [
    'You may not change an arrow that leaves or enters your own entity. Only others can.',
    'Não podes alterar uma seta que saia da tua entidade ou entre nela. Só os outros podem.',
  ],
  'example.own_edges': [
    'The dashed row and column are closed to A.',
    'A linha e a coluna a tracejado estão vedadas a A.',
  ],
  'rule.bonus': [
    'While you have a positive path to ★, you have one more move in each phase.',
    'Enquanto tiveres um caminho positivo até ★, tens mais uma jogada por fase.',
  ],
  'example.bonus': [
    'A reaches ★ with 2\u00a0−\u00a01\u00a0=\u00a01, and so has two moves.',
    'A alcança ★ com 2\u00a0−\u00a01\u00a0=\u00a01, e por isso tem duas jogadas.',
  ],
  'rule.power_bonus': [
    'While any path of yours leads to a cycle with a positive sum, you have one more move in each phase.',
    'Enquanto um caminho teu levar a um ciclo de soma positiva, tens mais uma jogada por fase.',
  ],
  'example.power_bonus': [
    'The cycle’s sum is 2\u00a0−\u00a01\u00a0=\u00a01. That A’s way there is negative does not matter.',
    'O ciclo soma 2\u00a0−\u00a01\u00a0=\u00a01. Não importa que o caminho de A até lá seja negativo.',
  ],
  'rule.sad_bonus': [
    'While any path of yours leads to a cycle with a negative sum, you have one more move in each phase.',
    'Enquanto um caminho teu levar a um ciclo de soma negativa, tens mais uma jogada por fase.',
  ],
  'example.sad_bonus': [
    'A loop is a cycle too, so A has two moves.',
    'Um lacete também é um ciclo, por isso A tem duas jogadas.',
  ],
  'title.points': ['How to win on points', 'Como se ganha por pontos'],
  'rule.points': [
    'Paths do not win: the first to reach the target score does. Once a phase you may spend a move to fire a pulse from your entity, which scores the arrows that it crosses.',
    'Os caminhos não ganham: ganha quem chegar primeiro à pontuação-alvo. Uma vez por fase podes gastar uma jogada para disparar um impulso da tua entidade, que pontua as setas que percorre.',
  ],
  target: ['The target is {target}.', 'O alvo é {target}.'],
  'example.points': [
    'A fires, and scores 2\u00a0+\u00a03\u00a0=\u00a05.',
    'A dispara e pontua 2\u00a0+\u00a03\u00a0=\u00a05.',
  ],
  'title.flood': ['Flood firing', 'Disparo em inundação'],
  'rule.flood': [
    'The pulse follows every arrow out of each entity that it comes to. An arrow at the end of two routes scores twice.',
    'O impulso segue todas as setas que saem de cada entidade onde chega. Uma seta no fim de dois percursos pontua duas vezes.',
  ],
  'example.flood': [
    'Two routes lead to n2, so A scores 1\u00a0+\u00a02\u00a0+\u00a01\u00a0+\u00a03\u00a0+\u00a03\u00a0=\u00a010.',
    'Há dois percursos até n2, por isso A pontua 1\u00a0+\u00a02\u00a0+\u00a01\u00a0+\u00a03\u00a0+\u00a03\u00a0=\u00a010.',
  ],
  'title.endless': ['A flood that meets a cycle', 'Inundação com ciclo'],
  'rule.endless': [
    'If the pulse can reach any cycle it never ends, and scores −10 and nothing else.',
    'Se o impulso puder chegar a um ciclo, nunca acaba, e vale −10 e mais nada.',
  ],
  'example.endless': ['The loop at n1 traps A’s pulse.', 'O lacete em n1 prende o impulso de A.'],
  'title.tree': ['Tree firing', 'Disparo em árvore'],
  'rule.tree': [
    'The pulse enters each entity that it can reach exactly once, by arrows that you choose. Cycles do no harm.',
    'O impulso entra uma só vez em cada entidade que alcança, pelas setas que escolheres. Os ciclos não fazem mal.',
  ],
  'example.tree': [
    'Entering n2 from A scores 1 + 2 + 3 = 6. From n1, it would score 5.',
    'Entrar em n2 por A vale 1 + 2 + 3 = 6. Por n1, valeria 5.',
  ],
  'rule.items': [
    'You may give an item of yours to any entity that you have a positive path to. It costs no move. An item changes hands once a phase at most.',
    'Podes dar um objeto teu a qualquer entidade até à qual tenhas um caminho positivo. Não gasta a jogada. Um objeto muda de mãos no máximo uma vez por fase.',
  ],
  'example.items': [
    'A may give to B, but B may not give to A.',
    'A pode dar a B, mas B não pode dar a A.',
  ],
  'rule.shop': [
    'Buy with your points if $ has a path to you, and sell for points if you have a path to $. The sum does not matter, and neither costs a move.',
    'Compra com os teus pontos se houver caminho de $ até ti, e vende por pontos se houver de ti até $. A soma não importa, e nada disto gasta a jogada.',
  ],
  'example.shop': ['A may buy, and B may sell.', 'A pode comprar, e B pode vender.'],
  'title.v1': ['Law against all cycles', 'Lei contra todos os ciclos'],
  'rule.v1': [
    'After each +1 or −1, every arrow that lies on a cycle moves 1 towards 0, in every graph.',
    'Depois de cada +1 ou −1, cada seta que esteja num ciclo aproxima-se 1 de 0, em todos os grafos.',
  ],
  'example.v1': [
    '+2 becomes +1, and −1 becomes 0, which breaks the cycle.',
    '+2 passa a +1, e −1 passa a 0, o que desfaz o ciclo.',
  ],
  'title.v2': ['Law against positive cycles', 'Lei contra os ciclos positivos'],
  'rule.v2': [
    'After each +1 or −1, every arrow on a cycle with a positive sum loses 1, in every graph. Here a cycle visits no entity twice.',
    'Depois de cada +1 ou −1, cada seta de um ciclo de soma positiva perde 1, em todos os grafos. Aqui um ciclo não repete entidades.',
  ],
  'example.v2': [
    'The sum is 2\u00a0−\u00a01\u00a0=\u00a01, so +2 becomes +1, and −1 becomes −2.',
    'A soma é 2\u00a0−\u00a01\u00a0=\u00a01, por isso +2 passa a +1, e −1 passa a −2.',
  ],
  'rule.adventurer': [
    'Once a phase, before your first move, your adventurer may take the heaviest arrow out and gain its weight in gold. Back home, the gold becomes points.',
    'Uma vez por fase, antes da tua primeira jogada, o teu aventureiro pode seguir a seta de saída mais pesada e ganhar o seu peso em ouro. De volta a casa, o ouro passa a pontos.',
  ],
  'example.adventurer': [
    'A’s adventurer took +3 to n1. Coming home will score 3\u00a0−\u00a01\u00a0=\u00a02.',
    'O aventureiro de A seguiu o +3 até n1. Voltar a casa valerá 3\u00a0−\u00a01\u00a0=\u00a02.',
  ],
  'rule.power_debuff': [
    'With five or more positive arrows leaving you, you must take 1 from one of them before anything else, once a phase. It costs no move.',
    'Com cinco ou mais setas positivas a sair de ti, tens de tirar 1 a uma delas antes de tudo o resto, uma vez por fase. Não gasta a jogada.',
  ],
  'example.power_debuff': [
    'A has five, and must weaken one.',
    'A tem cinco, e tem de enfraquecer uma.',
  ],
  'rule.graphs': [
    'There are two matrices, and a move changes one. A path lies wholly in one graph, but either will do for each entity that you want to reach.',
    'Há duas matrizes, e cada jogada altera uma. Um caminho fica inteiro num grafo, mas qualquer um serve para cada entidade que queiras alcançar.',
  ],
  'example.graphs': [
    'A reaches B in one graph, and B reaches C in the other. A does not reach C.',
    'A alcança B num grafo, e B alcança C no outro. A não alcança C.',
  ],
});
