import { strings } from '../core/i18n.js';
import { t as tournaments } from '../tournaments/strings.js';

/** The tournaments' words too, some of which are said here of a championship instead. */
export const t = strings({
  ...tournaments.table,

  championshipPitch: [
    'One roster becomes a tournament for each game and age group, all played on boards and run from one desk.',
    'Uma só lista dá origem a um torneio por jogo e escalão, todos em tabuleiro e geridos no mesmo sítio.',
  ],
  theEvent: ['The championship', 'O campeonato'],
  eventName: ['Name of the championship', 'Nome do campeonato'],
  schoolLimit: [
    'Most pupils of one school in a tournament',
    'Máximo de alunos de uma escola por torneio',
  ],
  schoolLimitHint: [
    'Nobody is refused. You are shown who is over it, and you decide.',
    'Ninguém é recusado. Vês quem está a mais, e decides tu.',
  ],
  noLimit: ['No limit', 'Sem limite'],
  formatOfEach: ['How each tournament is played', 'Como se joga cada torneio'],
  fixedLater: ['The format cannot be changed later.', 'O formato não pode ser alterado depois.'],
  create: ['Create championship', 'Criar campeonato'],
  recoveryFirst: [
    'The championship was not created. Save or print a recovery code first, so that you cannot lose it.',
    'O campeonato não foi criado. Guarda ou imprime primeiro um código de recuperação, para não o perderes.',
  ],
  notForPupils: [
    'Pupils cannot create championships. Ask your teacher.',
    'Os alunos não podem criar campeonatos. Pede ao teu professor.',
  ],
  keepAccess: [
    'If you lose this browser, you lose your way into this championship.',
    'Se perderes este navegador, perdes o acesso a este campeonato.',
  ],
  'tab.schools': ['Schools', 'Escolas'],
  tournament: ['Tournament', 'Torneio'],

  startWithRoster: [
    'Import the roster. It is split into a tournament for each game and category.',
    'Importa a lista de alunos. É dividida num torneio por jogo e escalão.',
  ],
  'total.openGames': ['Games without a result', 'Jogos sem resultado'],
  'total.busyRooms': ['Rooms still playing', 'Salas ainda a jogar'],
  'total.waiting': ['Tournaments waiting for you', 'Torneios à tua espera'],
  'total.finished': ['Tournaments finished', 'Torneios terminados'],
  outOf: ['{n} of {all}', '{n} de {all}'],
  'show.all': ['All rooms', 'Tudo'],
  'show.playing': ['Still playing', 'A jogar'],
  'show.tables': ['Open tables', 'Mesas em falta'],
  nothingOpen: ['Every table has its result.', 'Todas as mesas têm resultado.'],
  allOver: ['Every tournament is finished.', 'Todos os torneios terminaram.'],
  'stage.enter': ['It needs at least two entrants.', 'Precisa de pelo menos dois participantes.'],
  'stage.start': [
    'Ready to be split into groups, or paired.',
    'Pronto a dividir em grupos, ou a emparelhar.',
  ],
  'stage.results': tournaments.table['step.games'],
  'stage.pair': ['Round {next} is ready to be paired.', 'A ronda {next} está pronta a emparelhar.'],
  'stage.promote': [
    'The groups are over. Set up the final.',
    'Os grupos acabaram. Prepara a final.',
  ],
  'stage.finish': ['Everything has been played. Finish it.', 'Já se jogou tudo. Falta terminá-lo.'],
  'stage.done': ['Finished.', 'Terminado.'],
  inFinal: ['Final. {text}', 'Final. {text}'],
  hasWarning: ['See its warning', 'Ver o aviso'],
  oneRoom: ['Everyone', 'Todos'],
  players: ['Players', 'Jogadores'],
  openTables: ['{n|Table|Tables} {tables}', '{n|Mesa|Mesas} {tables}'],
  manyOpenTables: ['{n} tables open', 'Faltam {n} mesas'],
  searchTables: ['Search by name, tournament or room', 'Procurar por nome, torneio ou sala'],

  rosterHint: [
    'One pupil a row, under headers such as Name, School, Category and Game, or Nome, Escola, Ciclo and Jogo. Only the name and the game are needed.',
    'Um aluno por linha, sob cabeçalhos como Nome, Escola, Ciclo e Jogo. Só o nome e o jogo são obrigatórios.',
  ],
  category: ['Category', 'Escalão'],
  addOneHint: [
    'A new game or category starts a new tournament.',
    'Um jogo ou escalão novo cria um novo torneio.',
  ],
  addedTo: [
    '{count} entrants added, in {n} {n|tournament|tournaments}.',
    '{count} participantes adicionados, em {n} {n|torneio|torneios}.',
  ],
  overLimit: ['Over the limit', 'Acima do limite'],
  overLimitCount: [
    '{n} {n|pupil is|pupils are} over the limit of {limit} from one school in a tournament.',
    '{n} {n|aluno está|alunos estão} acima do limite de {limit} por escola em cada torneio.',
  ],
  overLimitHint: [
    'Those entered last are named. They play unless you take them out.',
    'São indicados os últimos inscritos. Jogam, a não ser que os retires.',
  ],
  seeWho: ['See who', 'Ver quem'],
  chooseWho: ['Choose…', 'Escolher…'],
  whoLeaves: ['Who is taken out?', 'Quem sai?'],
  takeOut: ['Take out', 'Retirar'],
  takeOutAll: ['Take out all those named', 'Retirar todos os indicados'],
  takeOutQuestion: ['Take out {n} {n|pupil|pupils}?', 'Retirar {n} {n|aluno|alunos}?'],
  takeOutDetail: [
    'They are removed from the list. In a tournament that has started they are withdrawn instead, and their results stay.',
    'Saem da lista. Num torneio já começado ficam como desistentes, e os seus resultados mantêm-se.',
  ],
  takenOut: [
    '{n} {n|pupil was|pupils were} taken out.',
    '{n} {n|aluno foi retirado|alunos foram retirados}.',
  ],
  chooseSomeone: ['Tick at least one pupil.', 'Marca pelo menos um aluno.'],

  schoolsHint: [
    'A school scores its pupils’ points in every tournament. Finals do not count. Choose a school for its sheet.',
    'Cada escola soma os pontos dos seus alunos em todos os torneios. As finais não contam. Escolhe uma escola para ver a sua folha.',
  ],
  bestCount: [
    'Count each school’s best in each tournament',
    'Contar os melhores de cada escola em cada torneio',
  ],
  schoolsByBest: [
    'Schools, by their best {n} in each tournament',
    'Escolas, pelos {n} melhores em cada torneio',
  ],
  schoolResult: [
    '{place} of {all} {all|school|schools}, with {points} {n|point|points}',
    '{place} lugar entre {all} {all|escola|escolas}, com {points} {n|ponto|pontos}',
  ],
  finalistsPoints: [
    'A finalist’s points are those of the final. The school’s total counts the groups instead.',
    'Os pontos de um finalista são os da final. O total da escola conta antes os dos grupos.',
  ],
  schoolFile: ['Download for Excel', 'Transferir para Excel'],

  organisersHint: [
    'Co-organisers run every tournament, as you do. A helper for one room can be named in that group’s settings.',
    'Os coorganizadores gerem todos os torneios, como tu. Quem ajuda numa só sala pode ser nomeado nas definições desse grupo.',
  ],
  handOverHint: [
    'To hand the championship over to a colleague, add them here first.',
    'Para entregares o campeonato a um colega, adiciona-o primeiro aqui.',
  ],
  handOverQuestion: ['Hand the championship over to {name}?', 'Entregar o campeonato a {name}?'],
  stayOnHint: [
    'Otherwise you can no longer run it or see it.',
    'Caso contrário, deixas de o poder gerir e ver.',
  ],
  handedOver: ['{name} now runs the championship.', 'O campeonato é agora gerido por {name}.'],
  deleteEvent: ['Delete the championship', 'Eliminar o campeonato'],
  deleteHint: [
    'This removes it and all its tournaments for everyone, and erases its pupils.',
    'Desaparece para todos, com todos os torneios, e os seus alunos são apagados.',
  ],
  'deletes.results': [
    'All its tournaments go, with their entrants, rounds, results and history.',
    'Desaparecem todos os torneios, com os participantes, as rondas, os resultados e o histórico.',
  ],
  typeName: ['Type its name to confirm', 'Escreve o nome do campeonato para confirmar'],
  nameDiffers: ['That is not the championship’s name.', 'Esse não é o nome do campeonato.'],
  deleted: ['“{name}” was deleted.', 'O campeonato «{name}» foi eliminado.'],
});
