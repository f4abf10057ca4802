// An organiser's refusals, where the detail names a round, a table or an entrant.

/** @type {import('./reword.js').Phrase[]} */
export const tournaments = [
  ['Group {n}: {Fault}', 'Grupo {n}: {Fault}'],
  [
    'round {n} is still waiting for a result at {Tables}',
    'na ronda {n}, falta o resultado {Tables}',
  ],
  ['table {number}', 'da mesa {number}'],
  ['tables {numbers} and {n} more', 'das mesas {numbers} e de mais {n}'],
  ['tables {numbers}', 'das mesas {numbers}'],
  [
    'table {table} of round {n} already has a result',
    'a mesa {table} da ronda {n} já tem resultado',
  ],
  [
    'a later round is paired, so a result of round {n} can be corrected but not cleared',
    'já há uma ronda seguinte, por isso um resultado da ronda {n} pode ser corrigido, mas não apagado',
  ],
  ['round {n} is already paired', 'a ronda {n} já está emparelhada'],
  ['every round has been paired', 'todas as rondas estão emparelhadas'],
  [
    'only {paired} of {planned} rounds have been played: play on, or finish early',
    'só se jogaram {paired} de {planned} rondas: continua, ou termina mais cedo',
  ],
  [
    'a round needs at least 2 entrants, and this one would have {n}',
    'uma ronda precisa de pelo menos 2 participantes, e esta teria {n}',
  ],
  [
    'round {n} cannot be paired: however its {present} entrants are seated, two would meet again. Add an entrant, or finish early',
    'não é possível emparelhar a ronda {n} sem repetir um jogo entre os {present} participantes. Inscreve mais alguém, ou termina mais cedo',
  ],
  [
    'a round robin takes at most {most} entrants, not {n}: split them into groups, or play a Swiss',
    'um torneio de todos contra todos admite até {most} participantes, e este tem {n}: divide-os em grupos, ou usa o sistema suíço',
  ],
  ['a tournament takes at most {most} entrants', 'um torneio admite até {most} participantes'],
  ['every bot of this level has entered', 'já estão inscritos todos os robôs deste nível'],
  [
    'table_size: a round robin has tables of 2: play a Swiss for larger ones',
    'todos contra todos joga-se em mesas de 2: para mesas maiores, usa o sistema suíço',
    'a round robin has tables of 2: play a Swiss for larger ones',
  ],
  [
    'the rules do not suit a table of {n}: {Fault}',
    'as regras não servem para uma mesa de {n}: {Fault}',
  ],

  ['a swap needs two different entrants', 'uma troca precisa de dois participantes diferentes'],
  ['{one} and {other} already met in round {n}', '{one} e {other} já se defrontaram na ronda {n}'],
  [
    'in a forfeit someone is absent, so not every seat can win',
    'numa falta de comparência alguém está ausente, por isso não podem ganhar todos',
  ],
  [
    'the knockout has moved on, so this table needs a single winner',
    'as eliminatórias já avançaram, por isso esta mesa precisa de um só vencedor',
  ],
  ['this would change who went through, and {Cause}', 'isto mudaria quem passou, e {Cause}'],
  [
    'round {n} is paired for that number of entrants',
    'a ronda {n} está emparelhada para esse número de participantes',
  ],
  ['round {n} is paired without {name}', 'a ronda {n} está emparelhada sem {name}'],
  ['{name} already has a result in round {n}', '{name} já tem resultado na ronda {n}'],
  [
    'only the organiser can name co-organisers',
    'só quem criou o torneio pode nomear coorganizadores',
  ],
  [
    "your name is on a tournament's roster; ask its organiser to change it",
    'o teu nome vem da lista de um torneio; pede à organização que o mude',
  ],
];
