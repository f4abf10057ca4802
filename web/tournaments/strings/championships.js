// What the tournament pages say of championships.

/** @satisfies {Record<string, [string, string]>} */
export const championships = {
  championship: ['Championship', 'Campeonato'],
  yourChampionships: ['Your championships', 'Os teus campeonatos'],
  newChampionship: ['New championship', 'Novo campeonato'],
  tournamentCount: ['{n} {n|tournament|tournaments}', '{n} {n|torneio|torneios}'],
  organisersAreShared: [
    'The championship’s organisers always run this tournament too.',
    'Os organizadores do campeonato gerem sempre também este torneio.',
  ],
  staysOrganiser: [
    '{name} runs the championship, and can be removed only in its settings.',
    '{name} gere o campeonato, e só é possível retirar-lhe o cargo nas definições deste.',
  ],
};
