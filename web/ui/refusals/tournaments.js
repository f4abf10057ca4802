// A tournament's settings, its entrants, its groups and final, and its exports.

import { BOTS_UNRATED } from './lobbies.js';

/** @import { Message, Messages } from './message.js' */

/** @type {Message} */
const NOT_ENTERED = [
  'that player is not in this tournament',
  'esse jogador não está neste torneio',
];
/** @type {Message} */
const ENTRY_CLOSED = [
  'it is too late to enter this tournament',
  'já é tarde para entrar neste torneio',
];
/** @type {Message} */
const STARTED = ['round 1 is already paired', 'a ronda 1 já está emparelhada'];

/** @type {Messages} */
export const tournaments = {
  unknown_tournament: ['there is no such tournament', 'este torneio não existe'],
  tournament_over: 'o torneio já terminou',
  not_organiser: [
    'only the tournament’s organisers can do this',
    'só os organizadores do torneio podem fazer isto',
  ],
  only_founder_names_organisers:
    'só o organizador principal pode nomear coorganizadores ou entregar o torneio',
  too_many_co_organisers: [
    'a tournament has at most {most} co-organisers',
    'um torneio tem no máximo {most} coorganizadores',
  ],
  cannot_be_organiser: [
    'that player cannot be made an organiser of this tournament',
    'esse jogador não pode ser organizador deste torneio',
  ],
  pupil_runs_no_event: ['pupils cannot create tournaments', 'os alunos não podem criar torneios'],
  only_founder_deletes: [
    'only the main organiser can delete the tournament',
    'só o organizador principal pode eliminar o torneio',
  ],
  whole_event_only: [
    'do this in the whole event, not in a group or the final',
    'faz isto no evento inteiro, e não num grupo ou na final',
  ],

  only_online_rated: 'só as partidas online podem contar para o rating',
  slimetrail_seats_two: 'o Slimetrail é para 2 jogadores',
  swiss_rounds_out_of_range: 'um torneio suíço tem de {least} a {most} rondas',
  double_needs_round_robin: 'só um torneio de todos contra todos se joga a duas voltas',
  table_size_out_of_range: [
    'a table has from {least} to {most} seats',
    'uma mesa tem de {least} a {most} lugares',
  ],
  round_robin_table_too_large: [
    'a round robin has tables of {most}: play a Swiss for larger ones',
    'todos contra todos joga-se em mesas de {most}: para mesas maiores, usa o sistema suíço',
  ],
  tiebreak_repeated: [
    'the tie-break {tiebreak} is listed twice',
    'o desempate {tiebreak} está repetido',
  ],

  buchholz_in_round_robin: [
    'FIDE does not allow {tiebreak} in a round robin, where all have the same opponents',
    'a FIDE não permite o desempate {tiebreak} em todos contra todos, onde todos têm os mesmos adversários',
  ],
  games_out_of_range: ['a pairing has 1 or 2 games', 'cada encontro tem 1 ou 2 partidas'],
  two_games_need_two_seats: [
    'two games with seats exchanged need tables of two',
    'duas partidas com troca de lugares precisam de mesas de dois',
  ],
  rounds_need_swiss: [
    'only a Swiss has a number of rounds to change',
    'só no sistema suíço se pode mudar o número de rondas',
  ],
  rounds_fewer_than_paired: [
    '{paired} rounds are already paired',
    'já há {paired} rondas emparelhadas',
  ],
  other_game_needs_name: ['say which game it is', 'indica qual é o jogo'],
  game_name_needs_other: 'só o jogo `other` leva um nome',
  other_game_on_boards:
    'outro jogo joga-se a dois num tabuleiro, por isso não leva regras, predefinição, relógio, outro tamanho de mesa nem jogo online',
  tournament_not_over: 'o torneio ainda não terminou',
  reopen_whole_event: 'o evento inteiro já terminou; reabre o evento',

  not_entered: NOT_ENTERED,
  no_such_entrant: NOT_ENTERED,
  not_your_entrant: [
    'this entrant signed up by themselves, or has been erased, so organisers cannot rename, erase or sign them in',
    'este participante inscreveu-se sozinho, ou apagou a conta, por isso a organização não o pode apagar, mudar-lhe o nome nem dar-lhe um talão',
  ],
  sign_up_closed: 'só a organização te pode inscrever',
  barred: [
    'the organisers have barred you from this tournament',
    'a organização excluiu-te deste torneio',
  ],
  entrant_barred: [
    '{name} is barred. Lift the bar first, under Entrants',
    '{name} está na lista de excluídos. Levanta primeiro a exclusão, em Participantes',
  ],
  invitation_not_taken: [
    'that player cannot be invited by you',
    'não é possível convidar esse jogador',
  ],
  too_many_invitations: 'um torneio pode ter no máximo {most} convites por responder',
  not_invited_to_tournament: 'não tens nenhum convite por responder para este torneio',
  organiser_not_barred: ['an organiser cannot be barred', 'não é possível excluir um organizador'],
  sign_out_whom: 'indica de quem é a sessão a terminar, com `entrants` ou `all`',
  tournament_full: 'um torneio admite até {most} participantes',
  entry_closed_by_draw: ENTRY_CLOSED,
  groups_finished: ENTRY_CLOSED,
  first_round_paired: STARTED,
  entrant_withdrawn: ['this entrant has withdrawn', 'este participante desistiu'],
  entrant_not_withdrawn: ['this entrant has not withdrawn', 'este participante não desistiu'],
  bot_on_board: 'um robô só pode jogar online',
  bot_in_rated_tournament: BOTS_UNRATED,
  all_bots_entered: 'já estão inscritos todos os robôs deste nível',

  tournament_worn_out:
    'o torneio já teve as {most} alterações que o seu tamanho permite; só pode ser jogado até ao fim',
  cannot_split: [
    'it is too late to split this tournament into groups',
    'já é tarde para dividir este torneio em grupos',
  ],
  group_too_small: [
    'a group needs at least {least} entrants',
    'um grupo precisa de pelo menos {least} participantes',
  ],
  too_many_groups: ['an event has at most {most} groups', 'um evento tem no máximo {most} grupos'],
  split_into_groups: 'este evento está dividido em grupos; faz isto num grupo ou na final',
  remove_in_whole_event: 'remove os participantes no evento inteiro',
  no_groups: 'este torneio não foi dividido em grupos',
  final_exists: ['the event already has its final', 'o evento já tem a sua final'],
  final_started: STARTED,
  no_final: 'este evento não tem final',
  group_under_final: 'a final já está preparada; anula-a para reabrir os grupos',
  groups_have_begun: 'a ronda {round} está emparelhada; anula primeiro o emparelhamento',
  not_a_group: ['this is not one of the event’s groups', 'este não é um dos grupos do evento'],
  not_in_a_group: '{name} não estava presente na divisão; faz voltar primeiro este participante',
  too_many_undos:
    'só se pode anular um emparelhamento ou refazer os grupos {most} vezes por torneio',
  final_too_small: [
    'a final needs at least 2 entrants',
    'uma final precisa de pelo menos 2 participantes',
  ],
  final_settings_fixed: 'as definições da final não podem mudar',
  not_tied_at_cut: [
    '{name} is not tied for a group’s last place',
    '{name} não está no empate pela última vaga de um grupo',
  ],
  tied_at_cut: [
    'the last place is tied in a group. Set up the final again to settle it',
    'há empate na última vaga de um grupo. Prepara outra vez a final para o resolver',
  ],

  trf_of_split_event: 'o formato TRF guarda um só torneio: exporta um grupo ou a final',
  trf_needs_two_players: 'o formato TRF só serve para jogos de dois jogadores',
  trf_too_many_entrants: 'o formato TRF só admite até {most} participantes',
  trf_score_too_high: 'o formato TRF só admite pontuações até {most:decimal}',
  xlsx_not_writable: 'não foi possível guardar a tabela como xlsx ({cause})',
};
