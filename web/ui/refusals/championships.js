// A championship, and its roster.

/** @type {import('./message.js').Messages} */
export const championships = {
  unknown_championship: ['there is no such championship', 'este campeonato não existe'],
  hand_over_championship: [
    'this tournament is part of a championship. Hand that over instead',
    'este torneio faz parte de um campeonato. Entrega antes o campeonato',
  ],
  too_many_tournaments: 'um campeonato tem no máximo {most} torneios, um por cada jogo e categoria',
  championship_too_large: 'um campeonato tem no máximo {most} participantes',
  roster_has_no_games:
    'a lista de um campeonato precisa de uma coluna para o jogo, com o título Jogo ou Game',
  section_columns_ambiguous:
    'as colunas {column} e {other_column} podem ser ambas o jogo, ou ambas a categoria; muda o título de uma',
  entrant_has_no_game: '{name} não tem jogo',
  entrant_has_several_games: '{name} parece ter vários jogos; usa uma linha para cada um',
  entrant_has_no_category: '{name} não tem categoria, mas outros do mesmo jogo têm',
  trf_of_championship: 'o formato TRF guarda um só torneio: exporta um dos torneios do campeonato',
};
