// Other games, the size of a table, and two games for each pairing.

/** @satisfies {Record<string, [string, string]>} */
export const formats = {
  anotherGame: ['Another game', 'Outro jogo'],
  anotherGameHint: [
    'Any game for two that is played on boards, such as Hex or Amazons.',
    'Qualquer jogo para dois jogado em tabuleiro, como o Hex ou as Amazonas.',
  ],
  nameOfGame: ['Name of the game', 'Nome do jogo'],
  tableSize: ['Players at each table', 'Jogadores por mesa'],
  tableSizeHint: [
    'This is also the number of players in the rules. If the field does not divide evenly, some tables are smaller.',
    'É também o número de jogadores das regras. Se a divisão não for exata, algumas mesas ficam mais pequenas.',
  ],
  twoGames: ['Two games for each pairing', 'Dois jogos em cada encontro'],
  twoGamesHint: [
    'Each player starts one, so that moving first is no advantage.',
    'Cada jogador começa um, para que jogar primeiro não seja vantagem.',
  ],
  gameColumn: ['Game', 'Jogo'],
};
