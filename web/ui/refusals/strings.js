// Refusals whose code says it all, and the warnings that a new match can come with.

import { strings } from '../../core/i18n.js';

export const t = strings({
  other: ['{detail}', 'O servidor recusou o pedido: {detail}'],
  unreachable: [
    'The server cannot be reached. Try again.',
    'Não foi possível contactar o servidor. Tenta outra vez.',
  ],
  unavailable: ['The server is busy. Try again.', 'O servidor está ocupado. Tenta outra vez.'],
  internal: [
    'Something went wrong in the server. Try again.',
    'Houve uma falha no servidor. Tenta outra vez.',
  ],
  rate_limited: ['Too many requests. Wait a little.', 'Demasiados pedidos. Espera um pouco.'],
  signed_out: ['You were signed out.', 'A tua sessão terminou.'],
  missing_token: ['Sign in first.', 'Primeiro, inicia sessão.'],
  invalid_token: ['You were signed out.', 'A tua sessão terminou.'],
  invalid_name: [
    'A name needs visible characters, and no control characters.',
    'O nome tem de ter caracteres visíveis, e nenhum de controlo.',
  ],
  invalid_path: ['Check the address for a missing piece.', 'Verifica se o endereço está completo.'],
  unknown_player: ['There is no such player.', 'Este jogador não existe.'],

  unknown_match: ['There is no such match.', 'Esta partida não existe.'],
  unknown_code: [
    'This code is mistyped, or no longer valid.',
    'Este código está errado ou já não é válido.',
  ],
  code_used: ['That match is already full.', 'Essa partida já está cheia.'],
  code_expired: ['That match closed before it filled.', 'Essa partida fechou antes de encher.'],
  too_many_guesses: [
    'Too many codes were tried. Wait a minute.',
    'Demasiadas tentativas. Espera um minuto.',
  ],
  too_many_lobbies: [
    'You have too many matches waiting for players. Cancel one first.',
    'Tens demasiadas partidas à espera de jogadores. Cancela uma primeiro.',
  ],
  invalid_clock: ['A clock can run for 30 days at most.', 'O relógio pode ter no máximo 30 dias.'],
  self_challenge: ['You cannot challenge yourself.', 'Não te podes desafiar a ti.'],
  invalid_invitation: ['That player has erased their account.', 'Esse jogador apagou a conta.'],
  already_seeking: [
    'You are already looking for a different match.',
    'Já estás à procura de outra partida.',
  ],
  match_full: ['Every seat is taken.', 'A partida já está cheia.'],
  seat_taken: ['That seat is taken.', 'Esse lugar já está ocupado.'],
  seat_reserved: [
    'The free seats are kept for invited players.',
    'Os lugares livres estão reservados para convidados.',
  ],
  match_started: ['The match has already started.', 'A partida já começou.'],
  match_over: ['The match is over.', 'A partida já terminou.'],
  not_your_turn: ['It is not your turn.', 'Não é a tua vez.'],
  stale_version: [
    'The position changed meanwhile. Play again.',
    'A posição mudou entretanto. Joga outra vez.',
  ],
  illegal_move: [
    'That move is not possible in this position.',
    'Essa jogada não é possível nesta posição.',
  ],
  already_resigned: ['You have resigned.', 'Já desististe.'],
  too_late_to_abort: [
    'Everyone has had a turn, so it is too late to call the match off.',
    'Já todos jogaram, por isso é tarde para anular a partida.',
  ],
  draw_already_offered: [
    'You have already offered a draw since the last move.',
    'Já propuseste empate desde a última jogada.',
  ],
  no_draw_offer: ['Nobody is offering a draw.', 'Ninguém está a propor empate.'],
  bots_unrated: [
    'Bots do not play rated games.',
    'Os robôs não jogam partidas que contem para o rating.',
  ],
  analysis_off: [
    'Analysis is switched off on this server.',
    'A análise está desligada neste servidor.',
  ],
  analysis_in_play: [
    'The computer gives no help while a rated or tournament game is in play.',
    'O computador não ajuda enquanto decorre uma partida de torneio ou que conte para o rating.',
  ],

  unknown_tournament: ['There is no such tournament.', 'Este torneio não existe.'],
  unknown_entrant: [
    'That player is not in this tournament.',
    'Esse jogador não está neste torneio.',
  ],
  not_organiser: [
    'Only the tournament’s organisers can do this.',
    'Só os organizadores do torneio podem fazer isto.',
  ],
  not_your_entrant: [
    'This entrant signed up by themselves, or has been erased, so organisers cannot rename them or sign them in.',
    'Este participante inscreveu-se sozinho, ou apagou a conta, por isso a organização não lhe pode mudar o nome nem dar um talão.',
  ],
  sign_up_closed: ['Only an organiser can enter you.', 'Só a organização te pode inscrever.'],
  entry_closed: [
    'It is too late to enter this tournament.',
    'Já é tarde para entrar neste torneio.',
  ],
  tournament_started: ['Round 1 is already paired.', 'A ronda 1 já está emparelhada.'],
  tournament_over: ['The tournament is over.', 'O torneio já terminou.'],
  withdrawn: ['This entrant has withdrawn.', 'Este participante desistiu.'],
  not_withdrawn: ['This entrant has not withdrawn.', 'Este participante não desistiu.'],
  cannot_split: [
    'It is too late to split this tournament into groups.',
    'Já é tarde para dividir este torneio em grupos.',
  ],
  final_exists: ['The event already has its final.', 'O evento já tem a sua final.'],
  result_conflict: [
    'Someone else has changed this table meanwhile.',
    'Entretanto, outra pessoa alterou esta mesa.',
  ],
  already_entered: [
    'Some of these are already entered.',
    'Alguns destes participantes já estão inscritos.',
  ],
  tied_at_cut: [
    'The last place is tied in a group. Set up the final again to settle it.',
    'Há empate na última vaga de um grupo. Prepara outra vez a final para o resolver.',
  ],

  first_move_wins: [
    'With two players the first move wins. Add players, or play for points.',
    'Com dois jogadores, a primeira jogada ganha. Junta mais jogadores, ou joga por pontos.',
  ],
  no_path_win: [
    'Nobody may make an edge between the two players, so nobody can win. Add players.',
    'Ninguém pode criar uma aresta entre os dois jogadores, por isso ninguém pode ganhar. Junta mais jogadores.',
  ],
  no_lasting_cycles: [
    'Under this anti-cycle law no cycle lasts, so the Power and Sad Bonuses have nothing to use.',
    'Com esta lei anticiclos nenhum ciclo dura, por isso o Bónus de poder e o Bónus triste não servem de nada.',
  ],
});
