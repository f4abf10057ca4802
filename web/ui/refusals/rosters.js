// What can be wrong with a roster file.

/** @type {import('./reword.js').Phrase[]} */
export const rosters = [
  [
    'already entered with the same name and school, {n} of {all}: {names}; send ?repeats=skip to leave them out, or ?repeats=enter if they are other people',
    'já na lista com o mesmo nome e escola ({n} de {all}): {names}',
    'already entered with the same name and school ({n} of {all}): {names}',
  ],

  ['sheet {sheet}, row {n}: {Fault}', 'folha {sheet}, linha {n}: {Fault}'],
  ['row {n}: {Fault}', 'linha {n}: {Fault}'],
  ['{Fault}; save it as UTF-8 CSV or xlsx', '{Fault}; guarda-o como CSV UTF-8 ou xlsx'],

  ['the file is empty', 'o ficheiro está vazio'],
  ['the file is not {encoding} text', 'o ficheiro não é texto em {encoding}'],
  [
    'the file is damaged, or is not a workbook ({cause})',
    'o ficheiro está danificado, ou não é uma folha de cálculo',
    'the file is damaged, or is not a spreadsheet',
  ],
  ['the workbook has a password', 'o ficheiro tem palavra-passe'],
  [
    'the body is larger than {n} MiB',
    'o ficheiro tem mais de {n} MiB',
    'the file is larger than {n} MiB',
  ],
  ['the file has more than {n} entrants', 'o ficheiro tem mais de {n} participantes'],
  [
    'the file has more than {n} rows that are not entrants',
    'o ficheiro tem mais de {n} linhas que não são participantes',
  ],
  [
    'the workbook unpacks to more than {n} MiB; copy the roster alone into a new file',
    'o livro ocupa mais de {n} MiB depois de aberto; copia só a lista para um ficheiro novo',
  ],

  [
    'no header row was found; put Name or Nome above the names, and School or Escola above the schools',
    'não foi encontrado o cabeçalho; escreve Nome por cima dos nomes e Escola por cima das escolas',
  ],
  ['there are no entrants under the header', 'não há participantes por baixo do cabeçalho'],
  [
    'this is a second header; keep one header, with only entrants under it',
    'isto é um segundo cabeçalho; deixa só um, apenas com participantes por baixo',
  ],
  [
    'the header seems to be sorted in among the entrants; move it to the top',
    'o cabeçalho parece ter ficado entre os participantes; move-o para o topo',
  ],
  [
    'columns {one} and {other} could both be the {Column}; rename or delete one',
    'as colunas {one} e {other} podem ambas ser «{Column}»; muda o nome a uma, ou apaga-a',
  ],
  [
    '{name} is not on sheet {sheet}, which also lists entrants; put them all on one sheet, or delete or hide the other',
    '{name} não está na folha {sheet}, que também tem participantes; junta todos numa folha, ou apaga ou oculta a outra',
  ],

  [
    'there is {text} but no name; add the name or delete the row',
    'há {text}, mas falta o nome; escreve o nome ou apaga a linha',
  ],
  [
    '{text} could be a name or a note; move it up among the entrants, or delete the row',
    '{text} pode ser um nome ou uma nota; move a linha para junto dos participantes, ou apaga-a',
  ],
  [
    '{text} could be a name or a note; write only the name, with capital initials, or delete the row',
    '{text} pode ser um nome ou uma nota; escreve só o nome, com iniciais maiúsculas, ou apaga a linha',
  ],
  [
    'a quote in {text} is not closed at the end of its cell; close or remove it',
    'há aspas por fechar em {text}; fecha-as ou apaga-as',
  ],
  [
    '{text} has more cells than the header; put quotes around a value that contains {sign}, or add a header for it',
    '{text} tem mais células do que o cabeçalho; põe entre aspas o valor que contém {sign}, ou acrescenta um cabeçalho',
  ],
  [
    '{text} is separated by {one}, but the header by {other}',
    '{text} está separado por {one}, mas o cabeçalho por {other}',
  ],
  [
    'the rating {text} is not a whole number from 0 to {most}',
    'o rating {text} não é um número inteiro de 0 a {most}',
  ],
  ['the rating is {Kind}; type a number', 'o rating é {Kind}; escreve um número'],
  [
    'the {Column} is {Kind}; type it as text',
    'em «{Column}» está {Kind}; escreve o valor como texto',
  ],
  [
    'the {Column} {text} is longer than {most} characters',
    'em «{Column}», {text} tem mais de {most} caracteres',
  ],
  [
    'the {Column} {text} has a control character, {code}',
    'em «{Column}», {text} tem um carácter de controlo, {code}',
  ],

  ['name', 'nome'],
  ['surname', 'apelido'],
  ['school', 'escola'],
  ['rating', 'rating'],
  ['a date or time', 'uma data ou hora'],
  ['TRUE or FALSE', 'VERDADEIRO ou FALSO'],
  ["a formula's error", 'o erro de uma fórmula'],
  ['a formula with no saved result', 'uma fórmula sem resultado guardado'],
];
