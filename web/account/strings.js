import { strings } from '../core/i18n.js';

export const t = strings({
  signIn: ['Sign in', 'Entrar'],
  newHere: ['New here? You need no code.', 'É a primeira vez? Não precisas de código.'],
  justPlay: ['Pick a name and play.', 'Escolhe um nome e joga.'],
  stillSignedIn: [
    'This browser is signed in as {name}. Signing in here signs that player out.',
    'Este navegador tem a sessão de {name}. Entrar aqui termina essa sessão.',
  ],
  linkIsFor: [
    'This link signs in {name}. It works only this once.',
    'Esta ligação inicia a sessão de {name}. Só funciona desta vez.',
  ],
  linkSpent: [
    'This link has been used, has expired or is mistyped. Type the code on your slip or recovery sheet, or ask for a new link.',
    'Esta ligação já foi usada, expirou ou está errada. Escreve o código do teu talão ou da folha de recuperação, ou pede uma nova ligação.',
  ],
  account: ['Your account', 'A tua conta'],
  profile: ['Your games and ratings', 'As tuas partidas e classificações'],
  name: ['Your name', 'O teu nome'],
  rename: ['Rename', 'Mudar o nome'],
  renamed: ['Your name was changed.', 'O teu nome foi alterado.'],
  otherDevice: ['Play on another device', 'Jogar noutro dispositivo'],
  otherDeviceDetail: [
    'There is no password: this browser remembers you. A personal link takes you to another.',
    'Não há palavra-passe: este navegador lembra-se de ti. Uma ligação pessoal leva-te para outro.',
  ],
  getLink: ['Get a personal link', 'Obter uma ligação pessoal'],
  link: ['Open this link there', 'Abre lá esta ligação'],
  orType: ['Or choose “Sign in” and type this code', 'Ou escolhe «Entrar» e escreve este código'],
  expires: [
    'It works once, until {time} or until you sign out. Whoever uses it can play as you.',
    'Funciona uma vez, até {time} ou até terminares a sessão. Quem a usar pode jogar por ti.',
  ],
  showToken: ['Show my token', 'Mostrar o meu token'],
  token: [
    'It lets a program play as you, until you sign out here. Keep it to yourself',
    'Permite a um programa jogar por ti, até terminares a sessão aqui. Não o partilhes',
  ],
  signOut: ['Sign out', 'Terminar sessão'],
  signOutQuestion: ['Sign out of this browser?', 'Terminar a sessão neste navegador?'],
  wayBackSlip: [
    '{name} can come back with the code on their slip, or with a new one from the organiser.',
    '{name} pode voltar com o código do seu talão, ou com um novo dado pelo organizador.',
  ],
  wayBackCode: [
    '{name} can come back with their recovery code. Check that you still have it.',
    '{name} pode voltar com o seu código de recuperação. Confirma que ainda o tens.',
  ],
  wayBackDevice: [
    '{name} has also signed in elsewhere, but has no recovery code. Get one, or check that the other device is still signed in.',
    '{name} também iniciou sessão noutro lado, mas não tem código de recuperação. Obtém um, ou confirma que o outro dispositivo ainda tem a sessão.',
  ],
  noWayBack: [
    'There is no way back: {name} is signed in only here, and has no password or slip. To keep this player, get a recovery code first.',
    'Não há forma de voltar: {name} só tem sessão aqui, e não tem palavra-passe nem talão. Para manteres este jogador, obtém primeiro um código de recuperação.',
  ],
  wayBackUnknown: [
    'The server cannot be reached. Without a slip, a recovery code or another signed-in device, {name} cannot come back, nor run their tournaments.',
    'Não foi possível contactar o servidor. Sem um talão, um código de recuperação ou outro dispositivo com sessão, {name} não pode voltar, nem gerir os seus torneios.',
  ],
  soleOrganiser: [
    '{name} is the only organiser of {n} {n|tournament|tournaments}, which nobody else can run. A co-organiser can be named under Settings.',
    'Só {name} organiza {n} {n|torneio|torneios}, que mais ninguém pode gerir. Podes nomear um coorganizador nas Definições.',
  ],
  unsentResults: [
    '{n} {n|result has|results have} not been saved, and would be lost.',
    '{n} {n|resultado ainda não foi guardado, e perde-se|resultados ainda não foram guardados, e perdem-se}.',
  ],
  seeThem: ['Go to the rounds', 'Ir para as rondas'],
  signedOut: ['You are signed out.', 'A tua sessão terminou.'],
  signedOutOffline: [
    'You are signed out of this browser. The server will be told when it is back.',
    'A tua sessão terminou neste navegador. O servidor será avisado quando voltar.',
  ],
  erase: ['Erase my account', 'Apagar a minha conta'],
  eraseQuestion: ['Erase your account for good?', 'Apagar a conta para sempre?'],
  eraseDetail: [
    'Your name is removed everywhere, and your running matches are resigned.',
    'O teu nome é removido de todo o lado e desistes das partidas em curso.',
  ],
  erased: ['Your account and your name were erased.', 'A tua conta e o teu nome foram apagados.'],
  settleEventsFirst: [
    'First hand over or delete your tournaments',
    'Primeiro, entrega ou elimina os teus torneios',
  ],
  settleEventsDetail: [
    'Without you, nobody could run them or delete their pupils’ names. In the settings of each, add a colleague and hand it over, or delete it.',
    'Sem ti, ninguém os poderia gerir nem apagar os nomes dos alunos. Nas definições de cada um, junta um colega e entrega-lho, ou elimina-o.',
  ],
  banned: ['This account is banned', 'Esta conta foi banida'],
  bannedDetail: [
    'Whoever runs this server has banned {name}. If you think that is a mistake, ask them or your teacher.',
    'Quem gere este servidor baniu {name}. Se achas que foi engano, fala com essa pessoa ou com o teu professor.',
  ],
  pupilAccount: [
    'Your name comes from a tournament’s list, and strangers cannot find you. To change it, or if you lose your slip, ask the organiser.',
    'O teu nome vem da lista de um torneio, e os desconhecidos não te encontram. Para o mudar, ou se perderes o talão, fala com a organização.',
  ],

  recovery: ['Recovery code', 'Código de recuperação'],
  hasRecovery: [
    'You have a recovery code. If it is lost, or someone else has seen it, make a new one.',
    'Tens um código de recuperação. Se o perdeste, ou se alguém o viu, cria um novo.',
  ],
  noRecovery: [
    'You have none saved. It signs you in on any device, even if this browser is lost or cleared.',
    'Não tens nenhum guardado. Serve para entrares em qualquer dispositivo, mesmo que percas ou limpes este navegador.',
  ],
  getRecovery: ['Get a recovery code', 'Obter um código de recuperação'],
  newRecovery: ['Make a new code', 'Criar um novo código'],
  replaceRecoveryQuestion: ['Replace your recovery code?', 'Substituir o código de recuperação?'],
  replaceRecoveryDetail: ['The old one stops working.', 'O anterior deixa de funcionar.'],
  keepRecovery: ['Keep your recovery code', 'Guarda o teu código de recuperação'],
  keepRecoveryDetail: [
    'There is no password. If you lose this browser, this code is your way back to your account and tournaments. It is shown only now.',
    'Não há palavra-passe. Se perderes este navegador, é com este código que voltas à tua conta e aos teus torneios. Só é mostrado agora.',
  ],
  recoveryFor: ['Edgewise recovery code for {name}', 'Código de recuperação do Edgewise de {name}'],
  recoveryInstruction: ['Open {address} and type:', 'Abre {address} e escreve:'],
  recoveryIsSecret: [
    'It works until you replace it, and whoever has it can act as you.',
    'Funciona até o substituíres, e quem o tiver pode agir por ti.',
  ],
  qrWorksOnce: ['The QR code works once.', 'O código QR funciona uma vez.'],
  recoveryFile: ['edgewise-recovery-code.txt', 'edgewise-codigo-de-recuperacao.txt'],
  print: ['Print', 'Imprimir'],
  saveAsFile: ['Save as a file', 'Guardar num ficheiro'],
  recoveryKept: ['I have saved or printed it', 'Já o guardei ou imprimi'],
  continue: ['Continue', 'Continuar'],

  devices: ['Your devices', 'Os teus dispositivos'],
  browserOn: ['{browser} on {system}', '{browser} em {system}'],
  someDevice: ['Unknown device or program', 'Dispositivo ou programa desconhecido'],
  signedInSince: ['Signed in on {time}', 'Sessão iniciada a {time}'],
  thisDevice: ['This one', 'Este'],
  signOutDevice: ['Sign it out', 'Terminar a sessão'],
  signOutDeviceQuestion: ['Sign out “{device}”?', 'Terminar a sessão de «{device}»?'],
  signOutDeviceDetail: [
    'It will need a code or a link to come back. If someone else has your code, replace that too.',
    'Vai precisar de um código ou de uma ligação para voltar. Se alguém tem o teu código, substitui-o também.',
  ],

  challenges: ['Challenges', 'Desafios'],
  takeChallenges: ['Let other players challenge me', 'Deixar que outros jogadores me desafiem'],
  takeChallengesHint: [
    'With this off, you can still start matches and play in tournaments.',
    'Mesmo sem isto, podes começar partidas e jogar em torneios.',
  ],
  pupilChallengesHint: [
    'Only those in your tournaments ever can.',
    'Só quem está nos teus torneios o pode fazer.',
  ],
  challengesOn: ['Challenges are on.', 'Os desafios estão ligados.'],
  challengesOff: ['Challenges are off.', 'Os desafios estão desligados.'],
  blockedPlayers: ['Blocked players', 'Jogadores bloqueados'],
  nobodyBlocked: [
    'Nobody. You can block a player from their profile, or from their challenge.',
    'Ninguém. Podes bloquear um jogador no perfil dele, ou num desafio que te faça.',
  ],
});
