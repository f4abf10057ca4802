// What is said of a tournament's game outside the tournament's pages, which need not be loaded.

import { strings } from '../../core/i18n.js';

export const t = strings({
  round: ['Round {n}', 'Ronda {n}'],
  table: ['Table {n}', 'Mesa {n}'],
  game: ['Game {n}', 'Jogo {n}'],
  decider: ['Decider', 'Negra'],
  waitsForYou: ['{venue}: your game is ready.', '{venue}: o teu jogo está pronto.'],
  youWonByForfeit: ['You won by forfeit', 'Ganhaste por falta de comparência'],
  youWon: ['You were given the win', 'Foi-te dada a vitória'],
  wonByForfeit: ['{names} won by forfeit', '{names} {n|ganhou|ganharam} por falta de comparência'],
  won: ['The win was given to {names}', 'A vitória foi dada a {names}'],
  nobodyCame: ['Nobody came', 'Ninguém compareceu'],
  drawn: ['Scored as a draw', 'Contou como empate'],
  calledOff: ['Called off', 'Partida anulada'],
  forfeitDetail: ['The game was not played.', 'O jogo não se realizou.'],
  calledOffDetail: [
    'The organiser changed the pairing, or had the game played again.',
    'A organização mudou o emparelhamento, ou mandou repetir o jogo.',
  ],
});
