// The app's tables of refusals against the server's list of reasons, and real refusals in both languages.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { eventually, site } from './harness.mjs';
import { eventOf, pairedEvent, report } from './tournament-steps.mjs';
import { workbook } from './workbook.mjs';

/** Each reason with the names of its own params, from the end of the served description. */
async function serverReasons() {
  const description = await (await fetch(`${site.url}/openapi.yaml`)).text();
  const listed = description.split('\nx-reasons:\n')[1];
  const reasons = [...listed.matchAll(/^ {2}(\w+):(?: \[\])?\n((?: {2}- \w+\n)*)/gm)];
  assert.equal(reasons.map(([text]) => text).join(''), listed);
  return new Map(reasons.map(([, reason, params]) => [reason, params.match(/\w+/g) ?? []]));
}

async function appTables() {
  const page = await site.visit('/rules');
  return page.evaluate(async () => {
    const load = (name) => import(`/assets/ui/refusals/${name}.js`);
    const [{ BY_REASON }, { BY_CODE }, { FORMATS }] = await Promise.all(
      ['reasons', 'codes', 'formats'].map(load),
    );
    return { byReason: BY_REASON, byCode: BY_CODE, formats: Object.keys(FORMATS) };
  });
}

const reasonOf = (entry) => entry.split('@')[0];
const portugueseOf = (message) => [message].flat().at(-1);
const placeholders = (text) => [...new Set(text.match(/\{.*?\}/g))].sort();

test('the app has Portuguese for each of the server’s reasons, and for no other', async () => {
  const [reasons, { byReason }] = await Promise.all([serverReasons(), appTables()]);
  assert.deepEqual(
    {
      withoutPortuguese: [...reasons.keys()].filter((reason) => !portugueseOf(byReason[reason])),
      unknownToServer: Object.keys(byReason).filter((entry) => !reasons.has(reasonOf(entry))),
    },
    { withoutPortuguese: [], unknownToServer: [] },
  );
});

test('a message uses only its reason’s params, and the same ones in both languages', async () => {
  const [reasons, { byReason, byCode, formats }] = await Promise.all([
    serverReasons(),
    appTables(),
  ]);
  const faults = [];
  function check(entry, message, params) {
    const used = placeholders(portugueseOf(message));
    if (Array.isArray(message)) assert.deepEqual(placeholders(message[0]), used, entry);
    // Any refusal may have a key, and this format writes nothing if it has none.
    for (const placeholder of used.filter((each) => each !== '{key:prefix}')) {
      const [param, format] = placeholder.slice(1, -1).split(':');
      if (!params.includes(param) || (format && !formats.includes(format)))
        faults.push(`${entry}: ${placeholder}`);
    }
  }
  for (const [entry, message] of Object.entries(byReason))
    check(entry, message, reasons.get(reasonOf(entry)) ?? []);
  for (const [code, message] of Object.entries(byCode)) check(code, message, []);
  assert.deepEqual(faults, []);
});

/**
 * Each case is what to explain, its English and its Portuguese. That is a problem document, or a
 * request to be refused: a path, a body and a method. A text or a buffer is sent as a file.
 */
async function assertExplained(player, cases) {
  for (const [index, locale] of ['en-GB', 'pt-PT'].entries()) {
    const page = await site.visit('/rules', { player, locale, expectedErrors: /status of 4\d\d/ });
    const explained = await page.evaluate(
      async (causes) => {
        const { Problem, request } = await import('/assets/core/api.js');
        const { explain } = await import('/assets/ui/problems.js');
        function send([path, body, method = 'POST']) {
          const isFile = typeof body === 'string' || body instanceof Uint8Array;
          return request(method, path, isFile ? new Blob([body]) : body).then(
            () => `${path} is not refused`,
            explain,
          );
        }
        return Promise.all(
          causes.map((cause) => (Array.isArray(cause) ? send(cause) : explain(new Problem(cause)))),
        );
      },
      cases.map(([cause]) => cause),
    );
    assert.deepEqual(
      explained,
      cases.map(([, ...sentences]) => sentences[index]),
    );
  }
}

test('refused moves are explained', async () => {
  const player = await site.signUp('Ana');
  async function movesOf(game, rules) {
    const { id } = await site.call('POST', '/matches', { game, rules, seat: 'all' }, player);
    return `/matches/${id}/moves`;
  }
  const slimetrail = await movesOf('slimetrail');
  const graphomic = await movesOf('graphomic', {
    own_edges: false,
    start: [
      [
        [0, 0, 0],
        [0, 0, -10],
        [0, 0, 0],
      ],
    ],
  });
  const play = (move) => [graphomic, { seat: 0, move }];
  const adapt = (from, to) => play({ type: 'adapt', from, to, delta: -1 });
  await assertExplained(player, [
    [
      [slimetrail, { move: { to: 'a1' } }],
      'a1 is not next to the token on e5.',
      'a1 não fica ao lado da peça, que está em e5.',
    ],
    [[slimetrail, { seat: 1, move: { to: 'd4' } }], 'It is not your turn.', 'Não é a tua vez.'],
    [
      [slimetrail, { move: { to: '{to}' } }],
      '"{to}" is not on the board.',
      '"{to}" não existe no tabuleiro.',
    ],
    [
      adapt(0, 1),
      'You may not change your own row or column.',
      'Não podes alterar a tua linha nem a tua coluna.',
    ],
    [
      adapt(1, 2),
      'That edge is already at -10, which is the limit.',
      'Essa aresta já está em -10, que é o limite.',
    ],
    [
      play({ type: 'advance', to: 1 }),
      'This game is played without the `adventurer` rule.',
      'Esta partida joga-se sem a regra «Aventureiro».',
    ],
    [
      ['/records/move-list', '1. d4 c3\n2. a7'],
      'Move 3 (line 2): a7 is not next to the token on c3.',
      'Jogada 3 (linha 2): a7 não fica ao lado da peça, que está em c3.',
    ],
  ]);
});

test('refused rules are explained, under the form’s labels', async () => {
  const slimetrail = (rules) => ['/matches', { game: 'slimetrail', rules }];
  const graphomic = (rules) => ['/matches', { game: 'graphomic', rules }];
  const loop = (name) => slimetrail({ board: { type: 'graph', edges: [[name, name]] } });
  const salt = { name: 'sal', price: 1 };
  await assertExplained(await site.signUp('Ana'), [
    [
      slimetrail({ start: 'a1' }),
      `Start: "a1" is already Blue's goal.`,
      'Casa inicial: "a1" já é meta do Azul.',
    ],
    [
      slimetrail({ goals: [['a1'], []] }),
      'Goals: Red has no goal.',
      'Metas: o Vermelho não tem meta.',
    ],
    [
      slimetrail({ slime: ['z9'] }),
      'Slimed in advance: "z9" is not on the board.',
      'Casas já com rasto: "z9" não existe no tabuleiro.',
    ],
    [loop('$&'), 'Edges: "$&" is joined to itself.', 'Arestas: "$&" está ligado a si próprio.'],
    [
      loop('{key}'),
      'Edges: "{key}" is joined to itself.',
      'Arestas: "{key}" está ligado a si próprio.',
    ],
    [
      graphomic({ players: 20 }),
      'Players: must be from 2 to 16, not 20.',
      'Jogadores: o valor vai de 2 a 16, e não pode ser 20.',
    ],
    [
      graphomic({ start: [[[0, 0, 0]]] }),
      'Opening weights: a matrix needs 3 lines, not 1.',
      'Pesos iniciais: cada matriz deve ter 3 linhas, e não 1.',
    ],
    [
      graphomic({
        start: [
          [
            [0, 11, 0],
            [0, 0, 0],
            [0, 0, 0],
          ],
        ],
      }),
      'Opening weights: a weight goes from -10 to 10, so it cannot be 11.',
      'Pesos iniciais: um peso vai de -10 a 10, e não pode ser 11.',
    ],
    [
      graphomic({ shop: true, items: [salt, salt] }),
      'Two items are called "sal".',
      'Há dois objetos com o nome "sal".',
    ],
    [
      graphomic({ items: [{ ...salt, holder: 9 }] }),
      'Choose who holds each item.',
      'Escolhe a quem pertence cada objeto.',
    ],
    [
      ['/matches', { game: 'slimetrail', preset: 'x' }],
      'Preset: there is no `x`; choose from classic, rastros, strict, taylor, hex.',
      'Não existem as regras "x"; escolhe entre classic, rastros, strict, taylor e hex.',
    ],
  ]);
});

test('refused rosters are explained, with their sheet and row', async () => {
  const { id, organiser } = await eventOf(['Ana', 'Rui']);
  const enter = (roster) => [`/tournaments/${id}/entrants`, roster];
  const cutShort = `"${'x'.repeat(40)}…"`;
  await assertExplained(organiser, [
    [
      enter('Nome;Escola\n;EB Norte'),
      'Row 2: there is "EB Norte" but no name; add the name or delete the row.',
      'Linha 2: há "EB Norte", mas falta o nome; escreve o nome ou apaga a linha.',
    ],
    [
      enter('Nome;Aluno\nAna;Rui'),
      'Row 1: columns A ("Nome") and B ("Aluno") could both be the name; rename or delete one.',
      'Linha 1: as colunas A ("Nome") e B ("Aluno") podem ambas ser «nome»; muda o nome a uma, ou apaga-a.',
    ],
    [
      enter(`Nome\n${'x'.repeat(65)}`),
      `Row 2: the name ${cutShort} is longer than 64 characters.`,
      `Linha 2: em «nome», ${cutShort} tem mais de 64 caracteres.`,
    ],
    [
      enter('Ana;Rui'),
      'No header row was found; put Name or Nome above the names, and School or Escola above the schools.',
      'Não foi encontrado o cabeçalho; escreve Nome por cima dos nomes e Escola por cima das escolas.',
    ],
    [
      enter('Nome\tEscola\nEva\tEB Sul\tx'),
      `Row 2: "Eva EB Sul x" has more cells than the header; put quotes around a value that contains '\\t', or add a header for it.`,
      `Linha 2: "Eva EB Sul x" tem mais células do que o cabeçalho; põe entre aspas o valor que contém '\\t', ou acrescenta um cabeçalho.`,
    ],
    [
      enter('Nome;Escola\nEva;EB\u0007Sul'),
      'Row 2: the school "EB Sul" has a control character, U+0007.',
      'Linha 2: em «escola», "EB Sul" tem um carácter de controlo, U+0007.',
    ],
    [
      enter(
        workbook('Turma {row}', [
          ['Nome', 'Escola'],
          ['Eva', true],
        ]),
      ),
      'Sheet "Turma {row}", row 2: the school is TRUE or FALSE; type it as text.',
      'Folha "Turma {row}", linha 2: em «escola» está VERDADEIRO ou FALSO; escreve o valor como texto.',
    ],
    [
      enter('Nome\nAna\nRui\nEva'),
      'Already entered with the same name and school (2 of 3): Ana, Rui.',
      'Já na lista com o mesmo nome e escola (2 de 3): Ana, Rui.',
    ],
    [
      enter([{ name: 'Eva' }, { name: ' ' }]),
      'Entrant 2: a name needs visible characters, and no control characters.',
      'Participante 2: o nome tem de ter caracteres visíveis, e nenhum de controlo.',
    ],
  ]);
});

test('a tournament’s refusals are explained, with names and tables', async () => {
  const { id, organiser, call } = await eventOf(['Inês {round}', 'Rui', 'Eva', 'Gil'], {
    play: 'board',
  });
  await call('POST', '/rounds');
  const event = `/tournaments/${id}`;
  const ines = (await report(id, 'entrants', organiser)).find(({ name }) =>
    name.startsWith('Inês'),
  );
  await assertExplained(organiser, [
    [
      [`${event}/rounds`, {}],
      'Round 1 is still waiting for a result at tables 1, 2.',
      'Na ronda 1, falta o resultado das mesas 1, 2.',
    ],
    [
      [`${event}/groups`, { size: 2 }],
      'It is too late to split this tournament into groups.',
      'Já é tarde para dividir este torneio em grupos.',
    ],
    [
      [`${event}/rounds`, { number: 9 }],
      'The next round is 2, not 9.',
      'A próxima ronda é a 2, e não a 9.',
    ],
    [
      [`${event}/entrants/${ines.id}/byes/2`, undefined, 'DELETE'],
      'Inês {round} has not asked for a bye in round 2.',
      'Inês {round} não pediu para faltar à ronda 2.',
    ],
  ]);
});

test('rules that do not suit a table name its size', async () => {
  const start = [Array(3).fill([0, 0, 0])];
  const { id, organiser } = await eventOf(['Ana', 'Rui'], {
    game: 'graphomic',
    table_size: 3,
    rules: { start },
  });
  await assertExplained(organiser, [
    [
      [`/tournaments/${id}/rounds`, {}],
      'The rules do not suit a table of 2: opening weights: a matrix needs 2 lines, not 3.',
      'As regras não servem para uma mesa de 2: pesos iniciais: cada matriz deve ter 2 linhas, e não 3.',
    ],
  ]);
});

test('a refusal in one group names the group', async () => {
  const { id, organiser, call } = await eventOf(['Ana', 'Rui', 'Eva', 'Gil'], { play: 'board' });
  const { items: groups } = await call('POST', '/groups', { size: 2 });
  await call('POST', '/groups/rounds');
  await site.call(
    'PUT',
    `/tournaments/${groups[0].id}/rounds/1/tables/1/result`,
    { winners: [0] },
    organiser,
  );
  await assertExplained(organiser, [
    [
      [`/tournaments/${id}/finish`, { early: true }],
      'Group 2: round 1 is still waiting for a result at table 1.',
      'Grupo 2: na ronda 1, falta o resultado da mesa 1.',
    ],
  ]);
});

test('a stall is explained, also when it was stored without its reason', async () => {
  const { organiser, call, tables } = await pairedEvent({ auto_advance: true });
  for (const entrant of tables.flatMap(({ entrants }) => entrants).slice(1))
    await call('POST', `/entrants/${entrant}/withdraw`);
  for (const table of [1, 2])
    await call('PUT', `/rounds/1/tables/${table}/result`, { winners: [0] });
  await eventually(async () => (await call('GET', '')).stalled);
  const { stalled } = await call('GET', '');
  const english = 'A round needs at least 2 entrants, and this one would have 1.';
  await assertExplained(organiser, [
    [stalled, english, 'Uma ronda precisa de pelo menos 2 participantes, e esta teria 1.'],
    [
      { code: stalled.code, detail: stalled.detail },
      english,
      'Não há participantes suficientes para uma ronda.',
    ],
    // This code is also a reason, whose message needs params.
    [
      { code: 'tournament_full', detail: 'it is full' },
      'It is full.',
      'O servidor recusou o pedido: it is full.',
    ],
  ]);
});

test('long lists are cut short, and a warning and a newer server’s reason are shown', async () => {
  const player = await site.signUp('Ana');
  const { warnings } = await site.call(
    'POST',
    '/matches',
    { game: 'graphomic', rules: { players: 2 } },
    player,
  );
  const twelve = Array.from({ length: 12 }, (_, index) => index + 1);
  const problem = (reason, params) => ({
    code: 'match_over',
    reason,
    params,
    detail: 'see {this}',
  });
  await assertExplained(player, [
    [
      problem('round_still_open', { round: 1, tables: twelve }),
      'See {this}.',
      'Na ronda 1, falta o resultado das mesas 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 e de mais 2.',
    ],
    [
      problem('already_entered', { count: 3, listed: 9, names: ['Ana', 'Rui'] }),
      'Already entered with the same name and school (3 of 9): Ana, Rui, …',
      'Já na lista com o mesmo nome e escola (3 de 9): Ana, Rui, …',
    ],
    [
      warnings[0],
      'With two players the first move wins. Add players, or play for points.',
      'Com dois jogadores, a primeira jogada ganha. Junta mais jogadores, ou joga por pontos.',
    ],
    [
      problem('not_invented_yet', { row: 2 }),
      'See {this}.',
      'O servidor recusou o pedido: see {this}.',
    ],
  ]);
});
