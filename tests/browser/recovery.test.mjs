// Recovery codes and devices, and servers that keep someone out.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { playerOf, press, see, seeHeadline } from './steps.mjs';
import { answer, download, eventOf, keepRecoveryCode } from './tournament-steps.mjs';

test('a first event waits for a recovery code, which brings its organiser back', async () => {
  const player = await site.signUp('Ana');
  const page = await site.visit('/tournaments/new', { player });
  async function create(name) {
    await page.goto('/tournaments/new');
    await page.getByLabel('Name of the tournament').fill(name);
    await press(page, 'Create tournament');
  }
  await create('Winter league');
  await answer(page, 'Cancel');
  await see(page, 'The tournament was not created.');

  await create('Winter league');
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await inspect(page, 'recovery-code');
  const { buffer } = await download(page, 'Save as a file');
  await page.emulateMedia({ media: 'print' });
  assert.deepEqual(
    await Promise.all(['main', 'dialog code'].map((part) => page.locator(part).isVisible())),
    [false, true],
  );
  assert.equal((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length, 1);
  await page.emulateMedia({ media: null });
  const code = await keepRecoveryCode(page);
  assert.ok(buffer.toString().includes(code));
  await seeHeadline(page, 'Winter league');
  await inspect(page, 'tournament-overview-private');
  await create('Spring league');
  await seeHeadline(page, 'Spring league');

  const again = await site.call('POST', '/sign-in', { code });
  const { items } = await site.call('GET', '/players/me/tournaments', undefined, again);
  assert.deepEqual(
    items.map(({ visibility }) => visibility),
    ['private', 'private'],
  );
});

test('signing out of a last device offers a code, which signs in afterwards', async () => {
  const player = await site.signUp('Ana');
  const page = await site.visit('/account', { player, expectedErrors: /status of 401/ });
  await press(page, 'Sign out');
  await answer(page, 'Get a recovery code');
  const code = await keepRecoveryCode(page);
  await see(page, 'Ana can come back with their recovery code.');
  await answer(page, 'Sign out');
  await page.getByLabel('The code from').fill(code);
  await press(page, 'Sign in');
  await seeHeadline(page, 'Ready for a game, Ana?');
  assert.equal((await playerOf(page)).id, player.id);
});

test('the account page signs a lost device out, and replaces the code', async () => {
  const player = await site.signUp('Ana');
  const { code, link } = await site.call('POST', '/players/me/recovery-code', undefined, player);
  const lost = await site.visit(link, {
    userAgent: 'Mozilla/5.0 (Linux; Android 14) Chrome/130.0.0.0 Mobile Safari/537.36',
    expectedErrors: /status of 401/,
  });
  await seeHeadline(lost, 'Ready for a game, Ana?');
  const page = await site.visit('/account', { player });
  await page.getByRole('button', { name: 'Sign it out: Chrome on Android' }).click();
  await answer(page, 'Sign it out');
  await lost.getByLabel('Your name').waitFor();
  await press(page, 'Make a new code');
  await answer(page, 'Make a new code');
  assert.notEqual(await keepRecoveryCode(page), code);
  await assert.rejects(site.call('POST', '/sign-in', { code }), /unknown_code/);
});

test('a banned player is told so, and can sign out', async () => {
  const player = await site.signUp('Ana');
  const page = await site.visit('/', { player, expectedErrors: /status of 40[13]/ });
  await seeHeadline(page, 'Ready for a game, Ana?');
  site.admin('ban', player.id);
  await seeHeadline(page, 'This account is banned');
  await page.reload();
  await seeHeadline(page, 'This account is banned');
  await inspect(page, 'banned');
  await press(page, 'Sign out');
  await page.getByLabel('Your name').waitFor();
  assert.equal(await playerOf(page), null);
});

// Last, since it leaves the server closed.
test('a closed server asks for a code wherever it would ask for a name', async () => {
  const { call } = await eventOf(['Inês']);
  const { items } = await call('POST', '/links', {});
  await site.kill();
  await site.start('--sign-up', 'closed');
  const page = await site.visit('/');
  await see(page, 'This server is only for those who have been given a code.');
  assert.equal(await page.getByText(/Your name|Pick a name/).count(), 0);
  await inspect(page, 'sign-in-closed');
  await page.goto('/new');
  await press(page, 'Start');
  await page.getByLabel('The code from').fill(items[0].code);
  await answer(page, 'Continue');
  await seeHeadline(page, 'Your turn');
});
