import { strings } from '../core/i18n.js';

export const t = strings({
  leaderboards: ['Leaderboards', 'Classificações'],
  yourProfile: ['Your profile', 'O teu perfil'],
  player: ['Player', 'Jogador'],
  you: ['You', 'Tu'],
  rating: ['Rating', 'Rating'],
  record: ['W–D–L', 'V–E–D'],
  recordInWords: [
    '{wins} won · {draws} drawn · {losses} lost',
    'Vitórias: {wins} · Empates: {draws} · Derrotas: {losses}',
  ],
  ratingHint: [
    'A rating rises with wins and falls with losses. The ± is how unsure it still is, and shrinks as you play.',
    'O rating sobe com as vitórias e desce com as derrotas. O ± é a incerteza, que diminui à medida que jogas.',
  ],
  orderHint: [
    'An unsure rating is placed lower, so that one lucky win does not top the list.',
    'Um rating incerto fica mais abaixo, para que uma vitória de sorte não chegue ao topo.',
  ],
  nobodyRated: [
    'Nobody has finished a rated match yet.',
    'Ainda ninguém terminou uma partida com rating.',
  ],
  showMore: ['Show more', 'Mostrar mais'],
  since: ['Here since {date}', 'Por cá desde {date}'],
  erased: ['This player has erased their account.', 'Este jogador apagou a conta.'],
  unrated: ['No rated matches yet.', 'Ainda sem partidas com rating.'],
  trend: [
    'Rating over the last {n} rated matches, from {from} to {to}',
    'Rating nas últimas {n} partidas, de {from} para {to}',
  ],
  matches: ['Matches', 'Partidas'],
  noMatches: ['No public matches.', 'Sem partidas públicas.'],
  challenge: ['Challenge', 'Desafiar'],
  account: ['Your account', 'A tua conta'],
  profileLink: ['Link to this profile', 'Ligação deste perfil'],
  profileLinkHint: [
    'An organiser needs it to make you a co-organiser.',
    'Um organizador precisa dela para te nomear coorganizador.',
  ],
});
