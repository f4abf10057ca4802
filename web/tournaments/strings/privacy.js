// Who can see an event, the links to it, and handing it over or deleting it.

/** @satisfies {Record<string, [string, string]>} */
export const privacy = {
  whoCanSee: ['Who can see it', 'Quem pode ver'],
  'visibility.private': ['Private', 'Privado'],
  'visibility.unlisted': ['Unlisted', 'Não listado'],
  'visibility.public': ['Public', 'Público'],
  'visibilityHint.private': [
    'Only its organisers and players see it, and whoever you give the parents’ link.',
    'Só o veem os organizadores, os jogadores, e quem receber a ligação para os pais.',
  ],
  'visibilityHint.unlisted': [
    'It is in no list, but anyone who gets its address sees the entrants, their schools and the results.',
    'Não aparece em listas, mas quem tiver o endereço vê os participantes, as escolas e os resultados.',
  ],
  'visibilityHint.public': [
    'It is listed on this site, and anyone sees the entrants, their schools and the results.',
    'Aparece na lista deste sítio, e qualquer pessoa vê os participantes, as escolas e os resultados.',
  ],
  fullNames: ['Show pupils’ full names to everyone', 'Mostrar a todos o nome completo dos alunos'],
  fullNamesHint: [
    'Otherwise strangers see a first name and an initial, such as “Maria S.”.',
    'Caso contrário, os desconhecidos veem o primeiro nome e uma inicial, como «Maria S.».',
  ],
  changeInSettings: ['Change this in Settings', 'Alterar nas Definições'],

  allLinks: ['Links to give out', 'Ligações para partilhar'],
  privateUntilShared: [
    'This tournament is private. For parents or a projector to follow it, make the parents’ link.',
    'Este torneio é privado. Para os pais ou um projetor o acompanharem, cria a ligação para os pais.',
  ],
  privateAskOrganiser: [
    'This tournament is private. Its organiser has a link for those who want to follow it.',
    'Este torneio é privado. A organização tem uma ligação para quem o quiser acompanhar.',
  ],
  forParents: ['For parents', 'Para os pais'],
  parentsLink: ['Parents’ link', 'Ligação para os pais'],
  parentsLinkHint: [
    'Whoever has it sees full names, schools, results and games, without signing in. They can change nothing. If it spreads too far, replace it.',
    'Quem a tiver vê nomes completos, escolas, resultados e partidas, sem iniciar sessão. Não pode alterar nada. Se se espalhar demais, substitui-a.',
  ],
  forProjector: ['For the projector', 'Para o projetor'],
  projectorLink: ['Projector’s link', 'Ligação para o projetor'],
  projectorLinkHint: [
    'It opens on a computer where nobody is signed in. It changes whenever the parents’ link does.',
    'Abre num computador sem sessão iniciada. Muda sempre que a ligação para os pais muda.',
  ],
  projectorNeedsKey: [
    'Make the parents’ link first. The projector’s uses the same key, so that it opens without signing in.',
    'Cria primeiro a ligação para os pais. A do projetor usa a mesma chave, para abrir sem iniciar sessão.',
  ],
  embedNeedsKey: [
    'Make the parents’ link first. A live view on another site uses the same key.',
    'Cria primeiro a ligação para os pais. Uma vista em direto noutro sítio usa a mesma chave.',
  ],
  forSigningUp: ['For signing up', 'Para inscrições'],
  signUpLink: ['Sign-up link', 'Ligação de inscrição'],
  signUpLinkHint: [
    'Whoever has it can enter, and can then follow the event and challenge its pupils. Give it only to those who should play.',
    'Quem a tiver pode inscrever-se, e passa a poder seguir o torneio e desafiar os seus alunos. Dá-a só a quem deve jogar.',
  ],
  anyoneSignsUp: [
    'Anyone who can see the tournament can enter it.',
    'Qualquer pessoa que veja o torneio pode inscrever-se.',
  ],
  signUpIsOff: [
    'At present only organisers can add entrants.',
    'De momento, só os organizadores podem inscrever participantes.',
  ],
  allowSignUp: ['Let players sign themselves up', 'Deixar os jogadores inscreverem-se'],

  mainOrganiser: ['Main organiser', 'Organizador principal'],
  handOver: ['Hand over', 'Entregar'],
  handOverHint: [
    'To hand the tournament over to a colleague, add them here first.',
    'Para entregares o torneio a um colega, adiciona-o primeiro aqui.',
  ],
  handOverQuestion: ['Hand the tournament over to {name}?', 'Entregar o torneio a {name}?'],
  handOverDetail: [
    'Only {name} will then be able to name organisers, hand it over again or delete it.',
    'A partir daí, só {name} pode nomear organizadores, voltar a entregá-lo ou eliminá-lo.',
  ],
  stayOn: ['Stay on as a co-organiser', 'Continuar como coorganizador'],
  stayOnHint: [
    'Otherwise you can no longer run it, nor see it if it is private.',
    'Caso contrário, deixas de o poder gerir, e de o ver se for privado.',
  ],
  handedOver: ['{name} now runs the tournament.', 'O torneio é agora gerido por {name}.'],

  deleteEvent: ['Delete the tournament', 'Eliminar o torneio'],
  deleteHint: [
    'This removes it for everyone, and erases its pupils.',
    'Desaparece para todos, e os seus alunos são apagados.',
  ],
  downloadFirst: ['Download the results first', 'Transferir primeiro os resultados'],
  deleteQuestion: ['Delete “{name}”?', 'Eliminar «{name}»?'],
  cannotBeUndone: ['This cannot be undone.', 'Não é possível desfazer.'],
  'deletes.results': [
    'Its entrants, rounds, results and history go, with any groups and final.',
    'Desaparecem os participantes, as rondas, os resultados e o histórico, com os grupos e a final.',
  ],
  'deletes.pupils': [
    'Pupils from its roster are erased, with their schools and slips, unless they are in another tournament.',
    'Os alunos da lista são apagados, com as escolas e os talões, a não ser que estejam noutro torneio.',
  ],
  'deletes.games': ['Games in play are called off.', 'As partidas em curso são anuladas.'],
  'deletes.links': ['Every link to it stops working.', 'Todas as ligações deixam de funcionar.'],
  typeName: ['Type its name to confirm', 'Escreve o nome do torneio para confirmar'],
  nameDiffers: ['That is not the tournament’s name.', 'Esse não é o nome do torneio.'],
  deleteForGood: ['Delete for good', 'Eliminar para sempre'],
  deleted: ['“{name}” was deleted.', 'O torneio «{name}» foi eliminado.'],
};
