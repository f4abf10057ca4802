import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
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

test('every page fits a phone in Portuguese, with the longest names and an erased one', async () => {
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
  await call('DELETE', `/entrants/${entrants[1]}`);
  for (const key of ['/watch-key', '/sign-up-key']) await call('POST', key);
  const sections = [
    '',
    '/entrants',
    '/rounds',
    '/standings',
    '/exports',
    '/sharing',
    '/join',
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
    '/join',
    '/rules',
    '/account',
    '/sign-in',
    '/leaderboards',
    `/players/${entrants[0]}`,
    `/players/${entrants[1]}`,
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
          document.body.innerText.match(
            /undefined|NaN|\bnull\b|\{\w+\}|\(erased\)|Não é possível mostrar|ou não existe/g,
          ) ?? []
        ).map((word) => `${path} says ${word}`),
      );
    }
    return found;
  }, paths);
  assert.deepEqual(faults, []);
});
