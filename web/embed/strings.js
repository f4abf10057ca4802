import { strings } from '../core/i18n.js';

export const t = strings({
  openInApp: ['Open in Edgewise', 'Abrir no Edgewise'],
  heading: ['On another site', 'Noutro sítio'],
  lead: [
    'Paste this code into a web page for a live view, in which nothing can be changed.',
    'Cola este código numa página web para teres uma vista em direto, onde nada se pode alterar.',
  ],
  holdsKey: [
    'The code holds the link’s key, so everyone who opens that page sees the players’ names. Replacing the link stops it.',
    'O código leva a chave da ligação, por isso quem abrir essa página vê os nomes dos jogadores. Se substituíres a ligação, deixa de funcionar.',
  ],
  code: ['Code to embed', 'Código para incorporar'],
  language: ['Language', 'Língua'],
  theme: ['Theme', 'Tema'],
  readers: ['The reader’s', 'Do leitor'],
  light: ['Light', 'Claro'],
  dark: ['Dark', 'Escuro'],
  preview: ['See how it looks', 'Ver como fica'],
  'title.match': ['A match on Edgewise', 'Uma partida no Edgewise'],
  'title.tournament': ['A tournament on Edgewise', 'Um torneio no Edgewise'],
});
