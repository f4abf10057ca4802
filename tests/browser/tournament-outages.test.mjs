import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect, site } from './harness.mjs';
import { answer, atTable, eventOf, press, report, saved, see } from './tournament-steps.mjs';

const NAMES = ['Inês', 'João', 'Rui', 'Ana'];

test('a co-organiser’s results survive an outage and a reload, and a refused one says why', async () => {
  const { id, organiser, call } = await eventOf(NAMES, { play: 'board' });
  await call('POST', '/rounds');
  const helper = await site.signUp('Helper');
  const owner = await site.visit(`/tournaments/${id}/settings`, { player: organiser });
  await owner.getByLabel('Link to their profile').fill(`${site.url}/players/${helper.id}`);
  await press(owner, 'Add co-organiser');
  await see(owner, 'Helper');
  await inspect(owner, 'tournament-settings');
  await owner.close();

  const page = await site.visit(`/tournaments/${id}/rounds`, { player: helper, expectedErrors: /ERR_|WebSocket|status of 422/ });
  await atTable(page, 'Table 1');
  await site.kill();
  await page.keyboard.type('21');
  await see(page, /2 results will be sent/);
  page.on('dialog', (leaving) => leaving.accept());
  await page.goto('about:blank');
  await site.start();
  await page.goBack();
  await page.getByText('waiting in this tab: Table 1 and Table 2.').waitFor();
  await saved(page, '2 of 2');
  assert.deepEqual((await report(id, 'games')).map(({ result }) => result.winners), [[1], [0]]);

  await page.getByRole('button', { name: 'More…' }).first().click();
  for (const box of await page.getByRole('dialog').getByRole('checkbox').all()) await box.check();
  await answer(page, 'Save result');
  await see(page, /Not saved\. In a forfeit someone is absent/);
  await see(page, '0–1');
});

test('while the tables cannot be read, a saved result stays and no result goes to the wrong round', async () => {
  const { id, organiser, call } = await eventOf(NAMES, { play: 'board' });
  await call('POST', '/rounds');
  for (const table of [1, 2]) await call('PUT', `/rounds/1/tables/${table}/result`, { winners: [0] });
  await call('POST', '/rounds');
  const page = await site.visit(`/tournaments/${id}/rounds`, { player: organiser, expectedErrors: /ERR_FAILED/ });
  await atTable(page, 'Table 1');
  await page.route(/rounds\?round=/, (route) => route.abort());
  await Promise.all([page.waitForEvent('requestfailed'), page.keyboard.type('2')]);
  await page.waitForEvent('requestfailed');
  await saved(page, '1 of 2');

  await page.getByLabel('Round', { exact: true }).selectOption('Round 1');
  assert.equal(await page.locator('[inert] .table-row').count(), 2);
  await page.unrouteAll();
  await saved(page, '2 of 2');
  assert.equal(await page.locator('[inert]').count(), 0);
});
