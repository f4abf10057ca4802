import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { site } from './harness.mjs';
import { eventOf } from './tournament-steps.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const filesIn = (directory, pattern) =>
  readdirSync(join(ROOT, directory), { recursive: true }).filter((file) => pattern.test(file));
const placeholders = (text) => [...new Set(text.match(/(?<=\{)\w+(?=\})/g))].sort();

test('both languages fill in the same values', async () => {
  const page = await site.visit('/rules');
  const tables = await page.evaluate(
    async (files) => {
      const modules = await Promise.all(files.map((file) => import(`/assets/${file}`)));
      return modules.flatMap(Object.values).flatMap(({ table = {} }) => Object.entries(table));
    },
    filesIn('web', /strings(\/.*)?\.js$/),
  );
  assert.ok(tables.length > 300);
  for (const [key, [english, portuguese]] of tables)
    assert.deepEqual(placeholders(portuguese), placeholders(english), key);
});

test('every phrase that the app rewords is still one of the server’s', async () => {
  const sources = filesIn('crates', /src.*\.rs$/).map((file) =>
    readFileSync(join(ROOT, 'crates', file), 'utf8'),
  );
  const rust = sources.join('').replace(/\\\n\s*/g, '');
  const page = await site.visit('/rules');
  const phrases = await page.evaluate(
    async () => (await import('/assets/ui/refusals/reword.js')).PHRASES,
  );
  for (const [server, portuguese, english = server] of phrases) {
    // A key and its fault are separate strings, as are the parts of a long message.
    for (const piece of server.split(/\{\w+\}|[`:]|(?<=must hold) /))
      assert.ok(rust.includes(piece.replace(/^[ .,]+|[ ,]+$/g, '')), `"${piece}" of "${server}"`);
    assert.deepEqual(placeholders(portuguese), placeholders(english), server);
    assert.ok(
      placeholders(english).every((name) => placeholders(server).includes(name)),
      server,
    );
  }
});

test('the server’s refusals are explained in Portuguese', async () => {
  const { id, organiser, call } = await eventOf(['Ana', 'Rui', 'Eva', 'Gil'], { play: 'board' });
  await call('POST', '/rounds');
  const event = `/tournaments/${id}`;
  const moves = async (game, rules) =>
    `/matches/${(await site.call('POST', '/matches', { game, rules, seat: 'all' }, organiser)).id}/moves`;
  const [slimetrail, graphomic] = [
    await moves('slimetrail'),
    await moves('graphomic', {
      own_edges: false,
      start: [
        [
          [0, 0, 0],
          [0, 0, -10],
          [0, 0, 0],
        ],
      ],
    }),
  ];
  const rules = (game, rules) => ['/matches', { game, rules }];
  const adapt = (from, to) => [
    graphomic,
    { seat: 0, move: { type: 'adapt', from, to, delta: -1 } },
  ];
  const cases = [
    [slimetrail, { move: { to: 'a1' } }, 'a1 não fica ao lado da peça, que está em e5.'],
    [slimetrail, { seat: 1, move: { to: 'd4' } }, 'Não é a tua vez.'],
    [...adapt(0, 1), 'Não podes alterar a tua linha nem a tua coluna.'],
    [...adapt(1, 2), 'Essa aresta já está em -10, que é o limite.'],
    [...rules('slimetrail', { start: 'a1' }), 'Casa inicial: "a1" já é meta do Azul.'],
    [...rules('slimetrail', { goals: [['a1'], []] }), 'Metas: o Vermelho não tem meta.'],
    [
      ...rules('slimetrail', { board: { type: 'graph', edges: [['$&', '$&']] } }),
      'Arestas: "$&" está ligado a si próprio.',
    ],
    [
      ...rules('graphomic', { start: [[[0, 0, 0]]] }),
      'Pesos iniciais: cada matriz deve ter 3 linhas, e não 1.',
    ],
    [
      ...rules('graphomic', {
        shop: true,
        items: [
          { name: 'sal', price: 1 },
          { name: 'sal', price: 1 },
        ],
      }),
      'Há dois objetos com o nome "sal".',
    ],
    [
      `${event}/entrants`,
      'Nome;Escola\n;EB Norte',
      'Linha 2: há "EB Norte", mas falta o nome; escreve o nome ou apaga a linha.',
    ],
    [
      `${event}/entrants`,
      'Nome;Aluno\nAna;Rui',
      'Linha 1: as colunas A ("Nome") e B ("Aluno") podem ambas ser «nome»; muda o nome a uma, ou apaga-a.',
    ],
    [
      `${event}/entrants`,
      `Nome\n${'x'.repeat(65)}`,
      `Linha 2: em «nome», "${'x'.repeat(40)}…" tem mais de 64 caracteres.`,
    ],
    [
      `${event}/entrants`,
      'Ana;Rui',
      'Não foi encontrado o cabeçalho; escreve Nome por cima dos nomes e Escola por cima das escolas.',
    ],
    [`${event}/rounds`, {}, 'Na ronda 1, falta o resultado das mesas 1, 2.'],
    [`${event}/groups`, { size: 2 }, 'Já é tarde para dividir este torneio em grupos.'],
    [
      `${event}/rounds`,
      { number: 9 },
      'O servidor recusou o pedido: number: the next round is 2, not 9.',
    ],
  ];
  const page = await site.visit('/rules', {
    player: organiser,
    locale: 'pt-PT',
    expectedErrors: /status of 4\d\d/,
  });
  const explained = await page.evaluate(async (cases) => {
    const [{ api }, { explain }] = await Promise.all([
      import('/assets/core/api.js'),
      import('/assets/ui/problems.js'),
    ]);
    return Promise.all(
      cases.map(([path, body]) =>
        api.post(path, typeof body === 'string' ? new Blob([body]) : body).catch(explain),
      ),
    );
  }, cases);
  assert.deepEqual(
    explained,
    cases.map((each) => each[2]),
  );
});

test('every page fits a phone in Portuguese, with the longest names', async () => {
  const names = ['A', 'B', 'C', 'D'].map((letter) => letter + 'w'.repeat(63));
  const { id, organiser, call } = await eventOf(names, {
    name: 'W'.repeat(120),
    format: 'knockout',
    rounds: undefined,
    rated: true,
  });
  const {
    tables: [{ entrants, matches }],
  } = await call('POST', '/rounds');
  const {
    items: [{ code }],
  } = await call('POST', '/links', { entrants: [entrants[0]] });
  await site.call(
    'POST',
    `/matches/${matches[0]}/resign`,
    {},
    await site.call('POST', '/sign-in', { code }),
  );
  const sections = [
    '',
    '/entrants',
    '/rounds',
    '/standings',
    '/exports',
    '/history',
    '/settings',
    '/projector',
    '/print/pairings',
    '/print/standings',
    '/print/slips',
  ];
  const paths = [
    '/',
    '/new',
    `/new?game=graphomic&invite=${entrants[0]}`,
    '/rules',
    '/account',
    '/sign-in',
    '/leaderboards',
    `/players/${entrants[0]}`,
    `/matches/${matches[0]}`,
    '/tournaments',
    '/tournaments/new',
    ...sections.map((section) => `/tournaments/${id}${section}`),
  ];
  const page = await site.visit('/rules', { player: organiser, locale: 'pt-PT', phone: true });
  const faults = await page.evaluate(async (paths) => {
    const { navigate } = await import('/assets/core/router.js');
    const found = [];
    for (const path of paths) {
      await navigate(path);
      document.querySelectorAll('details').forEach((details) => (details.open = true));
      if (document.documentElement.scrollWidth > innerWidth) found.push(`${path} scrolls sideways`);
      found.push(
        ...(
          document.body.innerText.match(/undefined|NaN|\bnull\b|\{\w+\}|Não é possível mostrar/g) ??
          []
        ).map((word) => `${path} says ${word}`),
      );
    }
    return found;
  }, paths);
  assert.deepEqual(faults, []);
});
