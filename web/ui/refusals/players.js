// Signing in, and players' names.

/** @import { Message, Messages } from './message.js' */

/** @type {Message} */
const SIGN_IN = ['sign in first', 'primeiro, inicia sessão'];
/** @type {Message} */
export const SIGNED_OUT = ['you were signed out', 'a tua sessão terminou'];
/** @type {Message} */
export const BAD_CODE = [
  'this code is mistyped, or no longer valid',
  'este código está errado ou já não é válido',
];
/** @type {Message} */
const BAD_NAME = [
  'a name needs visible characters, and no control characters',
  'o nome tem de ter caracteres visíveis, e nenhum de controlo',
];

/** @type {Messages} */
export const players = {
  missing_token: SIGN_IN,
  socket_not_authenticated: SIGN_IN,
  not_a_bearer_token: SIGNED_OUT,
  token_unknown_or_revoked: SIGNED_OUT,
  signed_out_or_erased: SIGNED_OUT,
  already_authenticated: 'esta ligação pertence a outro jogador; abre uma nova',
  too_many_tokens: [
    'a player can be signed in {most} times at most; sign a device out first',
    'um jogador pode ter no máximo {most} sessões; termina uma primeiro',
  ],
  unknown_token: ['that device is already signed out', 'essa sessão já terminou'],
  last_token: [
    'this is your only device; sign in on another first, sign out, or erase your account',
    'esta é a tua única sessão; inicia outra primeiro, termina a sessão, ou apaga a conta',
  ],
  code_or_link: 'indica `code` ou `link`, mas só um deles',
  unknown_sign_in_code: BAD_CODE,
  unknown_player: ['there is no such player', 'este jogador não existe'],

  name_on_roster: 'o teu nome vem da lista de um torneio; pede à organização que o mude',
  text_invisible: '{key:prefix}tem de ter um carácter visível',
  text_has_control_character: '{key:prefix}tem um carácter de controlo, {code_point:codePoint}',
  text_length: '{key:prefix}tem de ter de 1 a {most} caracteres, e não {length}',
  'text_invisible@name': BAD_NAME,
  'text_has_control_character@name': BAD_NAME,
  // A form's field cannot hold too long a name, so this one is blank.
  'text_length@name': BAD_NAME,
  name_of_a_bot: [
    'that name looks like a built-in opponent’s. Choose another',
    'esse nome parece o de um robô do Edgewise. Escolhe outro',
  ],

  banned: [
    'whoever runs this server has banned this account',
    'quem gere este servidor baniu esta conta',
  ],
  server_sign_up_closed: [
    'this server takes no new players. Sign in with the code that you were given',
    'este servidor não aceita novos jogadores. Entra com o código que te deram',
  ],
  self_block: ['you cannot block yourself', 'não te podes bloquear a ti'],
  too_many_blocks: [
    'you can block {most} players at most. Unblock one, or turn challenges off',
    'podes bloquear no máximo {most} jogadores. Desbloqueia um, ou desliga os desafios',
  ],
  sole_organiser: [
    'first hand over or delete the tournaments that only you run ({count})',
    'primeiro, entrega ou elimina os torneios que só tu organizas ({count})',
  ],
};
