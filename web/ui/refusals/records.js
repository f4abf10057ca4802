// Records, move lists and the feed of results.

/** @type {import('./message.js').Messages} */
export const records = {
  no_record_yet: 'a partida ainda não começou, por isso não tem registo',
  record_version_unknown: '{key:prefix}este servidor lê até à versão {latest}, e não a {given}',
  record_gives_too_many_moves: 'o registo só tem {actions} ações',
  record_has_too_many_players: 'nenhum jogo tem mais de {most} lugares',
  record_players_miscounted: 'as regras têm {seats} lugares, e não {players}',
  record_result_differs: 'o registo diz {claimed}, mas as jogadas levam a {reached}',
  record_header_too_large: 'um registo pode ter {most_mib} MiB, além das ações',
  record_has_too_many_actions: 'um registo pode ter no máximo {most} ações',
  action_after_end: 'o jogo já tinha terminado',
  action_needs_seat: 'falta `seat`',
  action_needs_move: 'falta `move`',
  action_takes_no_move: 'só uma jogada tem `move`',
  action_too_large: 'a jogada {number} tem mais de {most_kib} KiB',

  no_move_list: 'só o Slimetrail em grelha tem lista de jogadas; usa um registo JSON',
  move_list_empty: 'a lista não tem jogadas',
  not_a_cell: '"{word}" não é uma casa, como d4',
  word_after_score: '"{word}" vem depois do resultado',
  score_differs: 'o resultado está errado: as jogadas levam a {reached}',

  cursor_ahead:
    'essa entrada não existe, como acontece depois de repor a base de dados; continua de um cursor anterior, ou do início',
};
