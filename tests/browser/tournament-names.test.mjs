// Names on pages that stay open while someone else changes them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { site } from './harness.mjs';
import { seeHeadline, seeMoves } from './steps.mjs';
import { atTable, eventOf, pairedEvent, press, see, signInAll } from './tournament-steps.mjs';

test('a colleague’s edit of an entrant reaches the tables, and leaves the focus', async () => {
  const { organiser, call, tables, desk } = await pairedEvent();
  const page = await desk(organiser);
  await call('PATCH', `/entrants/${tables[0].entrants[0]}`, { name: 'Matilde', school: 'Évora' });
  await see(page, 'Matilde');
  await see(page, 'Évora');
  await atTable(page, 'Table 1');
});

test('a name that is corrected right after another change still arrives', async () => {
  const { id, organiser, call, tables } = await pairedEvent();
  const page = await site.visit(`/tournaments/${id}/entrants`, { player: organiser });
  await see(page, 'Inês');
  const entrant = `/entrants/${tables[0].entrants[0]}`;
  await call('PATCH', entrant, { name: 'Matlide' });
  await see(page, 'Matlide');
  await call('PATCH', entrant, { name: 'Matilde' });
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

test('an open game follows the new names of its player and its event, in old positions too', async () => {
  const { id, call } = await eventOf(['Inês'], { sign_up: true, visibility: 'public' });
  const player = await site.signUp('Rui');
  await site.call('POST', `/tournaments/${id}/join`, {}, player);
  const [{ entrants, matches }] = (await call('POST', '/rounds')).tables;
  const [pupil] = await signInAll(call);
  const path = `/matches/${matches[0]}`;
  const move = (seat, to) =>
    site.call(
      'POST',
      `${path}/moves`,
      { move: { to } },
      entrants[seat] === player.id ? player : pupil,
    );
  const page = await site.visit(path, { prepare: (page) => page.clock.install() });
  await see(page, 'Club night · Round 1 · Table 1');
  await move(0, 'd4');
  await seeMoves(page, 1);
  await site.call('PATCH', '/players/me', { name: 'Rui Luz' }, player);
  await call('PATCH', '', { name: 'Spring cup' });
  await page.clock.fastForward(30_000);
  await see(page, 'Spring cup · Round 1 · Table 1');
  await see(page, 'Rui Luz');
  await move(1, 'c3');
  await seeMoves(page, 2);
  await press(page, 'One move back');
  await seeHeadline(page, 'Move 1 of 2');
  assert.equal(await page.locator('.seats').getByText('Rui Luz').count(), 1);
});
