// Private events, and the links that open them.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { playerOf } from './steps.mjs';
import {
  answer,
  download,
  eventOf,
  follow,
  press,
  report,
  see,
  watchKey,
} from './tournament-steps.mjs';

const NAMES = ['Maria Silva', 'João Costa', 'Rui Matos', 'Ana Lopes'];
const DEAD_END = 'This is private, or not here';
const expectedErrors = /status of 404/;

test('a stranger meets a dead end, and a pupil signs in from it and comes back', async () => {
  const { id, call } = await eventOf(NAMES);
  const { items } = await call('POST', '/links', {});
  const page = await site.visit(`/tournaments/${id}/entrants`, { expectedErrors });
  await see(page, /Ask its organiser for the current link/);
  await inspect(page, 'private-dead-end');
  await follow(page, 'Sign in');
  await page.getByLabel('The code from').fill(items[0].code);
  await press(page, 'Sign in');
  await see(page, 'João Costa');
  assert.equal(new URL(page.url()).pathname, `/tournaments/${id}/entrants`);
});

test('the parents’ link opens groups, games, files and the projector, until it is replaced', async () => {
  const { id, organiser, call } = await eventOf(NAMES, { rounds: 1 });
  await call('POST', '/groups', { size: 2 });
  await call('POST', '/groups/rounds');
  const desk = await site.visit(`/tournaments/${id}`, { player: organiser });
  await follow(desk, 'Links to give out');
  await desk.getByRole('button', { name: 'Make the link' }).first().click();
  const link = await desk.getByLabel('Parents’ link').inputValue();
  await inspect(desk, 'tournament-sharing');
  await desk.getByRole('button', { name: 'QR code' }).first().click();
  await desk.getByRole('img', { name: 'QR code' }).waitFor();
  await inspect(desk, 'link-qr-code');
  await answer(desk, 'Close');

  const hall = await site.visit(await desk.getByLabel('Projector’s link').inputValue(), {
    expectedErrors,
  });
  await hall.locator('.live-boards a', { hasText: 'Maria Silva' }).click();
  await hall.locator('.seats').getByText('Maria Silva').waitFor();
  await hall.reload();
  assert.match((await download(hall, 'Download the record')).buffer.toString(), /Maria Silva/);

  const parent = await site.visit(link, { expectedErrors });
  await see(parent, /Its organiser has a link/);
  assert.equal(await parent.getByRole('button', { name: 'Enter this tournament' }).count(), 0);
  await parent.locator('.group-tile').first().click();
  await parent.locator('.table-row').waitFor();
  // Neither another event's key nor a sign-up key takes this one's place.
  const other = await eventOf(['Eva Reis']);
  await parent.goto(`/tournaments/${other.id}/entrants${await watchKey(other.call)}`);
  await see(parent, 'Eva Reis');
  await parent.goto((await call('POST', '/sign-up-key')).link);
  await see(parent, 'Enter this tournament');
  await parent.goto(`/tournaments/${id}/exports`);
  assert.match((await download(parent, 'Entrants, CSV')).buffer.toString(), /Maria Silva/);
  await follow(parent, 'Open: Pairings');
  await see(parent, 'Maria Silva');

  await press(desk, 'Replace the link');
  await answer(desk, 'Replace the link');
  for (const page of [parent, hall]) {
    await see(page, DEAD_END);
    assert.equal(await page.getByText('Maria').count(), 0);
  }
  await desk.waitForFunction((old) => document.querySelector('main input').value !== old, link);
  await parent.goto(await desk.getByLabel('Parents’ link').inputValue());
  await follow(parent, 'Entrants');
  await see(parent, 'Maria Silva');
  await press(desk, 'Withdraw the link');
  await answer(desk, 'Withdraw the link');
  await see(parent, DEAD_END);
});

test('a newcomer signs up by the link, withdraws and comes back', async () => {
  const { id, organiser } = await eventOf(NAMES, { play: 'board' });
  const desk = await site.visit(`/tournaments/${id}/sharing`, { player: organiser });
  await press(desk, 'Let players sign themselves up');
  await desk
    .locator('section', { hasText: 'For signing up' })
    .getByRole('button', { name: 'Make the link' })
    .click();
  const page = await site.visit(await desk.getByLabel('Sign-up link').inputValue(), {
    locale: 'pt-PT',
  });
  await page.getByLabel('Escola ou clube').fill('Évora');
  await inspect(page, 'tournament-join');
  await press(page, 'Inscrever-me neste torneio');
  await page.getByLabel('O teu nome').fill('Vasco');
  await press(page, 'Continuar');
  await press(page, 'Desistir');
  await answer(page, 'Desistir');
  await press(page, 'Voltar ao torneio');
  await see(page, /A inscrição está feita/);
  const entrant = (await report(id, 'entrants', organiser)).at(-1);
  assert.deepEqual([entrant.id, entrant.school], [(await playerOf(page)).id, 'Évora']);
});

test('Settings opens an event with initials, then full names, and closes it again', async () => {
  const { id, organiser } = await eventOf(NAMES);
  const desk = await site.visit(`/tournaments/${id}/settings`, { player: organiser });
  async function choose(label) {
    await desk.getByLabel(label, { exact: typeof label === 'string' }).check();
    await press(desk, 'Save');
    await desk.getByRole('button', { name: 'Close' }).click();
  }
  await choose('Unlisted');
  await inspect(desk, 'tournament-settings-unlisted');
  const stranger = await site.visit(`/tournaments/${id}/entrants`, { expectedErrors });
  await see(stranger, 'Maria S.');
  await choose(/Show pupils’ full names/);
  await see(stranger, 'Maria Silva');
  await choose('Private');
  await see(stranger, DEAD_END);
  await follow(desk, 'History');
  for (const audience of [
    'Unlisted · first names and initials',
    'Unlisted · full names',
    'Private',
  ])
    await see(desk, `Who can see it: ${audience}`);
});
