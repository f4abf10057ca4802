import { strings } from '../core/i18n.js';

export const t = strings({
  signIn: ['Sign in', 'Entrar'],
  code: ['The code from your link or slip', 'O código da tua ligação ou do teu talão'],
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
    'This link has been used, has expired or is mistyped. Type the code on your slip, or ask for a new link.',
    'Esta ligação já foi usada, expirou ou está errada. Escreve o código do teu talão, ou pede uma nova ligação.',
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
  wayBackDevice: [
    '{name} has also signed in elsewhere. The only way back is a personal link from that device, so check that it is still signed in.',
    '{name} também iniciou sessão noutro lado. Só é possível voltar com uma ligação pessoal desse dispositivo, por isso confirma que ainda tem a sessão.',
  ],
  noWayBack: [
    'There is no way back: {name} is signed in only here, and has no password or slip. To keep this player, first get a personal link and open it on another device.',
    'Não há forma de voltar: {name} só tem sessão aqui, e não tem palavra-passe nem talão. Para manteres este jogador, obtém primeiro uma ligação pessoal e abre-a noutro dispositivo.',
  ],
  wayBackUnknown: [
    'The server cannot be reached. Without a slip or another signed-in device, {name} cannot come back, nor run their tournaments.',
    'Não foi possível contactar o servidor. Sem um talão ou outro dispositivo com sessão, {name} não pode voltar, nem gerir os seus torneios.',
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
});
