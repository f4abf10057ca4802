import { strings } from '../core/i18n.js';

export const t = strings({
  title: ['Puzzles', 'Problemas'],
  circle: ['the circle', 'ao círculo'],
  diamond: ['the diamond', 'ao losango'],
  youAre: ['You are {own}.', 'És o {own}.'],
  task: [
    'Win in {n} {n|move|moves}: reach {shape}, on {goal}, or leave {other} with no move.',
    'Ganha em {n} {n|jogada|jogadas}: chega {shape}, em {goal}, ou deixa o {other} sem poder jogar.',
  ],
  rulesInBrief: [
    'Only one first move wins. The token can never go onto the green slime.',
    'Só uma primeira jogada ganha. A peça nunca pode pisar o rasto verde.',
  ],
  isSlimed: ['The token cannot go onto slime.', 'A peça não pode pisar o rasto.'],
  isTooFar: [
    'The token moves one step, to a marked cell.',
    'A peça anda uma só casa, para uma das marcadas.',
  ],
  goodLead: ['Good move!', 'Boa jogada!'],
  replied: ['{other} answers {to}. Your move again.', 'O {other} responde {to}. És tu outra vez.'],
  solvedLead: ['Solved!', 'Resolvido!'],
  wonOnGoal: ['The token is on your goal.', 'A peça está na tua meta.'],
  wonByBlocking: ['{other} cannot move, so you win.', 'O {other} não pode jogar, por isso ganhas.'],
  goneUp: ['You have reached level {n}!', 'Chegaste ao nível {n}!'],
  wrongLead: ['Not that one.', 'Essa não.'],
  findAnother: [
    'You can still win from here. Find another move.',
    'Daqui ainda podes ganhar. Procura outra jogada.',
  ],
  hintLead: ['Hint:', 'Dica:'],
  answerLead: ['The answer is {to}.', 'A solução é {to}.'],

  'why.entered_goal': [
    'That is {other}’s goal. {other} wins, even though you moved the token.',
    'Essa é a meta do {other}. Ganha ele, mesmo que sejas tu a mover a peça.',
  ],
  'why.nextToGoal': [
    '{wrong} is next to {other}’s goal, so {other} steps onto it and wins.',
    '{wrong} fica ao lado da meta do {other}, que entra nela e ganha.',
  ],
  'why.goal_reached': [
    'After {wrong}, {other} plays {reply} and gets the token to its goal.',
    'Depois de {wrong}, o {other} joga {reply} e leva a peça à meta dele.',
  ],
  'why.goal_cut_off': [
    'After {wrong}, {other} plays {reply}. Slime cuts your goal off, and {other} reaches its own.',
    'Depois de {wrong}, o {other} joga {reply}. O rasto isola a tua meta, e ele chega à dele.',
  ],
  'why.odd_cells': [
    'After {wrong} the token can reach {cells} cells, an odd number. {other} takes the last, and you cannot move.',
    'Depois de {wrong} a peça só chega a {cells} casas, um número ímpar. O {other} fica com a última e tu sem jogada.',
  ],
  'why.blockedAtOnce': [
    'After {wrong}, {other} plays {reply}. Then you cannot move, so you lose.',
    'Depois de {wrong}, o {other} joga {reply}. Ficas sem jogada, por isso perdes.',
  ],
  'why.blocked': [
    'After {wrong}, {other} plays {reply} and leads you into a dead end, where you cannot move.',
    'Depois de {wrong}, o {other} joga {reply} e leva-te para um beco onde ficas sem jogada.',
  ],

  'theme.blocking': ['Blocking', 'Bloqueio'],
  'theme.parity': ['Parity', 'Paridade'],
  'theme.cut_off': ['Cutting off a goal', 'Isolar uma meta'],
  'theme.forcing': ['Forcing a move', 'Jogada forçada'],
  'theme.detour': ['The long way round', 'Dar a volta'],
  'hint.blocking': [
    'Forget your goal. Look for a dead end in which {other} cannot move.',
    'Esquece a tua meta. Procura um beco em que o {other} fique sem jogada.',
  ],
  'hint.parity': [
    'Shut the token in, and pair off the free cells. Who gets the last one?',
    'Fecha a peça e conta as casas livres aos pares. Quem fica com a última?',
  ],
  'hint.cut_off': [
    'Can the slime keep the token away from {other}’s goal?',
    'Será que o rasto pode separar a peça da meta do {other}?',
  ],
  'hint.forcing': [
    'Find a move that leaves {other} only one good place to go.',
    'Procura uma jogada que deixe ao {other} uma só casa boa para onde ir.',
  ],
  'hint.detour': ['Step away from your goal first.', 'Começa por te afastar da tua meta.'],
  'hint.later': [
    'For each move that you can make, ask where {other} could go next.',
    'Para cada jogada que podes fazer, pensa para onde o {other} pode ir a seguir.',
  ],
  'idea.blocking': [
    'The opponent ends in a dead end, and cannot move.',
    'O adversário acaba num beco, sem poder jogar.',
  ],
  'idea.parity': [
    'The free cells pair off, so you have an answer to every move, and get the last.',
    'As casas livres formam pares: tens sempre resposta, e a última jogada é tua.',
  ],
  'idea.cut_off': [
    'Slime cuts the opponent’s goal off, and only yours is left.',
    'O rasto isola a meta do adversário, e só sobra a tua.',
  ],
  'idea.forcing': [
    'The opponent has only one reply to try, and it helps you.',
    'O adversário só tem uma resposta para tentar, e ela ajuda-te.',
  ],
  'idea.detour': [
    'A step away from your goal is the way to reach it.',
    'Um passo para longe da tua meta é o caminho para lá chegar.',
  ],

  hint: ['Hint', 'Dica'],
  answer: ['Answer', 'Solução'],
  skip: ['Skip', 'Saltar'],
  next: ['Next puzzle', 'Seguinte'],
  retry: ['Try again', 'Tentar de novo'],
  tryIt: ['Try it', 'Experimentar'],
  watchAgain: ['Replay', 'Rever'],
  theme: ['Theme', 'Tema'],
  anyTheme: ['All', 'Todos'],
  level: ['Level', 'Nível'],
  levelN: ['Level {n}', 'Nível {n}'],
  ownLevel: ['My level', 'O meu nível'],
  about: ['Puzzle {id}, level {level}: {theme}.', 'Problema {id}, nível {level}: {theme}.'],
  stars: ['{n} of {most} stars', '{n} de {most} estrelas'],
  tally: [
    'You have solved {n}. Right first time earns a star, a miss costs one, and {most} stars take you up a level.',
    'Já resolveste {n}. Acertar à primeira dá uma estrela, falhar tira uma, e com {most} estrelas sobes de nível.',
  ],
  onlyHere: [
    'Your stars are only in this browser. Keep them under your name, and they go with you.',
    'As tuas estrelas estão só neste navegador. Guarda-as com o teu nome, e vão contigo.',
  ],
  triedAsVisitor: [
    'Someone tried {n} {n|puzzle|puzzles} in this browser without signing in. Was it you?',
    'Alguém tentou {n} {n|problema|problemas} neste navegador sem iniciar sessão. Foste tu?',
  ],
  keep: ['Keep my stars', 'Guardar as estrelas'],
  kept: ['Your stars are kept.', 'As tuas estrelas ficaram guardadas.'],
  notMine: ['Not me', 'Não fui eu'],
  startAfresh: ['Start afresh', 'Recomeçar'],
  'refusal.own_game_in_play': [
    'You have a tournament game in play. Puzzles must wait until it is over.',
    'Tens uma partida de torneio a decorrer. Os problemas ficam para quando ela acabar.',
  ],
  'refusal.position_in_play': [
    'Someone has this very position in a rated or tournament game. Try another puzzle for now.',
    'Alguém tem esta mesma posição numa partida a contar. Por agora, tenta outro problema.',
  ],

  worksheet: ['Worksheet', 'Ficha de trabalho'],
  worksheetLink: ['Print a worksheet', 'Imprimir uma ficha'],
  howMany: ['How many', 'Quantos'],
  otherPuzzles: ['Other puzzles', 'Outros problemas'],
  otherLevel: ['This theme begins at level {level}.', 'Este tema começa no nível {level}.'],
  onlySoMany: ['This level has only {n} of this theme.', 'Este nível só tem {n} deste tema.'],
  sheetTitle: ['Slimetrail puzzles', 'Problemas de Rastros'],
  sheetRules: [
    'Find the only move that wins. Take turns to move the black token one cell in any direction. It never goes onto a cross, or where it has been. You win if it lands on your goal (Blue’s is the circle, Red’s the diamond), or if your opponent cannot move.',
    'Descobre a única jogada que ganha. À vez, a peça preta anda uma casa em qualquer direção. Nunca pisa uma cruz nem volta aonde esteve. Ganhas se ela chegar à tua meta (a do Azul é o círculo, a do Vermelho o losango), ou se o adversário não puder jogar.',
  ],
  sheetTask: [
    '{own} plays, and wins in {n} {n|move|moves}.',
    'O {own} joga e ganha em {n} {n|jogada|jogadas}.',
  ],
  name: ['Name:', 'Nome:'],
  yourMove: ['Your move:', 'A tua jogada:'],
  answers: ['Answers', 'Soluções'],

  lessonTitle: ['Learn by playing', 'Aprende a jogar'],
  offer: [
    'New to Slimetrail? Learn it in five moves',
    'Não conheces o Rastros? Aprende em cinco jogadas',
  ],
  noLesson: ['I know the rules', 'Já sei as regras'],
  step: ['Step {n} of {of}', 'Passo {n} de {of}'],
  rightLead: ['Yes!', 'Isso!'],
  nextStep: ['Next', 'Seguinte'],
  playAGame: ['Play a game', 'Jogar uma partida'],
  tryAPuzzle: ['Try a puzzle', 'Ver problemas'],
  allRules: ['Read all the rules', 'Ler todas as regras'],
  'lesson.move.task': [
    'The token in the middle moves one step, in any direction. Choose a cell with a dot.',
    'A peça que está no meio anda uma casa, em qualquer direção. Escolhe uma casa com pinta.',
  ],
  'lesson.move.right': [
    'The token leaves green slime behind. It can never go there again.',
    'A peça deixa um rasto verde. Nunca mais lá pode voltar.',
  ],
  'lesson.turns.task': [
    'The green cells have slime on them. Find a way out, and see what happens.',
    'As casas verdes têm rasto. Encontra uma saída e vê o que acontece.',
  ],
  'lesson.turns.right': [
    'Then your opponent moved. You share one token, and take turns.',
    'Depois jogou o teu adversário. A peça é dos dois, e jogam à vez.',
  ],
  'lesson.goal.task': [
    'You are Blue. Your goal is the blue circle, on a1. Take the token there!',
    'És o Azul. A tua meta é o círculo azul, em a1. Leva a peça até lá!',
  ],
  'lesson.goal.right': [
    'The token is on your goal, so you win.',
    'A peça está na tua meta, por isso ganhas.',
  ],
  'lesson.goal.wrong': [
    'Look for the blue circle, in the corner.',
    'Procura o círculo azul, no canto.',
  ],
  'lesson.danger.task': [
    'Red’s goal is the red diamond, on e5. Red moves after you. Keep the token away from it!',
    'A meta do Vermelho é o losango, em e5. Ele joga a seguir a ti. Afasta a peça de lá!',
  ],
  'lesson.danger.right': [
    'Red cannot reach the diamond in one step from there.',
    'Daí, o Vermelho não chega ao losango num só passo.',
  ],
  'lesson.danger.wrong': [
    'That cell is next to the diamond, so Red steps onto it and wins.',
    'Essa casa fica ao lado do losango. O Vermelho entra nele e ganha.',
  ],
  'lesson.danger.entered': [
    'On the diamond, Red wins, even if you moved the token there.',
    'No losango ganha o Vermelho, mesmo que sejas tu a levar lá a peça.',
  ],
  'lesson.trap.task': [
    'In championship rules, a player who cannot move loses. Leave Red nowhere to go.',
    'No campeonato, quem não pode jogar perde. Deixa o Vermelho sem saída.',
  ],
  'lesson.trap.right': [
    'Red is stuck, so you win. (Classic rules forbid shutting the token in.) You are ready to play!',
    'O Vermelho ficou preso e tu ganhas. (No Clássico não se pode fechar a peça.) Já sabes jogar!',
  ],
  'lesson.trap.wrong': [
    'Red could still move. Look for a cell with only slime round it.',
    'O Vermelho ainda pôde jogar. Procura uma casa só com rasto à volta.',
  ],
});
