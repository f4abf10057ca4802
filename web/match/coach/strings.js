import { strings } from '../../core/i18n.js';

export const t = strings({
  takeBack: ['Take back', 'Voltar atrás'],
  askTakeBack: ['Ask to take back', 'Pedir para voltar atrás'],
  withdraw: ['Keep my move', 'Manter a jogada'],
  allow: ['Allow it', 'Deixar'],
  refuse: ['Say no', 'Não deixar'],
  asks1: ['{name} asks to take back a move.', '{name} pede para desfazer a sua jogada.'],
  asks2: [
    '{name} asks to take back a move, and your reply with it.',
    '{name} pede para desfazer a sua jogada, e também a tua resposta.',
  ],
  waiting: ['You asked to take back your move.', 'Pediste para voltar atrás.'],
  declined: ['{name} said no: your move stays.', '{name} não deixou: a tua jogada fica.'],
  playedOn: ['{name} played on: your move stays.', '{name} continuou: a tua jogada fica.'],
  youTookBack: ['You took back your move.', 'Voltaste atrás.'],
  tookBack: ['{name} took back a move.', '{name} voltou atrás.'],
  tryingAgain: ['Trying again from move {n}.', 'Nova tentativa, desde a jogada {n}.'],

  hint: ['Hint', 'Dica'],
  thinking: ['Looking for a good move…', 'À procura de uma boa jogada…'],
  theSwap: ['the swap', 'a troca'],
  'hint.win': [
    'Try {move}. It is a sure win, if you keep playing well.',
    'Experimenta {move}. É vitória certa, se continuares a jogar bem.',
  ],
  'hint.draw': [
    'Try {move}. There is no sure win, but this holds a draw.',
    'Experimenta {move}. Não há vitória certa, mas assim seguras o empate.',
  ],
  'hint.loss': [
    'No move wins unless the bot slips. Try {move}, to make it hard.',
    'Só ganhas se o robô falhar. Experimenta {move}, para lhe dar trabalho.',
  ],
  'hint.unknown': [
    'Try {move}. It looks best, but it is only a guess.',
    'Experimenta {move}. Parece o melhor, mas é só um palpite.',
  ],

  review: ['Review the game', 'Rever a partida'],
  reviewTitle: ['Review', 'Revisão'],
  reviewing: ['Looking at {n} {n|move|moves}…', 'A estudar {n} {n|jogada|jogadas}…'],
  showMe: ['Show me', 'Mostra-me'],
  tryAgain: ['Try again from here', 'Tentar de novo daqui'],
  tryFromStart: ['Try again from the start', 'Tentar de novo do início'],
  let_win_go: ['The game turned at move {next}.', 'O jogo virou na jogada {next}.'],
  'you.won_back': [
    'You won, but you slipped at move {next}.',
    'Ganhaste, mas escorregaste na jogada {next}.',
  ],
  'they.won_back': [
    '{name} won, but slipped at move {next}.',
    '{name} ganhou, mas escorregou na jogada {next}.',
  ],
  'you.better': [
    'You played {played}, but {better} was a sure win.',
    'Jogaste {played}, mas {better} era vitória certa.',
  ],
  'they.better': [
    '{name} played {played}, but {better} was a sure win.',
    '{name} jogou {played}, mas {better} era vitória certa.',
  ],
  'you.slip': [
    'You had a sure win, and {played} let it go.',
    'Tinhas a vitória certa, e {played} deixou-a fugir.',
  ],
  'they.slip': [
    '{name} had a sure win, and {played} let it go.',
    '{name} tinha a vitória certa, e {played} deixou-a fugir.',
  ],
  'you.kept_from_start': [
    'You had a win from the start, and you never let it go. Well played!',
    'Tinhas a vitória desde o início, e nunca a deixaste fugir. Muito bem!',
  ],
  'they.kept_from_start': [
    '{name} had a win from the start, and never let it go.',
    '{name} tinha a vitória desde o início, e nunca a deixou fugir.',
  ],
  'you.kept_win': [
    'After move {n} you had a win, and you never let it go. Well played!',
    'Depois da jogada {n} tinhas a vitória, e nunca a deixaste fugir. Muito bem!',
  ],
  'they.kept_win': [
    'After move {n}, {name} had a win and never let it go.',
    'Depois da jogada {n}, {name} tinha a vitória e nunca a deixou fugir.',
  ],
  'you.stopped_early': [
    'You could still have won when the game stopped!',
    'Ainda podias ganhar quando a partida acabou!',
  ],
  'they.stopped_early': [
    '{name} could still have won when the game stopped.',
    '{name} ainda podia ganhar quando a partida acabou.',
  ],
  'you.never_had_win': [
    'You never had a winning move, so you did not miss one.',
    'Nunca tiveste uma jogada vencedora, por isso não falhaste nenhuma.',
  ],
  'they.never_had_win': [
    '{name} never had a winning move.',
    '{name} nunca teve uma jogada vencedora.',
  ],
  'you.won_without_win': [
    'You won, but on the board your opponent was not yet beaten.',
    'Ganhaste, mas no tabuleiro o adversário não estava perdido.',
  ],
  'they.won_without_win': [
    '{name} won, but never had a sure win on the board.',
    '{name} ganhou, mas nunca teve a vitória certa no tabuleiro.',
  ],
  'you.unjudged': [
    'After move {next}, {played}, your opponent had a sure win.',
    'Depois da jogada {next}, {played}, o adversário tinha a vitória certa.',
  ],
  'they.unjudged': [
    'After move {next}, {played}, {name} was lost against best play.',
    'Depois da jogada {next}, {played}, {name} perdia contra o melhor jogo.',
  ],
  partlyJudged: [
    'Before that, the board is too big for the computer to tell.',
    'Antes disso, o tabuleiro é grande demais para o computador saber.',
  ],
  notJudged: [
    'This board is too big for the computer to tell where the game turned.',
    'Este tabuleiro é grande demais para o computador saber onde o jogo virou.',
  ],
  'mark.kept': ['kept the win', 'manteve a vitória'],
  'mark.unjudged': ['not judged', 'por avaliar'],
  'mark.slip': ['Threw away a win', 'Deitou fora a vitória'],
  'mark.better': [
    'Threw away a win: {better} was better',
    'Deitou fora a vitória: {better} era melhor',
  ],
});
