// Pairing a tournament's rounds, and entering their results.

import { STARTED } from './lobbies.js';

/** @import { Message, Messages } from './message.js' */

const UNFIT = 'o emparelhamento já não serve para o torneio';
const WINNER_CHANGES = 'isto mudaria quem passou';
/** @type {Message} */
const CONFLICT = [
  'someone else has changed this table meanwhile',
  'entretanto, outra pessoa alterou esta mesa',
];

/** @type {Messages} */
export const rounds = {
  round_out_of_order: [
    'the next round is {next}, not {given}',
    'a próxima ronda é a {next}, e não a {given}',
  ],
  round_still_open: 'na ronda {round}, falta o resultado {tables:ofTables}',
  round_already_paired: 'a ronda {round} já está emparelhada',
  round_not_paired: 'a ronda {round} ainda não foi emparelhada',
  round_played: 'a ronda {round} já foi jogada',
  play_has_begun: STARTED,
  no_rounds_left: 'todas as rondas estão emparelhadas',
  rounds_left_to_play: 'só se jogaram {paired} de {planned} rondas: continua, ou termina mais cedo',
  round_needs_more_entrants:
    'uma ronda precisa de pelo menos {least} participantes, e esta teria {present}',
  round_robin_too_large:
    'um torneio de todos contra todos admite até {most} participantes, e este tem {entrants}: divide-os em grupos, ou usa o sistema suíço',
  rematch_unavoidable:
    'não é possível emparelhar a ronda {round} sem repetir um jogo entre os {present} participantes. Inscreve mais alguém, ou termina mais cedo',

  pairing_has_no_table: `${UNFIT}: não tem mesas`,
  pairing_table_size: `${UNFIT}: não pode haver uma mesa de {count}`,
  pairing_entrant_unknown: `${UNFIT}: não existe o participante {entrant}`,
  pairing_entrant_repeated: `${UNFIT}: {name} aparece duas vezes`,
  pairing_entrant_not_due: `${UNFIT}: {name} não joga esta ronda`,
  pairing_entrant_left_out: `${UNFIT}: {name} fica de fora`,

  bye_needs_swiss:
    'só no sistema suíço se pode pedir para faltar a uma ronda: regista uma falta de comparência',
  bye_round_out_of_range: 'não existe a ronda {round}: as rondas vão de {least} a {most}',
  bye_not_requested: '{name} não pediu para faltar à ronda {round}',

  unpair_needs_latest_round: 'só se pode anular o emparelhamento da última ronda, a {latest}',
  latecomer_already_placed: '{name} já tem lugar na ronda {round}',
  no_bye_for_latecomer:
    'na ronda {round} não há ninguém sem adversário para jogar com quem chegou tarde',
  seat_one_latecomer: '`seat=bye` só aceita um participante de cada vez',
  replay_needs_online: 'só uma mesa online se volta a jogar; num tabuleiro, apaga o resultado',

  swap_needs_two_entrants: 'uma troca precisa de dois participantes diferentes',
  swap_in_round_robin: 'um torneio de todos contra todos segue um calendário fixo',
  swap_entrant_not_playing: '{name} não joga na ronda {round}',
  swap_makes_rematch: '{name} e {other_name} já se defrontaram na ronda {round}',

  no_such_table: 'a ronda {round} não tem a mesa {table}',
  table_has_result: 'a mesa {table} da ronda {round} já tem resultado',
  table_reseated: CONFLICT,
  table_has_other_result: CONFLICT,
  result_by_colleague: CONFLICT,
  result_seat_unknown: 'não existe o lugar {seat}: os desta mesa vão de 0 a {most}',
  result_seat_repeated: 'o lugar {seat} aparece duas vezes',
  result_out_needs_draw: '`out` só serve para um empate entre pelo menos dois lugares',
  forfeit_with_nobody_absent:
    'numa falta de comparência alguém está ausente, por isso não podem ganhar todos',
  later_round_paired:
    'já há uma ronda seguinte, por isso um resultado da ronda {round} pode ser corrigido, mas não apagado',

  knockout_needs_single_winner:
    'as eliminatórias já avançaram, por isso esta mesa precisa de um só vencedor',
  bracket_size_fixed: `${WINNER_CHANGES}, e a ronda {round} está emparelhada para esse número de participantes`,
  bracket_paired_without_winner: `${WINNER_CHANGES}, e a ronda {round} está emparelhada sem {name}`,
  bracket_winner_played_on: `${WINNER_CHANGES}, e {name} já tem resultado na ronda {round}`,
};
