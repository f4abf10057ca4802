import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { site } from './harness.mjs';
import { eventOf } from './tournament-steps.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const filesIn = (directory, pattern) => readdirSync(join(ROOT, directory), { recursive: true }).filter((file) => pattern.test(file));
const placeholders = (text) => [...new Set(text.match(/(?<=\{)\w+(?=\})/g))].sort();

test('both languages fill in the same values', async () => {
  const page = await site.visit('/rules');
  const tables = await page.evaluate(async (files) => {
    const modules = await Promise.all(files.map((file) => import(`/assets/${file}`)));
    return modules.flatMap(Object.values).flatMap(({ table = {} }) => Object.entries(table));
  }, filesIn('crates/server/web', /strings(\/.*)?\.js$/));
  assert.ok(tables.length > 300);
  for (const [key, [english, portuguese]] of tables) assert.deepEqual(placeholders(portuguese), placeholders(english), key);
});

test('every phrase that the app rewords is still one of the server’s', async () => {
  const sources = filesIn('crates', /src.*\.rs$/).map((file) => readFileSync(join(ROOT, 'crates', file), 'utf8'));
  const rust = sources.join('').replace(/\\\n\s*/g, '');
  const page = await site.visit('/rules');
  const phrases = await page.evaluate(async () => (await import('/assets/ui/refusals/reword.js')).PHRASES);
  for (const [server, portuguese, english = server] of phrases) {
    // A key and its fault are put together from separate strings, as are the parts of a long message.
    for (const piece of server.split(/\{\w+\}|[`:]/)) assert.ok(rust.includes(piece.replace(/^[ .,]+|[ ,]+$/g, '')), `"${piece}" of "${server}"`);
    assert.deepEqual(placeholders(portuguese), placeholders(english), server);
    assert.ok(placeholders(english).every((name) => placeholders(server).includes(name)), server);
  }
});

test('the server’s refusals are explained in Portuguese', async () => {
  const { id, organiser, call } = await eventOf(['Ana', 'Rui', 'Eva', 'Gil'], { play: 'board' });
  await call('POST', '/rounds');
  const event = `/tournaments/${id}`;
  const moves = async (game, rules) => `/matches/${(await site.call('POST', '/matches', { game, rules, seat: 'all' }, organiser)).id}/moves`;
  const [slimetrail, graphomic] = [await moves('slimetrail'), await moves('graphomic', { own_edges: false, start: [[[0, 0, 0], [0, 0, -10], [0, 0, 0]]] })];
  const rules = (game, rules) => ['/matches', { game, rules }];
  const adapt = (from, to) => [graphomic, { seat: 0, move: { type: 'adapt', from, to, delta: -1 } }];
  const cases = [
    [slimetrail, { move: { to: 'a1' } }, 'a1 não fica ao lado da peça, que está em e5.'],
    [slimetrail, { seat: 1, move: { to: 'd4' } }, 'Não é a tua vez.'],
    [...adapt(0, 1), 'Não podes alterar a tua linha nem a tua coluna.'],
    [...adapt(1, 2), 'Essa aresta já está em -10, que é o limite.'],
    [...rules('slimetrail', { start: 'a1' }), 'Casa inicial: "a1" já é meta do Azul.'],
    [...rules('slimetrail', { goals: [['a1'], []] }), 'Metas: o Vermelho não tem meta.'],
    [...rules('slimetrail', { board: { type: 'graph', edges: [['$&', '$&']] } }), 'Arestas: "$&" está ligado a si próprio.'],
    [...rules('graphomic', { start: [[[0, 0, 0]]] }), 'Pesos iniciais: cada matriz deve ter 3 linhas, e não 1.'],
    [...rules('graphomic', { shop: true, items: [{ name: 'sal', price: 1 }, { name: 'sal', price: 1 }] }), 'Há dois objetos com o nome "sal".'],
    [`${event}/entrants`, 'Nome;Escola\n;EB Norte', 'Linha 2: há "EB Norte", mas falta o nome; escreve o nome ou apaga a linha.'],
    [`${event}/entrants`, 'Nome;Aluno\nAna;Rui', 'Linha 1: as colunas A ("Nome") e B ("Aluno") podem ambas ser «nome»; muda o nome a uma, ou apaga-a.'],
    [`${event}/entrants`, `Nome\n${'x'.repeat(65)}`, `Linha 2: em «nome», "${'x'.repeat(40)}…" tem mais de 64 caracteres.`],
    [`${event}/entrants`, 'Ana;Rui', 'Não foi encontrado o cabeçalho; escreve Nome por cima dos nomes e Escola por cima das escolas.'],
    [`${event}/rounds`, {}, 'Na ronda 1, falta o resultado das mesas 1, 2.'],
    [`${event}/groups`, { size: 2 }, 'Já é tarde para dividir este torneio em grupos.'],
    [`${event}/rounds`, { number: 9 }, 'O servidor recusou o pedido: number: the next round is 2, not 9.'],
  ];
  const page = await site.visit('/rules', { player: organiser, locale: 'pt-PT', expectedErrors: /status of 4\d\d/ });
  const explained = await page.evaluate(async (cases) => {
    const [{ api }, { explain }] = await Promise.all([import('/assets/core/api.js'), import('/assets/ui/problems.js')]);
    return Promise.all(cases.map(([path, body]) => api.post(path, typeof body === 'string' ? new Blob([body]) : body).catch(explain)));
  }, cases);
  assert.deepEqual(explained, cases.map((each) => each[2]));
});
