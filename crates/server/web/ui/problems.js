import { Problem } from '../core/api.js';
import { language } from '../core/i18n.js';

/** The server explains itself in English. These are the refusals that a pupil can meet. @type {Record<string, string>} */
const PORTUGUESE = {
  unreachable: 'Não foi possível contactar o servidor. Tenta outra vez.',
  unavailable: 'O servidor está ocupado. Tenta outra vez.',
  signed_out: 'A tua sessão terminou.',
  rate_limited: 'Demasiados pedidos. Espera um pouco.',
  invalid_name: 'O nome deve ter entre 1 e 64 caracteres.',
  unknown_match: 'Esta partida não existe.',
  unknown_code: 'Este código está errado ou já não é válido.',
  code_used: 'Essa partida já está cheia.',
  code_expired: 'Essa partida já fechou.',
  too_many_guesses: 'Demasiadas tentativas. Espera um minuto.',
  match_full: 'A partida já está cheia.',
  match_over: 'A partida já terminou.',
  seat_taken: 'Esse lugar já está ocupado.',
  seat_reserved: 'Esse lugar está reservado.',
  not_your_turn: 'Não é a tua vez.',
  stale_version: 'A posição mudou entretanto. Joga outra vez.',
  too_late_to_abort: 'Já é tarde para anular a partida.',
  draw_already_offered: 'Já propuseste empate.',
  already_seeking: 'Já estás à procura de outra partida.',
  analysis_off: 'A análise está desligada neste servidor.',
};

/** A sentence for the visitor. @param {unknown} error */
export function explain(error) {
  if (error instanceof TypeError || error instanceof ReferenceError) console.error(error);
  if (language === 'pt' && error instanceof Problem && error.code in PORTUGUESE) return PORTUGUESE[error.code];
  const detail = error instanceof Error ? error.message : String(error);
  // A cell's name or a key of the rules keeps its case.
  return detail.replace(/^[a-z](?=[a-z]*[ ,])/, (first) => first.toUpperCase()).replace(/(?<![.?!…])$/, '.');
}
