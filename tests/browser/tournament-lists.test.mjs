// Long lists, and what stays in place while they change.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { site } from './harness.mjs';
import { answer, atTable, eventOf, follow, pairedEvent, press, see } from './tournament-steps.mjs';

const pupils = (length) => Array.from({ length }, (_, index) => `Pupil ${index + 1}`);

test('a long roster is searched and cut, and a half-typed name outlasts the start', async () => {
  const { id, organiser, call } = await eventOf([...pupils(120), 'Inês'], { play: 'board' });
  const page = await site.visit(`/tournaments/${id}/entrants`, { player: organiser });
  await press(page, 'Show more');
  await see(page, 'Inês');
  await page.getByLabel('Search by name or school').fill('ines');
  assert.deepEqual(await page.locator('td.entrant').allTextContents(), ['Inês']);
  await press(page, 'Edit: Inês');
  await answer(page, 'Remove');
  await page
    .getByRole('dialog', { name: 'Remove Inês from the tournament?' })
    .getByRole('button', { name: 'Remove' })
    .click();
  await see(page, /120 entrants/);

  await page.getByLabel('Name', { exact: true }).fill('Late');
  await call('POST', '/rounds');
  await page.locator('main summary').click();
  assert.equal(await page.getByLabel('Name', { exact: true }).inputValue(), 'Late');
});

test('the history and the projector turn their pages', async () => {
  const { id, organiser, call } = await eventOf(pupils(104), { play: 'board' });
  for (const { number } of (await call('POST', '/rounds')).tables) {
    await call('PUT', `/rounds/1/tables/${number}/result`, { winners: [0] });
  }
  const page = await site.visit(`/tournaments/${id}/history`, { player: organiser });
  await press(page, 'Older');
  await see(page, /^Round 1, table 1: /);
  await press(page, 'Newer');
  await see(page, /^Round 1, table 52: /);

  await follow(page, 'Overview');
  await follow(page, 'Projector view');
  await page.locator('.projector [aria-pressed=false]').click();
  await page.locator('.projector [aria-pressed=true]').waitFor();
  await press(page, 'Previous page');
  await see(page, '3 / 3');
});

test('"Go to" keeps its text and focus through a colleague’s result, and finds a name', async () => {
  const { organiser, call, names, desk } = await pairedEvent();
  const page = await desk(organiser);
  await page.keyboard.type('gnobody');
  await call('PUT', '/rounds/1/tables/1/result', { winners: [0] });
  await see(page, '1 of 2 results');
  assert.equal(await page.locator('input:focus').inputValue(), 'nobody');
  await page.keyboard.press('Enter');
  await page.locator('.toolbar [role=alert]:not(:empty)').waitFor();
  await page.keyboard.type(`${names[1][0]}\n`);
  await atTable(page, 'Table 2');
});
