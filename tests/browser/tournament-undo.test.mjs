// Every way of taking a step back, from the page where it is offered.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect, site } from './harness.mjs';
import {
  answer,
  callOn,
  echoed,
  eventOf,
  follow,
  numbered,
  playRound,
  press,
  report,
  row,
  saved,
  see,
} from './tournament-steps.mjs';

/** A reading that is under way can ask for what has just been taken back. It is tried again. */
const visit = (path, player) => site.visit(path, { player, expectedErrors: /status of 404/ });

test('a round robin is unpaired for a forgotten pupil, and seats a latecomer against the bye', async () => {
  const { id, organiser, call } = await eventOf(['Inês', 'João'], {
    play: 'board',
    format: 'round_robin',
    rounds: undefined,
  });
  await playRound(call);
  const page = await visit(`/tournaments/${id}/rounds`, organiser);
  await press(page, 'Unpair round 1');
  await page.getByText(/clear them and then unpair it/).waitFor();
  await row(page, 1).press('Delete');
  await saved(page, '0 of 1');
  await press(page, 'Unpair round 1');
  await answer(page, 'Unpair');
  await see(page, 'This round has not been paired yet.');
  await call('POST', '/entrants', [{ name: 'Rui' }]);
  const { byes } = await call('POST', '/rounds');
  const { name: holder } = await call('GET', `/entrants/${byes[0]}`);

  await press(page, 'Seat a latecomer');
  await page.getByRole('dialog').getByLabel('Name').fill('Ana');
  await inspect(page, 'tournament-latecomer');
  await answer(page, 'Seat');
  await row(page, 2).getByRole('button', { name: holder }).click();
  await saved(page, '1 of 2');
  await follow(page, 'History');
  await see(page, `Round 1, table 2: ${holder} won`);
});

test('a Swiss that is too long is shortened, takes back one who withdrew, and is reopened', async () => {
  const { id, organiser, call } = await eventOf(numbered(4), { play: 'board', rounds: 4 });
  const page = await visit(`/tournaments/${id}`, organiser);
  await see(page, '4 entrants have opponents for only 3 rounds, not 4.');
  await press(page, 'Play 3 rounds');
  await page.locator('.notice', { hasText: 'opponents' }).waitFor({ state: 'detached' });
  assert.equal((await call('GET', '')).rounds, 3);

  const [late] = await report(id, 'entrants', organiser);
  await call('POST', `/entrants/${late.id}/withdraw`);
  await playRound(call);
  await follow(page, 'Entrants');
  await press(page, 'Seat a latecomer');
  await page.getByLabel('Who has come?').selectOption(late.id);
  await answer(page, 'Seat');
  await page
    .locator('.toast')
    .getByText(/^Table 2: .*Pupil 1/)
    .waitFor();
  await call('PUT', '/rounds/1/tables/2/result', { winners: [0] });

  await follow(page, 'Settings');
  await page.getByLabel('Number of rounds').fill('1');
  await press(page, 'Save');
  await page.getByText('Saved.').waitFor();
  await call('POST', '/finish', {});
  await press(page, 'Reopen the tournament');
  await answer(page, 'Reopen');
  await see(page, 'Under way');
});

test('groups are unpaired, split again, changed and joined', async () => {
  const { id, organiser, call } = await eventOf(numbered(8), { play: 'board', rounds: 2 });
  await call('POST', '/groups', { size: 2 });
  await call('POST', '/groups/rounds');
  const page = await visit(`/tournaments/${id}`, organiser);
  await press(page, 'Unpair round 1 in every group');
  await answer(page, 'Unpair');
  await see(page, '4 groups run out of opponents before their last round.');
  await press(page, 'Split again');
  await page.getByLabel('Most entrants in a group').fill('4');
  await answer(page, 'Split');
  await see(page, /2 groups$/);

  await follow(page, 'Entrants');
  await press(page, 'Edit: Pupil 1');
  await page.getByRole('dialog').getByLabel('Group').selectOption({ index: 1 });
  await answer(page, 'Save');
  await page.locator('tr', { hasText: 'Pupil 1' }).getByText('Group 2').waitFor();
  assert.deepEqual(
    (await report(id, 'groups', organiser)).map(({ entrants }) => entrants),
    [3, 5],
  );

  await follow(page, 'Rounds');
  await press(page, 'Join the groups');
  await answer(page, 'Join');
  await page.getByRole('button', { name: 'Split into groups' }).waitFor();
});

test('a correction that changes a seated final says so, and the final is seated again or taken back', async () => {
  const { id, organiser, call } = await eventOf(numbered(4), { play: 'board', rounds: 1 });
  await call('POST', '/groups', { size: 2 });
  await playRound(call, organiser);
  await call('POST', '/final', { promote: 1, format: 'knockout' });
  const final = callOn((await call('GET', '')).final, organiser);
  await final('POST', '/rounds');
  const page = await visit(`/tournaments/${id}/rounds`, organiser);
  await row(page, 1).press('2');
  const [leaving, entering] = await row(page, 1).locator('.person').allTextContents();
  await echoed(page, 'warning', 'The final no longer follows');
  await see(
    page,
    `Group 1: ${entering} now ranks level with or above ${leaving}, who went on to the final.`,
  );
  await inspect(page, 'tournament-final-outdated');

  await press(page, 'Unpair the final’s round 1');
  await answer(page, 'Unpair');
  await page
    .locator('.outdated')
    .getByRole('button', { name: 'Choose the finalists again' })
    .click();
  await answer(page, 'Seat the final');
  await page.locator('.outdated').waitFor({ state: 'detached' });
  assert.ok((await final('GET', '/entrants')).items.some(({ name }) => name === entering));

  await press(page, 'Take back the final');
  await answer(page, 'Take it back');
  await see(page, 'The groups have played all their rounds.');
});

test('an online table is played again', async () => {
  const { id, organiser, call } = await eventOf(['Inês', 'João'], { rounds: 1 });
  const {
    tables: [before],
  } = await call('POST', '/rounds');
  const page = await visit(`/tournaments/${id}/rounds`, organiser);
  await press(page, 'Play again');
  await answer(page, 'Play again');
  await see(page, 'Table 1: a new match has started.');
  const {
    tables: [after],
  } = await call('GET', '/rounds/1');
  assert.notEqual(after.matches.at(-1), before.matches[0]);
  await page.goto(`/matches/${before.matches[0]}`);
  await see(page, /had the game played again/);
});
