// Names on pages that stay open while someone else changes them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { site } from './harness.mjs';
import { atTable, eventOf, pairedEvent, see } from './tournament-steps.mjs';

test('a colleague’s edit of an entrant reaches the tables, and leaves the focus', async () => {
  const { organiser, call, tables, desk } = await pairedEvent();
  const page = await desk(organiser);
  await call('PATCH', `/entrants/${tables[0].entrants[0]}`, { name: 'Matilde', school: 'Évora' });
  await see(page, 'Matilde');
  await see(page, 'Évora');
  await atTable(page, 'Table 1');
});

test('a name that is stored after its change was announced still arrives', async () => {
  const { id, organiser, call, tables } = await pairedEvent();
  const page = await site.visit(`/tournaments/${id}/entrants`, { player: organiser });
  await see(page, 'Inês');
  const entrant = `/entrants/${tables[0].entrants[0]}`;
  await page.route(
    '**/api/v1/tournaments/*/entrants',
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({ body: (await response.text()).replace('Matilde', 'Old name') });
    },
    { times: 1 },
  );
  await call('PATCH', entrant, { name: 'Matilde' });
  await see(page, 'Old name');
  await see(page, 'Matilde');
});

test('an entrant sees an opponent’s new name without reading the roster', async () => {
  const { id, call } = await eventOf(['Inês'], { play: 'board', rounds: 1, sign_up: true });
  const player = await site.signUp('Rui');
  const { key } = await call('POST', '/sign-up-key');
  await site.call('POST', `/tournaments/${id}/join?key=${key}`, {}, player);
  const { tables } = await call('POST', '/rounds');
  const page = await site.visit(`/tournaments/${id}`, {
    player,
    prepare: (page) => page.route('**/api/v1/tournaments/*/entrants', (route) => route.abort()),
  });
  await see(page, 'Inês');
  const opponent = tables[0].entrants.find((entrant) => entrant !== player.id);
  await call('PATCH', `/entrants/${opponent}`, { name: 'Matilde' });
  await page.locator('.table-mates').getByText('Matilde').waitFor();
});

test('a run of results does not read the roster for each', async () => {
  const { organiser, call, desk } = await pairedEvent();
  const page = await desk(organiser);
  let reads = 0;
  page.on('request', (request) => request.url().endsWith('/entrants') && (reads += 1));
  for (const winner of [0, 1, 0, 1, 0]) {
    await call('PUT', '/rounds/1/tables/1/result', { winners: [winner] });
    await page.locator('.side').nth(winner).locator('.tick').waitFor();
  }
  assert.ok(reads < 5, `${reads} readings`);
});

test('an organiser’s new name reaches the settings and the history at the next change', async () => {
  const { id, organiser, helper, call } = await pairedEvent();
  const result = (table) => `/rounds/1/tables/${table}/result`;
  await site.call('PUT', `/tournaments/${id}${result(1)}`, { winners: [0] }, helper);
  const pages = [];
  for (const tab of ['settings', 'history']) {
    pages.push(await site.visit(`/tournaments/${id}/${tab}`, { player: organiser }));
    await see(pages.at(-1), 'Helper');
  }
  await site.call('PATCH', '/players/me', { name: 'Prof. Sousa' }, helper);
  await call('PUT', result(2), { winners: [0] });
  for (const page of pages) await see(page, 'Prof. Sousa');
});
