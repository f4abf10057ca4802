import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { matchIdOf, playerOf, press, seatedMatch, see, seeHeadline, seeMoves } from './steps.mjs';

test('a name and one click start a game against a bot, in Portuguese too', async () => {
  const page = await site.visit('/', { locale: 'pt-PT', phone: true });
  await page.getByLabel('O teu nome').fill('Inês');
  await inspect(page, 'home-portuguese');
  await press(page, 'Jogar com um robô');
  await press(page, 'Jogar em d4');
  await seeMoves(page, 2);
  await seeHeadline(page, 'É a tua vez');
  await page.locator('[data-cell="e5"]').click();
  await see(page, 'e5 já tem rasto.');
  await press(page, 'EN, English');
  await seeHeadline(page, 'Your turn');
});

test('the lists are live, and a visitor joins a lobby from them', async () => {
  const { path, players } = await seatedMatch({ game: 'slimetrail', preset: 'hex' }, 'Marta', 'Duarte');
  await seatedMatch({ game: 'graphomic', preset: 'everything' }, 'Eva', 'Gil', 'Leonor');
  const page = await site.visit('/');
  await see(page, 'Marta to move');
  await site.call('POST', `${path}/moves`, { move: { to: 'd4' } }, players[0]);
  await see(page, 'Duarte to move');

  const lobby = await seatedMatch({ game: 'slimetrail' }, 'Vasco');
  await see(page, 'Vasco');
  await inspect(page, 'home');
  await press(page, 'Join Vasco');
  await page.getByRole('dialog').getByLabel('Your name').fill('Rita');
  await press(page, 'Continue');
  assert.equal(await matchIdOf(page), lobby.id);
  await seeHeadline(page, 'Vasco to move');

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByRole('link', { name: 'Vasco and Rita' }).waitFor();
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await seeHeadline(page, 'How to play');
  await inspect(page, 'rules');
});

test('quick pairing seats two seekers together', async () => {
  const pages = await Promise.all(['Ana', 'Rui'].map(async (name) => site.visit('/', { player: await site.signUp(name) })));
  await press(pages[0], 'Quick pairing');
  await see(pages[0], 'Looking for an opponent');
  await press(pages[1], 'Quick pairing');
  const [first, second] = await Promise.all(pages.map(matchIdOf));
  assert.equal(first, second);
});

test('a personal link carries a player to another device', async () => {
  const player = await site.signUp('Ana');
  const first = await site.visit('/account', { player });
  await first.getByLabel('Your name').fill('Ana Luísa');
  await press(first, 'Rename');
  await see(first, 'Your name was changed.');
  await press(first, 'Get a personal link');
  const link = await first.getByLabel('Open this link there').inputValue();
  await inspect(first, 'account');

  const second = await site.visit('/sign-in#AAAA-AAAA-AAAA-AAAA', { expectedErrors: /status of 4\d\d/ });
  await see(second, 'mistyped');
  await inspect(second, 'sign-in');
  await second.goto(link);
  await seeHeadline(second, 'Ready for a game, Ana Luísa?');
  assert.equal((await playerOf(second)).id, player.id);
  assert.equal(new URL(second.url()).hash, '');

  await press(first, 'Erase my account');
  await first.getByRole('dialog').getByRole('button', { name: 'Erase my account' }).click();
  await second.getByLabel('Your name').waitFor();
  assert.equal(await playerOf(second), null);
});

test('both languages fill in the same values', async () => {
  const files = readdirSync(new URL('../../crates/server/web', import.meta.url), { recursive: true }).filter((file) => /strings(\/.*)?\.js$/.test(file));
  const page = await site.visit('/rules');
  const tables = await page.evaluate(async (files) => {
    const modules = await Promise.all(files.map((file) => import(`/assets/${file}`)));
    return modules.flatMap(Object.values).flatMap(({ table = {} }) => Object.entries(table));
  }, files);
  const names = (text) => [...new Set(text.match(/(?<=\{)\w+(?=\})/g))].sort();
  assert.ok(tables.length > 300);
  for (const [key, [english, portuguese]] of tables) assert.deepEqual(names(portuguese), names(english), key);
});

test('files are revalidated, and only the app’s own are served', async () => {
  const get = (path, headers) => fetch(`${site.url}/assets/${path}`, { headers });
  const etag = (await get('app.js')).headers.get('etag');
  assert.equal((await get('app.js', { 'If-None-Match': etag })).status, 304);
  assert.equal((await get('core/dom.js', { 'If-None-Match': etag })).status, 200);
  for (const path of ['README.md', 'missing.js']) assert.equal((await get(path)).status, 404);
});
