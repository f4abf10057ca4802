// Results that the server has not accepted, and clashes between organisers.

/** @satisfies {Record<string, [string, string]>} */
export const unsaved = {
  saving: ['Saving…', 'A guardar…'],
  notSavedYet: ['Not saved yet', 'Por guardar'],
  notSaved: ['Not saved.', 'Não foi guardado.'],
  notSavedAt: ['Not saved: {tables}.', 'Não foi guardado: {tables}.'],
  notSavedTitle: [
    'Not saved: round {round} · {table}',
    'Não foi guardado: ronda {round} · {table}',
  ],
  unsavedCount: ['{n} not saved', '{n} por guardar'],
  othersCount: ['{n} more', 'mais {n}'],
  retrying: [
    'The server is not answering. {n} {n|result|results} will be sent when it is back, and {n|does|do} not count until then.',
    'O servidor não responde. {n} {n|resultado será enviado|resultados serão enviados} quando voltar, e até lá não {n|conta|contam}.',
  ],
  resending: [
    'Sending the results that were waiting in this browser: {tables}.',
    'A enviar os resultados que estavam à espera neste navegador: {tables}.',
  ],
  keptForSignIn: [
    'Some results were not saved. They will be sent when their organiser signs in again in this browser.',
    'Há resultados por guardar. Serão enviados quando quem os registou voltar a entrar neste navegador.',
  ],
  saveFirst: [
    'Some of your results are not saved yet. They come first.',
    'Alguns dos teus resultados ainda estão por guardar. Trata deles primeiro.',
  ],
  nowHolds: [
    '{table} is not as you entered it. Now: {result}',
    '{table} não está como registaste. Agora: {result}',
  ],
  review: ['Review', 'Resolver'],
  reseated: [
    'This table’s players changed before your entry arrived.',
    'Os jogadores desta mesa mudaram antes de o teu registo chegar.',
  ],
  enteredBy: ['Entered by {name}', 'Registado por {name}'],
  onServer: ['The table now', 'A mesa agora'],
  yourEntry: ['Your entry', 'O teu registo'],
  keepTheirs: ['Keep this', 'Manter assim'],
  useMine: ['Use mine instead', 'Usar antes o meu'],
  enterAnew: [
    'Enter a result for the new players',
    'Registar um resultado para os novos jogadores',
  ],
  discard: ['Discard', 'Descartar'],
  sendAgain: ['Send again', 'Enviar outra vez'],
};
