// Setting a match up, and filling its seats.

import { BAD_CODE } from './players.js';

/** @import { Message, Messages } from './message.js' */

/** @type {Message} */
export const STARTED = ['the match has already started', 'a partida já começou'];
/** @type {Message} */
export const BOTS_UNRATED = [
  'bots do not play rated games',
  'os robôs não jogam partidas que contem para o rating',
];
/** @type {Message} */
const RESERVED = [
  'the free seats are kept for invited players',
  'os lugares livres estão reservados para convidados',
];

/** @type {Messages} */
export const lobbies = {
  clock_needs_phases:
    'neste jogo joga-se por qualquer ordem, por isso o relógio leva `phase_ms` e, no máximo, `fixed`',
  clock_needs_turns:
    'neste jogo joga-se à vez, por isso o relógio leva `initial_ms` e `increment_ms`, ou então `move_ms`',
  duration_out_of_range: [
    'a clock can run for 30 days at most',
    'o relógio pode ter no máximo 30 dias',
  ],
  'duration_out_of_range@expires_in_ms': '{key:prefix}o valor vai de {least} a {most} (30 dias)',
  seat_out_of_range: 'não existe o lugar {seat}: os lugares vão de 0 a {last}',
  hot_seat_unrated:
    'uma partida em que um jogador ocupa todos os lugares não pode contar para o rating',
  bots_unrated: BOTS_UNRATED,
  more_bots_than_seats: 'há mais robôs do que lugares livres',
  self_challenge: ['you cannot challenge yourself', 'não te podes desafiar a ti'],
  more_invited_than_seats: 'há mais convidados ({players}) do que lugares livres ({seats})',
  invited_twice: 'o jogador {id} foi convidado duas vezes',
  too_many_unfinished: 'criaste {most} partidas que ainda não acabaram; termina uma primeiro',
  unfinished_rules_too_large:
    'as tuas partidas por acabar teriam mais de {most_mib} MiB de regras; termina uma primeiro',
  too_many_lobbies: [
    'you have too many matches waiting for players. Cancel one first',
    'tens demasiadas partidas à espera de jogadores. Cancela uma primeiro',
  ],
  challenge_not_taken: [
    'that player cannot be challenged by you. If you know them, invite them as a friend and give them the code',
    'não podes desafiar esse jogador. Se o conheces, convida-o como amigo e dá-lhe o código',
  ],
  rematch_player_erased: ['that player has erased their account', 'esse jogador apagou a conta'],
  no_rematch: 'esta partida não tem desforra que possas ver',
  rematch_not_yours: 'só quem jogou a partida pode pedir desforra',
  rematch_not_finished: 'só há desforra depois de a partida terminar',

  match_full: ['every seat is taken', 'a partida já está cheia'],
  lobby_not_for_you: [
    'you cannot join this match from here. If a friend opened it, ask for its code',
    'não podes entrar nesta partida por aqui. Se foi um amigo que a abriu, pede-lhe o código',
  ],
  pupil_in_public_lobby: [
    'public lobbies are not for pupils. Play a bot, a classmate, or a friend by a code',
    'as salas públicas não são para alunos. Joga com um robô, com um colega, ou com um amigo por código',
  ],
  lobby_worn_out: 'já entraram e saíram demasiados jogadores; abre uma sala nova',
  seat_word_not_for_joining: 'para entrar, indica o número de um lugar ou "random"',
  invited_to_other_seat: 'o teu convite é para o lugar {seat}',
  seat_taken: ['that seat is taken', 'esse lugar já está ocupado'],
  seat_reserved: RESERVED,
  all_seats_reserved: RESERVED,
  only_creator_seats_bots: 'só quem abriu a sala pode juntar um robô',
  only_creator_cancels: 'só quem abriu a sala a pode cancelar',
  own_challenge: 'este desafio é teu; se já não o queres, cancela-o',
  not_invited: 'não tens convite para esta partida',
  too_late_for_bot: STARTED,
  too_late_to_leave: STARTED,
  too_late_to_cancel: STARTED,
  too_late_to_decline: STARTED,

  join_code_length: BAD_CODE,
  unknown_join_code: BAD_CODE,
  join_code_used: ['that match is already full', 'essa partida já está cheia'],
  join_code_expired: ['that match closed before it filled', 'essa partida fechou antes de encher'],
  join_code_not_yours: 'só quem abriu a sala e quem lá joga pode ver o código',
  no_join_code: 'só uma sala privada ou não listada com um lugar livre tem código',

  already_seeking: [
    'you are already looking for a different match',
    'já estás à procura de outra partida',
  ],
  unknown_seek: [
    'you are no longer looking for an opponent',
    'já não estás à procura de adversário',
  ],
  seek_already_paired: [
    'an opponent has been found; call the match off instead',
    'já foi encontrado um adversário; se não queres jogar, anula a partida',
  ],
};
