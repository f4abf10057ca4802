// Messages for what has a code and no reason.

import { SIGNED_OUT } from './players.js';

/** @type {import('./message.js').Messages} */
export const BY_CODE = {
  // The app's own problems.
  unreachable: [
    'the server cannot be reached. Try again',
    'não foi possível contactar o servidor. Tenta outra vez',
  ],
  signed_out: SIGNED_OUT,

  // The warnings that a new match can come with.
  first_move_wins: [
    'with two players the first move wins. Add players, or play for points',
    'com dois jogadores, a primeira jogada ganha. Junta mais jogadores, ou joga por pontos',
  ],
  no_path_win: [
    'nobody may make an edge between the two players, so nobody can win. Add players',
    'ninguém pode criar uma aresta entre os dois jogadores, por isso ninguém pode ganhar. Junta mais jogadores',
  ],
  no_lasting_cycles: [
    'under this anti-cycle law no cycle lasts, so the Power and Sad Bonuses have nothing to use',
    'com esta lei anticiclos nenhum ciclo dura, por isso o Bónus de poder e o Bónus triste não servem de nada',
  ],

  // Stalls that a tournament's log holds without a reason.
  round_open: 'falta um resultado na última ronda',
  too_few_entrants: 'não há participantes suficientes para uma ronda',
  no_pairing:
    'não é possível emparelhar a ronda sem repetir um jogo. Inscreve mais alguém, ou termina mais cedo',
  round_robin_too_large: 'há demasiados participantes para um torneio de todos contra todos',
};
