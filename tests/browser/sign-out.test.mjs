import assert from 'node:assert/strict';
import { test } from 'node:test';

import { OUTAGE, eventually, inspect, site } from './harness.mjs';
import { playerOf, press, see, seeHeadline } from './steps.mjs';
import { answer, eventOf } from './tournament-steps.mjs';

const REFUSALS = /status of 40[14]/;

const stored = (page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
const isRefused = (request) =>
  request.then(
    () => false,
    () => true,
  );
const isRevoked = (player) => isRefused(site.call('GET', '/players/me', undefined, player));

async function signOut(page, name) {
  await page.getByRole('banner').getByRole('link', { name }).click();
  await press(page, 'Sign out');
}

test('the next pupil at the computer cannot become her, and her slip works next lesson', async () => {
  const { call } = await eventOf(['Ana', 'Rui']);
  const {
    items: [{ link, code }],
  } = await call('POST', '/links', {});
  const page = await site.visit(link, { expectedErrors: REFUSALS });
  await seeHeadline(page, 'Club night');
  const ana = await playerOf(page);
  await page.evaluate(async () =>
    (await import('/assets/core/tab-storage.js')).tabStorage('move.x').write({ to: 'd4' }),
  );
  await signOut(page, 'Ana');
  await see(page, 'can come back with the code on their slip');
  await answer(page, 'Sign out');
  await see(page, 'You are signed out.');
  assert.ok(await isRevoked(ana));
  assert.equal(await stored(page), '[{},{}]');

  for (const address of [link, `/sign-in#${code}`]) {
    await page.goto('/rules');
    await page.goto(address);
    await see(page, 'This link has been used');
    assert.equal(await page.getByLabel('The code from').inputValue(), '');
    assert.equal(await playerOf(page), null);
  }
  await page.getByLabel('The code from').fill(code);
  await press(page, 'Sign in');
  await seeHeadline(page, 'Club night');
});

test('an organiser is warned, and her slips and link go from every tab', async () => {
  const { id, organiser } = await eventOf(['Ana', 'Rui']);
  const slips = await site.visit(`/tournaments/${id}/print/slips`, {
    player: organiser,
    expectedErrors: REFUSALS,
  });
  await press(slips, 'Make the slips');
  await slips.locator('.slip').first().waitFor();
  const page = await slips.context().newPage();
  await page.goto('/account');
  await press(page, 'PT, Português');
  await press(page, 'Obter uma ligação pessoal');
  const code = await page.getByLabel('Ou escolhe').inputValue();
  await press(page, 'Terminar sessão');
  await see(page, 'Não há forma de voltar');
  await see(page, 'Só Organiser organiza 1 torneio');
  await inspect(page, 'sign-out');
  await answer(page, 'Terminar sessão');
  await see(page, 'A tua sessão terminou.');
  await slips.locator('.slip').first().waitFor({ state: 'detached' });
  await seeHeadline(page, 'Entrar');
  assert.ok(await isRefused(site.call('POST', '/sign-in', { code })));
});

test('a link that is opened over another player and not taken is spent', async () => {
  const { call } = await eventOf(['Ana', 'Rui']);
  const {
    items: [{ link }],
  } = await call('POST', '/links', {});
  const page = await site.visit(link, { player: await site.signUp('Eva') });
  await see(page, 'This link signs in Ana');
  assert.equal((await playerOf(page)).name, 'Eva');
  assert.ok(await isRefused(site.call('POST', '/sign-in', { link: link.split('#')[1] })));
});

test('signing out with the server down keeps no token, and revokes it later', async () => {
  const player = await site.signUp('Ana');
  const page = await site.visit('/rules', { player, expectedErrors: OUTAGE });
  await eventually(async () => (await stored(page)).includes('sign-out-key'));
  await site.kill();
  await signOut(page, 'Ana');
  await see(page, 'The server cannot be reached. Without a slip');
  await answer(page, 'Sign out');
  await see(page, 'The server will be told');
  assert.ok(!(await stored(page)).includes(player.token));

  const later = await page.context().newPage();
  await page.close();
  await site.start();
  assert.ok(!(await isRevoked(player)));
  await later.goto('/rules');
  await eventually(async () => (await stored(later)) === '[{},{}]');
  assert.ok(await isRevoked(player));
});
