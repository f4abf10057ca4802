// Inviting players who already have an account.

/** @satisfies {Record<string, [string, string]>} */
export const invitations = {
  invitePlayers: ['Invite players', 'Convidar jogadores'],
  inviteLead: [
    'For people and bots that already play on this site. Each is entered once they accept.',
    'Para pessoas e robôs que já jogam neste sítio. Cada um fica inscrito quando aceitar.',
  ],
  invitees: [
    'Their ids, or links to their profiles',
    'Os identificadores, ou as ligações dos perfis',
  ],
  inviteesHint: [
    'One a line. A player finds the link under Leaderboards, then Your profile.',
    'Um por linha. A ligação está em Classificações, e depois O teu perfil.',
  ],
  noIdIn: [
    'Line {n}, “{line}”, has no player’s id.',
    'A linha {n}, «{line}», não tem o identificador de um jogador.',
  ],
  refusedLine: [
    'Nobody was invited, because of line {n}, “{line}”. {why}',
    'Ninguém foi convidado, por causa da linha {n}, «{line}». {why}',
  ],
  invite: ['Invite', 'Convidar'],
  invitations: ['Invitations', 'Convites'],
  'invitation.waiting': ['Waiting', 'À espera'],
  'invitation.accepted': ['Accepted', 'Aceitou'],
  'invitation.declined': ['Declined', 'Recusou'],
  takeInvitationBack: ['Take back', 'Retirar'],
  acceptInvitation: ['Accept', 'Aceitar'],
  declineInvitation: ['Decline', 'Recusar'],
  answerInvitation: ['Answer the invitation', 'Responder ao convite'],
  youDeclined: ['You declined the invitation.', 'Recusaste o convite.'],
};
