// Hiding, barring and erasing entrants, and handing over or deleting an event.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { answer, eventOf, follow, pairedEvent, press, see, watchKey } from './tournament-steps.mjs';

const expectedErrors = /status of 404/;

test('a rude name is hidden and its owner barred, until the bar is lifted', async () => {
  const { id, organiser, call } = await eventOf(['Inês']);
  const player = await site.signUp('Rude name');
  const { key } = await call('POST', '/sign-up-key');
  await site.call('POST', `/tournaments/${id}/join?key=${key}`, {}, player);
  const own = await site.visit(`/tournaments/${id}/entrants`, {
    player,
    locale: 'pt-PT',
    expectedErrors: /status of 40[34]/,
  });
  const desk = await site.visit(`/tournaments/${id}/entrants`, { player: organiser });
  await press(desk, 'Edit: Rude name');
  await inspect(desk, 'tournament-edit-self-entered');
  assert.equal(await desk.getByRole('button', { name: 'Erase this pupil' }).count(), 0);
  await answer(desk, 'Hide the name');
  await see(own, '(oculto)');
  await press(desk, 'Edit: (hidden)');
  await answer(desk, 'Show the name');
  await press(desk, 'Edit: Rude name');
  await answer(desk, 'Bar');
  await desk
    .getByRole('dialog', { name: /^Bar Rude name/ })
    .getByRole('button', { name: 'Bar' })
    .click();
  await see(own, 'Isto é privado, ou não existe');
  await see(desk, 'Barred');
  await inspect(desk, 'tournament-bars');

  await press(desk, 'Lift the bar: Rude name');
  await desk.getByRole('heading', { name: 'Barred' }).waitFor({ state: 'detached' });
  assert.deepEqual((await call('GET', '/bars')).items, []);
  await follow(desk, 'History');
  await see(desk, 'Barred: Rude name');
  await see(desk, 'Bar lifted: Rude name');
});

test('an erased pupil’s table stays, without her name', async () => {
  const { id, organiser } = await pairedEvent();
  const page = await site.visit(`/tournaments/${id}/entrants`, {
    player: organiser,
    locale: 'pt-PT',
  });
  await press(page, 'Editar: Inês');
  await answer(page, 'Apagar este aluno');
  await answer(page, 'Apagar para sempre');
  await see(page, '(apagado)');
  await follow(page, 'Rondas');
  await page.locator('.table-row').getByText('(apagado)').waitFor();
  assert.equal(await page.getByText('Inês').count(), 0);
});

test('a sole organiser is led to her event, hands it over, and can then erase herself', async () => {
  const { id, organiser } = await eventOf(['Inês']);
  const heir = await site.signUp('Helper');
  const page = await site.visit('/account', {
    player: organiser,
    expectedErrors: /status of 40[14]/,
  });
  await press(page, 'Erase my account');
  await page.getByRole('dialog', { name: 'First hand over or delete your tournaments' }).waitFor();
  await inspect(page, 'erase-sole-organiser');
  await page.getByRole('dialog').getByRole('link', { name: 'Club night' }).click();
  await page.getByLabel('Link to their profile').fill(heir.id);
  await press(page, 'Add co-organiser');
  await press(page, 'Hand over: Helper');
  await page.getByLabel('Stay on as a co-organiser').uncheck();
  await inspect(page, 'tournament-hand-over');
  await answer(page, 'Hand over');
  await see(page, 'Tournaments that you run or play in appear here.');

  await page.goto('/account');
  await press(page, 'Erase my account');
  await answer(page, 'Erase my account');
  await page.getByRole('banner').getByRole('link', { name: 'Sign in' }).waitFor();
  await see(
    await site.visit(`/tournaments/${id}/history`, { player: heir }),
    'Handed over to Helper',
  );
});

test('an event is deleted only once its name is typed, and goes from a parent’s screen', async () => {
  const { id, organiser, call } = await eventOf(['Inês', 'Rui']);
  const parent = await site.visit(`/tournaments/${id}/entrants${await watchKey(call)}`, {
    expectedErrors,
  });
  await see(parent, 'Inês');
  const page = await site.visit(`/tournaments/${id}/settings`, {
    player: organiser,
    expectedErrors,
  });
  await press(page, 'Delete the tournament');
  await page.getByLabel('Type its name').fill('Club');
  await answer(page, 'Delete for good');
  await page.getByText('That is not the tournament’s name.').waitFor();
  await inspect(page, 'tournament-delete');
  assert.equal((await call('GET', '')).entrants, 2);
  await page.getByLabel('Type its name').fill('club night');
  await answer(page, 'Delete for good');
  await see(page, 'Tournaments that you run or play in appear here.');
  await see(parent, 'This is private, or not here');
  await assert.rejects(call('GET', ''), /unknown_tournament/);
});
