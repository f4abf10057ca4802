// What can be wrong with a list of entrants, typed or in a file.

/** @import { Message, Messages } from './message.js' */

const SAVE_AGAIN = 'guarda-o como CSV UTF-8 ou xlsx';
/** @type {Message} */
const DAMAGED = [
  'the file is damaged, or is not a spreadsheet; save it as UTF-8 CSV or xlsx',
  `o ficheiro está danificado, ou não é uma folha de cálculo; ${SAVE_AGAIN}`,
];

/** @type {Messages} */
export const rosters = {
  list_empty: 'a lista não tem participantes',
  list_too_long: 'a lista tem mais de {most} participantes',
  already_entered: [
    'already entered with the same name and school ({count} of {listed}): {names:firstOfCount}',
    'já na lista com o mesmo nome e escola ({count} de {listed}): {names:firstOfCount}',
  ],
  entrant_name_missing: 'um participante precisa de nome',
  entrant_detail_too_long: '{key:prefix}tem mais de {most} caracteres',
  entrant_rating_too_high: 'o rating {rating} está acima do máximo, {most}',

  roster_file_too_large: 'o ficheiro tem mais de {most_mib} MiB',
  roster_too_many_entrants: 'o ficheiro tem mais de {most} participantes',
  roster_too_many_skipped_rows: 'o ficheiro tem mais de {most} linhas que não são participantes',
  roster_too_many_rows: 'o ficheiro tem mais de {most} linhas',
  roster_too_many_cells: 'há uma linha com mais de {most} células',
  workbook_too_many_sheets: 'o livro tem mais de {most} folhas',
  workbook_unpacks_too_large:
    'o livro ocupa mais de {most_mib} MiB depois de aberto; copia só a lista para um ficheiro novo',
  workbook_larger_than_declared: 'o livro ocupa mais do que declara; guarda-o outra vez',

  roster_charset_unknown: `a codificação do ficheiro, "{charset}", é desconhecida; ${SAVE_AGAIN}`,
  roster_not_text: `o ficheiro não é texto em {charset}; ${SAVE_AGAIN}`,
  workbook_has_password: `o ficheiro tem palavra-passe; ${SAVE_AGAIN}`,
  workbook_unreadable: DAMAGED,
  workbook_damaged: DAMAGED,

  roster_empty: 'o ficheiro está vazio',
  roster_header_missing:
    'não foi encontrado o cabeçalho; escreve Nome por cima dos nomes e Escola por cima das escolas',
  roster_has_no_entrants: 'não há participantes por baixo do cabeçalho',
  roster_second_header:
    'isto é um segundo cabeçalho; deixa só um, apenas com participantes por baixo',
  roster_header_sorted_in:
    'o cabeçalho parece ter ficado entre os participantes; move-o para o topo',
  roster_columns_ambiguous:
    'as colunas {column} ("{label}") e {other_column} ("{other_label}") podem ambas ser «{field:column}»; muda o nome a uma, ou apaga-a',
  roster_split_across_sheets:
    '"{text}" não está na folha "{other_sheet}", que também tem participantes; junta todos numa folha, ou apaga ou oculta a outra',

  roster_quote_unclosed: 'há aspas por fechar em "{text}"; fecha-as ou apaga-as',
  roster_row_wider_than_header:
    '"{text}" tem mais células do que o cabeçalho; põe entre aspas o valor que contém {delimiter:character}, ou acrescenta um cabeçalho',
  roster_delimiters_mixed:
    '"{text}" está separado por {delimiter:character}, mas o cabeçalho por {header_delimiter:character}',

  roster_name_missing: 'há "{text}", mas falta o nome; escreve o nome ou apaga a linha',
  roster_name_missing_beside_non_text:
    'há {found:cellKind}, mas falta o nome; escreve o nome ou apaga a linha',
  roster_row_set_apart_like_note:
    '"{text}" pode ser um nome ou uma nota; move a linha para junto dos participantes, ou apaga-a',
  roster_name_worded_like_note:
    '"{text}" pode ser um nome ou uma nota; escreve só o nome, com iniciais maiúsculas, ou apaga a linha',

  roster_cell_not_text: 'em «{field:column}» está {found:cellKind}; escreve o valor como texto',
  roster_cell_control_character:
    'em «{field:column}», "{text}" tem um carácter de controlo, {code_point:codePoint}',
  roster_cell_too_long: 'em «{field:column}», "{text}" tem mais de {most} caracteres',
  roster_rating_not_number: 'o rating é {found:cellKind}; escreve um número',
  roster_rating_invalid: 'o rating "{text}" não é um número inteiro de {least} a {most}',
};
