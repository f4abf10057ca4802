import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect, site } from './harness.mjs';
import { answer, eventOf, follow, press, report, see } from './tournament-steps.mjs';

/** Three groups of four after their only round. Each has two winners, whom nothing separates. */
async function playedGroups() {
  const event = await eventOf(
    [...'ABCDEFGHIJKL'].map((letter) => `Pupil ${letter}`),
    { play: 'board', rounds: 1 },
  );
  const { items: groups } = await event.call('POST', '/groups', { size: 4 });
  await event.call('POST', '/groups/rounds');
  const callIn = (id, method, path, body) =>
    site.call(method, `/tournaments/${id}${path}`, body, event.organiser);
  for (const { id } of groups) {
    for (const table of [1, 2]) {
      await callIn(id, 'PUT', `/rounds/1/tables/${table}/result`, { winners: [0] });
    }
  }
  const page = await site.visit(`/tournaments/${event.id}`, { player: event.organiser });
  await press(page, 'Set up the final');
  async function seat() {
    await answer(page, 'Seat the final');
    await page.locator('dialog').waitFor({ state: 'detached' });
    return callIn((await event.call('GET', '')).final, 'GET', '');
  }
  return { groups, organiser: event.organiser, page, callIn, seat };
}

const stated = (page, count) =>
  page
    .getByRole('dialog')
    .getByText(new RegExp(`^${count} finalists\\.`))
    .waitFor();

test('the default final for six gives one champion', async () => {
  const { organiser, page, callIn, seat } = await playedGroups();
  await page.getByLabel('How many go on from each group').fill('2');
  await stated(page, 6);
  const { id, entrants, rounds } = await seat();
  assert.equal(entrants, 6);
  for (let round = 1; round <= rounds; round++) {
    for (const { number } of (await callIn(id, 'POST', '/rounds')).tables) {
      await callIn(id, 'PUT', `/rounds/${round}/tables/${number}/result`, { winners: [0] });
    }
  }
  assert.deepEqual(
    (await report(id, 'standings', organiser)).slice(0, 2).map(({ rank }) => rank),
    [1, 2],
  );
  await follow(page, 'History');
  await page.getByLabel('Group').selectOption('Final');
  await see(page, 'Seeded by the groups: 6 entrants');
});

test('the number of finalists stated is the number seated, and a Swiss’s rounds follow it', async () => {
  const { page, callIn, seat } = await playedGroups();
  const boxes = page.locator('dialog fieldset').getByRole('checkbox');
  await page.getByLabel('Swiss', { exact: true }).check();
  await stated(page, 3);
  assert.equal(await page.getByLabel('Number of rounds').inputValue(), '2');
  for (const index of [0, 1, 2, 3, 4]) await boxes.nth(index).check();
  await stated(page, 5);
  await inspect(page, 'tournament-promotion-swiss');
  const final = await seat();
  assert.deepEqual([final.entrants, final.format, final.rounds], [5, 'swiss', 3]);

  await callIn(final.id, 'POST', '/entrants', [{ name: 'Last year’s champion' }]);
  await press(page, 'Choose the finalists again');
  await page.getByLabel('Who goes on from a tie').selectOption('all');
  await stated(page, 7);
  assert.equal((await seat()).entrants, 7);
});

test('a correction behind the open dialog is shown before anyone is seated', async () => {
  const { groups, page, callIn, seat } = await playedGroups();
  await page.getByLabel('Who goes on from a tie').selectOption('all');
  await stated(page, 6);
  await callIn(groups[0].id, 'PUT', '/rounds/1/tables/1/result', { winners: [] });
  await answer(page, 'Seat the final');
  await page.getByRole('alert').getByText('The standings changed meanwhile.').waitFor();
  await stated(page, 5);
  assert.equal((await seat()).entrants, 5);
});
