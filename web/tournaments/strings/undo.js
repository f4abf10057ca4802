// Taking a step back, and the warnings that call for one.

/** @satisfies {Record<string, [string, string]>} */
export const undo = {
  madeASlip: ['Made a slip?', 'Houve um engano?'],
  unpairRound: ['Unpair round {n}', 'Desemparelhar a ronda {n}'],
  unpairAll: ['Unpair round {n} in every group', 'Desemparelhar a ronda {n} em todos os grupos'],
  unpairFinal: ['Unpair the final’s round 1', 'Desemparelhar a ronda 1 da final'],
  unpairQuestion: ['Unpair round {n}?', 'Desemparelhar a ronda {n}?'],
  unpairAction: ['Unpair', 'Desemparelhar'],
  unpairDetail: [
    'Its tables go, with any forfeits. Take down the printed pairings: the new ones may differ.',
    'As mesas são desfeitas, tal como as faltas registadas. Retira os emparelhamentos impressos: os novos podem ser diferentes.',
  ],
  unpairOnlineDetail: [
    'Its tables go, with any forfeits, and its matches are called off. This works only while nobody has moved.',
    'As mesas são desfeitas, tal como as faltas, e as partidas são anuladas. Só é possível enquanto ninguém tiver jogado.',
  ],
  unpairDone: ['Round {n} is unpaired.', 'A ronda {n} foi desemparelhada.'],
  clearBeforeUnpairing: [
    'This round has results. If they were entered by mistake, clear them and then unpair it.',
    'Esta ronda tem resultados. Se foram registados por engano, apaga-os e depois desemparelha-a.',
  ],
  playedAlready: [
    'This round has results, so it cannot be unpaired. A table can be played again.',
    'Esta ronda tem resultados, por isso não pode ser desemparelhada. Podes repetir o jogo de uma mesa.',
  ],
  'step.paused': [
    'After a step back, automatic pairing waits for you to take this one.',
    'Depois de voltares atrás, o emparelhamento automático espera que dês tu este passo.',
  ],
  splitAgain: ['Split again', 'Dividir de novo'],
  splitAgainHint: [
    'The groups are drawn afresh, also for those whom you moved. Print their lists again.',
    'Os grupos são feitos de novo, mesmo para quem mudaste de grupo. Imprime outra vez as listas.',
  ],
  joinGroups: ['Join the groups', 'Juntar os grupos'],
  joinGroupsQuestion: ['Join the groups?', 'Juntar os grupos?'],
  joinGroupsAction: ['Join', 'Juntar'],
  joinGroupsDetail: [
    'Everyone is in one field again, and the groups’ pages go.',
    'Ficam todos juntos outra vez, e as páginas dos grupos deixam de existir.',
  ],
  joinGroupsDone: ['Everyone is in one field again.', 'Estão todos juntos outra vez.'],
  moveHint: [
    'It can be changed until their group is paired.',
    'Pode ser mudado até o seu grupo ser emparelhado.',
  ],
  withdrawFinal: ['Take back the final', 'Anular a final'],
  withdrawFinalQuestion: ['Take back the final?', 'Anular a final?'],
  withdrawFinalAction: ['Take it back', 'Anular'],
  withdrawFinalDetail: [
    'The groups are reopened with all their results, and you can set up the final afresh.',
    'Os grupos reabrem com todos os resultados, e podes preparar a final de novo.',
  ],
  withdrawFinalDone: ['The final was taken back.', 'A final foi anulada.'],
  reopen: ['Reopen the tournament', 'Reabrir o torneio'],
  reopenQuestion: ['Take back the finish?', 'Anular o fim?'],
  reopenAction: ['Reopen', 'Reabrir'],
  reopenDetail: [
    'Every result stays, and play can go on. The standings are not final until you finish again.',
    'Todos os resultados ficam, e o jogo pode continuar. A classificação só volta a ser final quando terminares.',
  ],
  reopenDone: ['It is under way again.', 'Está outra vez a decorrer.'],
  playAgain: ['Play again', 'Repetir'],
  playAgainQuestion: ['{table}: play the game again?', '{table}: repetir o jogo?'],
  playAgainClears: [
    'The result is cleared, and a new match starts with the same seats.',
    'O resultado é apagado, e começa uma nova partida com os mesmos lugares.',
  ],
  playAgainCallsOff: [
    'The match is called off, and a new one starts with the same seats.',
    'A partida é anulada, e começa outra com os mesmos lugares.',
  ],
  playsAgain: ['{table}: a new match has started.', '{table}: começou uma nova partida.'],
  seatLatecomer: ['Seat a latecomer', 'Dar mesa a quem chegou tarde'],
  seatAction: ['Seat', 'Dar mesa'],
  byeIsFree: [
    'Someone has no opponent in this round, so a latecomer can play at once.',
    'Há quem não tenha adversário nesta ronda, por isso quem chegou tarde pode jogar já.',
  ],
  latecomerPlays: ['Plays against', 'Joga contra'],
  oneWithBye: ['one of those with a bye', 'um dos isentos'],
  whoCame: ['Who has come?', 'Quem chegou?'],
  someoneNew: ['Someone who is not on the list', 'Alguém que não está na lista'],
  changeRoundsHint: [
    'It can be changed at any time, down to the rounds already paired.',
    'Pode ser alterado a qualquer momento, até ao mínimo das rondas já emparelhadas.',
  ],
  changeGroupRoundsHint: [
    'For every group, down to the rounds already paired. A group’s own settings change only that group.',
    'Para todos os grupos, até ao mínimo das rondas já emparelhadas. As definições de um grupo alteram só esse grupo.',
  ],
  lacksOpponents: [
    '{entrants} entrants have opponents for only {n} {n|round|rounds}, not {rounds}.',
    '{entrants} participantes só têm adversários para {n} {n|ronda|rondas}, e não {rounds}.',
  ],
  groupsLackOpponents: [
    '{n} groups run out of opponents before their last round.',
    '{n} grupos ficam sem adversários antes da última ronda.',
  ],
  playRounds: ['Play {n} {n|round|rounds}', 'Jogar {n} {n|ronda|rondas}'],
  fitRounds: ['Play as many rounds as each can', 'Jogar as rondas possíveis em cada um'],
  finalOutdated: [
    'The final no longer follows from the groups’ results',
    'A final já não corresponde aos resultados dos grupos',
  ],
  overtakesFinalist: [
    '{entering} now {n|ranks|rank} level with or above {leaving}, who went on to the final.',
    '{entering} {n|está|estão} agora a par ou à frente de {leaving}, na final.',
  ],
  seedsChanged: [
    'the same entrants go on, but in another order.',
    'passam os mesmos participantes, mas por outra ordem.',
  ],
  finalUnderWay: [
    'To choose the finalists again, unpair the final’s rounds first. Or let it stand.',
    'Para apurar de novo os finalistas, desemparelha primeiro as rondas da final. Ou deixa-a como está.',
  ],
};
