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
  'change.adjusted': ['Settings changed', 'Definições alteradas'],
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
  'change.seeded': ['Seeded by the groups: {names}', 'Cabeças de série segundo os grupos: {names}'],
  'change.stalled': [
    'Automatic pairing could not go on. {cause}',
    'O emparelhamento automático não pôde continuar. {cause}',
  ],
  'change.bye_missed': [
    'Round {round}: {names} was away, so the bye scores nothing',
    'Ronda {round}: {names} faltou, por isso a isenção não dá pontos',
  ],
  'change.split': ['Split into groups', 'Divisão em grupos'],
  'change.promoted': ['Finalists chosen', 'Finalistas apurados'],
  'change.finished': ['Finished', 'Fim'],
  'change.visibility_changed': ['Who can see it: {audience}', 'Quem pode ver: {audience}'],
  withFullNames: ['full names', 'nomes completos'],
  withInitials: ['first names and initials', 'primeiro nome e inicial'],
  'change.handed_over': ['Handed over to {player}', 'Entregue a {player}'],
  'change.barred': ['Barred: {player}', 'Exclusão: {player}'],
  'change.unbarred': ['Bar lifted: {player}', 'Exclusão levantada: {player}'],
  'change.schools_erased': [
    'Schools of erased pupils removed',
    'Escolas de alunos apagados removidas',
  ],
};
