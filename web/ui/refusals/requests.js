// Requests that cannot be read, limits, faults and webhooks. A `cause` is a parser's own English.

/** @import { Message, Messages } from './message.js' */

/** @type {Message} */
const BUSY = ['the server is busy. Try again', 'o servidor está ocupado. Tenta outra vez'];

/** @type {Messages} */
export const requests = {
  unreadable_json: 'não foi possível ler o JSON ({cause})',
  wrong_shape: '{key:prefix}o formato não é o esperado ({cause})',
  not_an_object: '{key:prefix}era esperado um objeto JSON',
  not_a_list: '{key:prefix}era esperada uma lista JSON',
  missing_field: '{key:prefix}falta o campo `{field}`',
  message_about_no_match: 'este tipo de mensagem não leva o campo `match`',
  number_out_of_range: '{key:prefix}o valor vai de {least} a {most}',
  none_named: '{key:prefix}indica pelo menos um',
  body_not_utf8: 'o conteúdo não está em UTF-8; guarda-o ou envia-o em UTF-8',
  body_broke_off: [
    'the request was cut short. Try again',
    'o envio foi interrompido. Tenta outra vez',
  ],
  body_too_slow: [
    'the request was too slow to arrive. Try again',
    'o envio demorou demasiado. Tenta outra vez',
  ],
  body_too_large: [
    'the file is larger than {most_mib} MiB',
    'o ficheiro tem mais de {most_mib} MiB',
  ],
  binary_frame: 'envia o JSON em tramas de texto, e não binárias',
  unreadable_path: [
    'check the address for a missing piece',
    'verifica se o endereço está completo',
  ],
  unreadable_query: 'os parâmetros do endereço não são válidos ({cause})',
  subscription_needs_match: '`since`, `presence` e `spectator` precisam de `match`',
  parameter_for_other_report:
    '`round` só serve para os emparelhamentos, `best` para a classificação por escola, e `places` para os diplomas',
  day_out_of_range: 'o ano vai de 1970 a 9999',
  not_a_media_type: 'o cabeçalho Content-Type não é um tipo de conteúdo',
  idempotency_key_not_utf8: 'o cabeçalho Idempotency-Key tem de estar em UTF-8',
  idempotency_key_length: 'uma chave de idempotência tem de 1 a {most} bytes',
  idempotency_key_reused: 'esta chave de idempotência já foi usada noutro pedido',
  not_a_handshake: 'este endereço espera uma ligação WebSocket da versão {version} ({cause})',
  unknown_route: 'não há nada neste endereço; /docs tem a lista dos que existem',
  unknown_asset: 'a aplicação não tem esse ficheiro',
  metrics_off: 'este servidor não publica métricas',
  metrics_token_wrong: 'o token das métricas está errado ou em falta',
  qr_texts_out_of_range: 'indica de 1 a {most} textos, cada um com {most_bytes} bytes no máximo',
  method_not_allowed: 'este endereço não aceita {method}',

  rate_limited: ['too many requests. Wait a little', 'demasiados pedidos. Espera um pouco'],
  too_much_reading: ['too many requests. Wait a little', 'demasiados pedidos. Espera um pouco'],
  too_many_requests_at_once: [
    'too many requests. Wait a little',
    'demasiados pedidos. Espera um pouco',
  ],
  too_much_in_transit: [
    'too many large files are still being sent. Try again shortly',
    'ainda estão a ser enviados demasiados ficheiros grandes. Tenta outra vez daqui a pouco',
  ],
  too_many_subscriptions_in_all: [
    'your pages together can follow {most} matches at most',
    'as tuas páginas podem acompanhar no máximo {most} partidas ao todo',
  ],
  too_many_feeds: [
    'you have {most} pages open. Close one first',
    'tens {most} páginas abertas. Fecha uma primeiro',
  ],
  too_many_guesses: [
    'too many codes were tried. Wait a minute',
    'demasiadas tentativas. Espera um minuto',
  ],
  too_many_match_subscriptions: [
    'a page can follow {most} matches at most',
    'uma página pode acompanhar no máximo {most} partidas',
  ],
  too_many_tournament_subscriptions: [
    'a page can follow {most} tournaments at most',
    'uma página pode acompanhar no máximo {most} torneios',
  ],
  too_many_sockets: 'o servidor atingiu o limite de {most} ligações',
  shutting_down: [
    'the server is shutting down. Try again shortly',
    'o servidor está a desligar-se. Tenta outra vez daqui a pouco',
  ],
  match_busy: BUSY,
  rematch_busy: BUSY,
  tournament_busy: BUSY,
  analysis_busy: BUSY,
  database_unavailable: BUSY,
  server_fault: [
    'something went wrong in the server. Try again',
    'houve uma falha no servidor. Tenta outra vez',
  ],

  not_a_webhook_url:
    'o endereço tem de ser http ou https, sem nome de utilizador e com {most} bytes no máximo',
  host_not_allowed: 'quem gere o servidor não autorizou webhooks para {host}',
  event_needs_tournament:
    'sem `tournament`, só existem os eventos match.finished e match.your_turn',
  event_not_for_tournament:
    'match.your_turn diz respeito às tuas partidas, por isso não leva `tournament`',
  too_many_webhooks: 'já tens {most} webhooks; apaga um',
  unknown_webhook: 'não tens esse webhook',
};
