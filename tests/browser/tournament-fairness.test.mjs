// Two games for each pairing, who starts, and quitters who count for nobody.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect, site } from './harness.mjs';
import {
  atTable,
  eventOf,
  follow,
  numbered,
  playRound,
  report,
  row,
  saved,
  see,
  signInAll,
} from './tournament-steps.mjs';

const HEX = { play: 'board', game: 'other', game_name: 'Hex', games: 2 };

async function goTo(page, text) {
  await page.getByLabel('Go to').fill(text);
  await page.keyboard.press('Enter');
}

test('two games of any game are typed, found and shown round by round', async () => {
  const { id, organiser, call } = await eventOf(numbered(5), HEX);
  const { tables } = await call('POST', '/rounds');
  const pupil = (await signInAll(call)).find(({ id }) => id === tables[2].entrants[0]);
  const page = await site.visit(`/tournaments/${id}/rounds`, { player: organiser });
  await see(page, /^Hex · Swiss · Two games a pairing/);
  await see(page, 'Bye, 2 points');
  await atTable(page, 'Table 1 · Game 1');
  await page.keyboard.type('121');
  await saved(page, '3 of 4');
  await goTo(page, '1.2');
  await atTable(page, 'Table 1 · Game 2');
  await goTo(page, '2');
  await atTable(page, 'Table 2 · Game 2');
  await inspect(page, 'tournament-two-games');

  const phone = await site.visit(`/tournaments/${id}`, { player: pupil, phone: true });
  await see(phone, 'Round 1 · Table 2 · Game 2');
  await see(phone, `Game 1 · ${pupil.name} won`);
  assert.match(
    await phone.locator('.table-mates li').last().textContent(),
    new RegExp(`^${pupil.name}$`),
  );

  await follow(page, 'Standings');
  await page.getByLabel('Crosstable').check();
  await see(page, 'R1');
  assert.deepEqual((await page.locator('td.cross strong').allTextContents()).toSorted(), [
    '0+0',
    '0+…',
    '1+1',
    '1+1',
    '1+…',
  ]);
  await follow(page, 'History');
  await see(page, new RegExp(`table 2.*: ${pupil.name} won`));
});

test('a level knockout pairing gets a decider, whose replay the other one starts', async () => {
  const { id, organiser, call } = await eventOf(numbered(4), {
    ...HEX,
    format: 'knockout',
    rounds: undefined,
  });
  await call('POST', '/rounds');
  const page = await site.visit(`/tournaments/${id}/rounds`, { player: organiser });
  await atTable(page, 'Table 1 · Game 1');
  await page.keyboard.type('1112');
  await atTable(page, 'Table 1 · Decider');
  await page.keyboard.type('0');
  const [, second] = await row(page, 3).locator('.person').allTextContents();
  await see(page, `${second} starts the replay.`);
  await row(page, 3).press('2');
  await saved(page, '5 of 5');

  await follow(page, 'Standings');
  await page.getByLabel('Bracket').check();
  await page.locator('.bracket').waitFor();
  assert.deepEqual(await page.locator('.game-scores').allTextContents(), [
    '100',
    '011',
    '11',
    '00',
  ]);
  assert.equal(await page.locator('.won .person').first().textContent(), second);
});

test('one who quits a round robin early is marked, and her games are crossed out', async () => {
  const { id, organiser, call } = await eventOf(numbered(6), {
    play: 'board',
    format: 'round_robin',
    rounds: undefined,
  });
  await playRound(call);
  const [quitter] = await report(id, 'standings', organiser);
  await call('POST', `/entrants/${quitter.entrant}/withdraw`);
  const page = await site.visit(`/tournaments/${id}/standings`, { player: organiser });
  await page.locator('tr', { hasText: quitter.name }).getByText('Annulled').waitFor();
  await see(page, /count for nobody/);
  await page.getByLabel('Crosstable').check();
  await see(page, 'R1');
  assert.equal(await page.locator('td.cross', { hasText: '×' }).count(), 2);
});
