import assert from 'node:assert/strict';
import { test } from 'node:test';

import { IS_FIREFOX, eventually, inspect, site } from './harness.mjs';
import { matchIdOf, playerOf, press, seatedMatch, see, seeHeadline, seeMoves } from './steps.mjs';

test('a name and one click start a game against a bot, in Portuguese too', async () => {
  const page = await site.visit('/', { locale: 'pt-PT', phone: true });
  await page.getByLabel('O teu nome').fill('Inês');
  await inspect(page, 'home-portuguese');
  await press(page, 'Jogar com um robô');
  await press(page, 'Jogar em d4');
  await seeMoves(page, 2);
  await seeHeadline(page, 'É a tua vez');
  await page.locator('[data-cell="d4"]').click();
  await see(page, 'd4 já tem rasto.');
  await press(page, 'EN, English');
  await seeHeadline(page, 'Your turn');
});

test('a typed name outlasts a look at the rules, and the name on screen is the one that plays', async () => {
  // A search that was stopped may still be asked about.
  const page = await site.visit('/', { expectedErrors: /status of 404.*\/seeks\// });
  const name = page.getByLabel('Your name');
  await name.fill('Ana');
  await page.getByLabel('Bot level').selectOption('Beginner');
  await page.getByRole('link', { name: 'How to play' }).click();
  await seeHeadline(page, 'How to play');
  await page.goBack();
  assert.equal(await name.inputValue(), 'Ana');

  await press(page, 'Quick pairing');
  await press(page, 'Stop looking');
  await name.fill('Bia');
  await press(page, 'Play a bot');
  const { seats } = await site.call('GET', `/matches/${await matchIdOf(page)}`);
  assert.deepEqual([seats[0].name, seats[1].bot], ['Bia', 'beginner']);
  await page.goBack();
  await seeHeadline(page, 'Ready for a game, Bia?');
  assert.equal(await name.count(), 0);
});

test('one click starts Graphomic as Rivals, and its bots wait for the person', async () => {
  const page = await site.visit('/', { player: await site.signUp('Ana') });
  await page.locator('.game-choice', { hasText: 'Graphomic' }).click();
  await press(page, 'Play a bot');
  const path = `/matches/${await matchIdOf(page)}`;
  await seeMoves(page, 3);
  const { rules, seats, to_move } = await site.call('GET', path);
  assert.deepEqual(
    [rules.own_edges, rules.order, seats.map(({ bot }) => bot), to_move],
    [false, 'free', [undefined, 'easy', 'easy', 'easy'], [0]],
  );
  await seeHeadline(page, 'Your turn');
});

test('the lists are live, and a visitor joins a lobby from them', async () => {
  const { path, players } = await seatedMatch(
    { game: 'slimetrail', preset: 'hex' },
    'Marta',
    'Duarte',
  );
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

test('a personal link carries a player to another device', async () => {
  const player = await site.signUp('Ana');
  const first = await site.visit('/account', { player });
  await first.getByLabel('Your name').fill('Ana Luísa');
  await press(first, 'Rename');
  await see(first, 'Your name was changed.');
  await press(first, 'Get a personal link');
  const link = await first.getByLabel('Open this link there').inputValue();
  await inspect(first, 'account');

  const second = await site.visit('/sign-in#AAAA-AAAA-AAAA-AAAA', {
    expectedErrors: /status of 4\d\d/,
  });
  await see(second, 'mistyped');
  await inspect(second, 'sign-in');
  await second.goto(link);
  await seeHeadline(second, 'Ready for a game, Ana Luísa?');
  assert.equal((await playerOf(second)).id, player.id);
  assert.equal(new URL(second.url()).hash, '');

  // Its player may have no other way back, so a browser that has one asks first.
  const { link: fresh } = await site.call('POST', '/players/me/link', {}, player);
  const other = await site.visit(fresh, { player: await site.signUp('Rui') });
  await see(other, 'signed in as Rui');
  assert.equal(await other.locator('form[aria-busy]').count(), 0);
  assert.equal((await playerOf(other)).name, 'Rui');
  await see(other, 'There is no way back');
  await inspect(other, 'sign-in-over-another');
  const rui = await playerOf(other);
  await press(other, 'Sign in');
  await seeHeadline(other, 'Ready for a game, Ana Luísa?');
  await eventually(() =>
    site.call('GET', '/players/me', undefined, rui).then(
      () => false,
      () => true,
    ),
  );

  const seeOwnName = (page, name) => page.locator('.account').getByText(name).waitFor();
  await site.call('PATCH', '/players/me', { name: 'Luísa Sá' }, player);
  await first.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await seeOwnName(first, 'Luísa Sá');
  assert.equal(await first.getByLabel('Your name').inputValue(), 'Luísa Sá');
  await other.goto('/rules');
  await seeOwnName(other, 'Luísa Sá');

  await press(first, 'Erase my account');
  await first.getByRole('dialog').getByRole('button', { name: 'Erase my account' }).click();
  await see(first, 'Your account and your name were erased.');
  await second.getByLabel('Your name').waitFor();
  assert.equal(await playerOf(second), null);
});

test(
  'the theme follows the browser until it is switched, and is remembered',
  { skip: IS_FIREFOX },
  async () => {
    const page = await site.visit('/matches/nothing', {
      colorScheme: 'dark',
      expectedErrors: /status of 400/,
    });
    const isDark = () =>
      page.evaluate(
        () => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 128,
      );
    await see(page, 'Check the address');
    assert.equal(await isDark(), true);
    await inspect(page, 'error');
    await page.emulateMedia({ colorScheme: 'dark' });
    await press(page, 'Switch between light and dark');
    await page.reload();
    await see(page, 'Check the address');
    assert.equal(await isDark(), false);
    await page.emulateMedia({ colorScheme: 'light' });
    await press(page, 'Switch between light and dark');
    assert.equal(await isDark(), true);
    await page.emulateMedia({ media: 'print' });
    assert.equal(await isDark(), false);
  },
);

test('files are revalidated, and only the app’s own are served', async () => {
  const get = (path, headers) => fetch(`${site.url}/assets/${path}`, { headers });
  const etag = (await get('app.js')).headers.get('etag');
  assert.equal((await get('app.js', { 'If-None-Match': etag })).status, 304);
  assert.equal((await get('core/dom.js', { 'If-None-Match': etag })).status, 200);
  for (const path of ['README.md', 'missing.js']) assert.equal((await get(path)).status, 404);
});

test('the winner of a rated match tops the leaderboard', async () => {
  const { path, players } = await seatedMatch({ game: 'slimetrail', rated: true }, 'Sara', 'Nuno');
  for (const [turn, to] of ['d4', 'd5'].entries())
    await site.call('POST', `${path}/moves`, { move: { to } }, players[turn]);
  await site.call('POST', `${path}/resign`, {}, players[0]);
  await eventually(async () => (await site.call('GET', '/leaderboards/slimetrail')).items.length);
  const page = await site.visit('/leaderboards', { phone: true });
  await inspect(page, 'leaderboards');
  assert.deepEqual(await page.locator('td.leader a').allTextContents(), ['Nuno', 'Sara']);
  const numbers = await page
    .locator('tbody tr')
    .first()
    .locator('.number:visible')
    .allTextContents();
  assert.deepEqual(numbers, ['1,662 ± 290', '1–0–0']);
  await see(page, 'The ± is how unsure it still is');
  await page.getByRole('link', { name: 'Nuno' }).click();
  assert.equal(await page.locator('.big-rating').textContent(), numbers[0]);
  await see(page, '1 won · 0 drawn · 0 lost');
});
