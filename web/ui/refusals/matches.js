// Playing, watching and analysing a match of either game.

/** @import { Message, Messages } from './message.js' */

/** @type {Message} */
const OVER = ['the match is over', 'a partida já terminou'];
/** @type {Message} */
const NOT_YOUR_TURN = ['it is not your turn', 'não é a tua vez'];
/** @type {Message} */
const STALE = [
  'the position changed meanwhile. Play again',
  'a posição mudou entretanto. Joga outra vez',
];
/** @type {Message} */
const RESIGNED = ['you have resigned', 'já desististe'];
/** @type {Message} */
const ANALYSIS_OFF = [
  'analysis is switched off on this server',
  'a análise está desligada neste servidor',
];
/** @type {Message} */
const NO_HELP = [
  'the computer gives no help while a rated or tournament game is in play',
  'o computador não ajuda enquanto decorre uma partida de torneio ou que conte para o rating',
];

/** @type {Messages} */
export const matches = {
  unknown_match: ['there is no such match', 'esta partida não existe'],
  unknown_puzzle: 'este problema não existe',
  unknown_version: 'a partida tem as versões 1 a {latest}',
  not_seated: 'não tens lugar nesta partida',
  no_key: ['there is no such link at present', 'de momento, essa ligação não existe'],
  watch_key_not_yours: 'só quem criou a partida e quem a joga pode gerir a ligação para assistir',
  game_has_events_key: 'a uma partida de torneio assiste-se com a ligação do torneio',
  not_your_seat: 'o lugar {seat} não é teu',
  several_own_seats: 'tens vários lugares que podem jogar; indica qual em `seat`',
  several_seats_on_turn: 'há vários lugares que podem jogar; indica qual em `seat`',
  match_not_started: 'a partida ainda não começou: há um lugar livre',
  match_over: OVER,
  game_over: OVER,
  opponent_to_move: NOT_YOUR_TURN,
  other_seat_to_move: NOT_YOUR_TURN,
  stale_version: STALE,
  stale_phase: STALE,
  game_has_no_phases: 'este jogo não tem fases',
  no_phase_to_end: 'este jogo não tem fases para terminar',
  seat_has_resigned: RESIGNED,
  seat_already_resigned: RESIGNED,
  too_late_to_abort: [
    'everyone has had a turn, so it is too late to call the match off',
    'já todos jogaram, por isso é tarde para anular a partida',
  ],
  tournament_game_not_aborted:
    'uma partida de torneio não pode ser anulada; se não queres jogar, desiste',
  draw_already_offered: [
    'you have already offered a draw since the last move',
    'já propuseste empate desde a última jogada',
  ],
  no_draw_offer: ['nobody is offering a draw', 'ninguém está a propor empate'],
  no_board: 'este jogo não tem tabuleiro; os grafos estão no estado da partida',

  game_has_no_take_backs: 'só no Rastros se pode voltar atrás',
  contested_game_has_no_take_backs:
    'não se pode voltar atrás numa partida de torneio ou que conte para o rating',
  too_many_take_backs: 'numa partida só se pode voltar atrás {most} vezes',
  nothing_to_take_back: ['there is no move to take back', 'não há nenhuma jogada para desfazer'],
  take_back_already_asked: 'já pediste para desfazer esta jogada',
  take_back_refused:
    'o teu pedido foi recusado ou retirado; podes pedir outra vez depois da tua próxima jogada',
  take_back_awaits_answer: 'o teu adversário pediu para voltar atrás; responde-lhe primeiro',
  no_take_back_asked: 'ninguém está a pedir para voltar atrás',
  own_take_back: 'só o teu adversário pode aceitar o teu pedido',
  hint_needs_bots: 'só há dicas em partidas contra robôs, fora de torneios',
  hint_out_of_turn: 'só podes pedir uma dica na tua vez',
  game_takes_no_given_moves: 'só uma partida de Rastros pode começar com jogadas já feitas',
  given_moves_need_bots:
    'para começar com jogadas já feitas, cada lugar tem de ser teu ou de um robô',
  too_many_given_moves: 'nenhuma partida tem mais de {most} jogadas',
  given_moves_end_the_game: 'estas jogadas acabam a partida; deixa a última de fora',

  analysis_off: ANALYSIS_OFF,
  strong_bots_off: ANALYSIS_OFF,
  match_in_play: NO_HELP,
  position_in_play: NO_HELP,
  own_game_in_play: NO_HELP,
  too_many_moves_to_analyse: 'a análise lê no máximo {most} jogadas',
  no_time_to_replay: 'não há tempo para repetir tantas jogadas',
  seat_for_each_move: 'indica em `seats` um lugar por cada jogada',
  review_not_finished: 'só se pode rever uma partida que já terminou',
  no_review: 'neste jogo não se reveem partidas; analisa as posições',
};
