// The audit trail.

/** @satisfies {Record<string, [string, string]>} */
export const history = {
  wholeEvent: ['The event itself', 'O próprio evento'],
  historyByGroup: [
    'Results are in each group’s own history.',
    'Os resultados estão no histórico de cada grupo.',
  ],
  automatic: ['Automatic', 'Automático'],
  removedEntrant: ['someone no longer on the list', 'alguém que já não está na lista'],
  newer: ['Newer', 'Mais recentes'],
  older: ['Older', 'Mais antigas'],
  'change.created': ['Created', 'Criação'],
  'adjusted.name': ['Renamed from “{from}” to “{to}”', 'Nome alterado de «{from}» para «{to}»'],
  'adjusted.sign_up.on': [
    'Players may now sign themselves up',
    'Os jogadores passam a poder inscrever-se sozinhos',
  ],
  'adjusted.sign_up.off': [
    'Players may no longer sign themselves up',
    'Os jogadores deixam de poder inscrever-se sozinhos',
  ],
  'adjusted.auto_advance.on': ['Automatic pairing turned on', 'Emparelhamento automático ligado'],
  'adjusted.auto_advance.off': [
    'Automatic pairing turned off',
    'Emparelhamento automático desligado',
  ],
  'adjusted.break_ms': [
    'Break before an automatic round: from {from} to {to}',
    'Pausa antes de uma ronda automática: de {from} para {to}',
  ],
  'adjusted.no_show_ms': [
    'Time to show up and move: from {from} to {to}',
    'Tempo para comparecer e jogar: de {from} para {to}',
  ],
  'adjusted.replays': [
    'Replays of a drawn game: from {from} to {to}',
    'Repetições de um jogo empatado: de {from} para {to}',
  ],
  'adjusted.added': [
    '{n|Co-organiser|Co-organisers} added: {names}',
    '{n|Entrou|Entraram} na organização: {names}',
  ],
  'adjusted.removed': [
    '{n|Co-organiser|Co-organisers} removed: {names}',
    '{n|Saiu|Saíram} da organização: {names}',
  ],
  'adjusted.nothing': ['Settings saved as they were', 'Definições guardadas sem alterações'],
  'change.rounds_changed': [
    'Number of rounds changed to {rounds}',
    'Número de rondas alterado para {rounds}',
  ],
  'change.entered': ['Entered: {names}', 'Inscrição: {names}'],
  'change.removed': ['Removed: {names}', 'Remoção: {names}'],
  'change.entrant_edited': ['Edited: {names}', 'Alteração: {names}'],
  'change.withdrew': ['{names} withdrew', '{names} desistiu'],
  'change.returned': ['{names} came back', '{names} voltou'],
  'change.bye_requested': ['{names} will miss round {round}', '{names} vai faltar à ronda {round}'],
  'change.bye_cancelled': [
    '{names} will play round {round} after all',
    '{names} afinal joga a ronda {round}',
  ],
  'change.paired': ['Round {round} paired', 'Ronda {round} emparelhada'],
  'change.paired_without': [
    'Round {round} paired. Left out after a missed game: {names}',
    'Ronda {round} emparelhada. De fora, por falta a um jogo: {names}',
  ],
  'change.unpaired': ['Round {round} unpaired', 'Ronda {round} desemparelhada'],
  'change.groups_unpaired': [
    'Round {round} unpaired in every group',
    'Ronda {round} desemparelhada em todos os grupos',
  ],
  'change.seated': [
    'Round {round}: {names} came late, and plays whoever had the bye',
    'Ronda {round}: {names} chegou tarde, e joga com quem estava isento',
  ],
  'change.groups_paired': [
    'Round {round} paired in every group',
    'Ronda {round} emparelhada em todos os grupos',
  ],
  'change.swapped': [
    'Round {round}: {names} changed places',
    'Ronda {round}: {names} trocaram de lugar',
  ],
  'change.games_started': ['Matches started', 'Partidas iniciadas'],
  'change.result': [
    'Round {round}, table {table}: {outcome}',
    'Ronda {round}, mesa {table}: {outcome}',
  ],
  'change.result_cleared': [
    'Round {round}, table {table}: result cleared',
    'Ronda {round}, mesa {table}: resultado apagado',
  ],
  'change.table_replayed': [
    'Round {round}, table {table}: to be played again',
    'Ronda {round}, mesa {table}: jogo a repetir',
  ],
  gameAt: ['{pairing}, game {game}', '{pairing}, jogo {game}'],
  deciderAt: ['{pairing}, decider', '{pairing}, negra'],
  'change.seeded': ['Seeded by the groups: {names}', 'Cabeças de série segundo os grupos: {names}'],
  'change.stalled': [
    'Automatic pairing could not go on. {cause}',
    'O emparelhamento automático não pôde continuar. {cause}',
  ],
  'change.bye_missed': [
    'Round {round}: {names} was away, so the bye scores nothing',
    'Ronda {round}: {names} faltou, por isso a isenção não dá pontos',
  ],
  'change.split': [
    'Split into {groups} {groups|group|groups}',
    'Divisão em {groups} {groups|grupo|grupos}',
  ],
  'change.joined': ['Groups joined again', 'Grupos de novo juntos'],
  'change.moved': ['{names} moved to {group}', '{names} mudou de grupo: {group}'],
  formerGroup: ['a group that no longer exists', 'um que já não existe'],
  'change.promoted': ['Finalists chosen', 'Finalistas apurados'],
  'change.final_withdrawn': ['Final taken back', 'Final anulada'],
  'change.finished': ['Finished', 'Fim'],
  'change.reopened': ['Reopened', 'Reabertura'],
  'change.visibility_changed': ['Who can see it: {audience}', 'Quem pode ver: {audience}'],
  withFullNames: ['full names', 'nomes completos'],
  withInitials: ['first names and initials', 'primeiro nome e inicial'],
  'change.handed_over': ['Handed over to {player}', 'Entregue a {player}'],
  'change.invited': ['Invited: {player}', 'Convite: {player}'],
  'change.invited_many': ['Invited: {invited} players', 'Convite: {invited} jogadores'],
  'change.declined': ['{player} declined the invitation', '{player} recusou o convite'],
  'change.uninvited': ['Invitation taken back: {player}', 'Convite retirado: {player}'],
  'change.barred': ['Barred: {player}', 'Exclusão: {player}'],
  'change.unbarred': ['Bar lifted: {player}', 'Exclusão levantada: {player}'],
  'change.schools_erased': [
    'Schools of erased pupils removed',
    'Escolas de alunos apagados removidas',
  ],
};
