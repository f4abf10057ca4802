import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect, site } from './harness.mjs';
import { playerOf } from './steps.mjs';
import {
  answer,
  atTable,
  download,
  eventOf,
  follow,
  formDone,
  keepRecoveryCode,
  press,
  report,
  saved,
  see,
} from './tournament-steps.mjs';

const MARKUP = '<img src=x onerror=alert(1)>';
const NAMES = ['Inês', 'João', 'Rui', 'Ana', 'Marta', 'Tomás', 'Sara', MARKUP];
const ROSTER = [
  'Nome;Escola',
  ...NAMES.map((name, index) => `${name};Escola de ${index % 2 ? 'Évora' : 'Aveiro'}`),
].join('\r\n');

test('an organiser takes a roster through groups and a final', async () => {
  const page = await site.visit('/tournaments/new', {
    expectedErrors: /status of 4\d\d.*\/entrants/,
  });
  await page.getByLabel('Name of the tournament').fill('School championship');
  await page.getByLabel('Number of rounds').fill('1');
  await inspect(page, 'tournament-new');
  await press(page, 'Create tournament');
  await page.getByLabel('Your name').fill('Organiser');
  await press(page, 'Continue');
  await keepRecoveryCode(page);
  await follow(page, 'Add entrants');
  const organiser = await playerOf(page);
  const id = new URL(page.url()).pathname.split('/')[2];

  // Excel on Windows saves this encoding, which is refused until it is named.
  const upload = (encoding) =>
    page.getByLabel('Excel or CSV file').setInputFiles({
      name: 'alunos.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(ROSTER, encoding),
    });
  await upload('latin1');
  await press(page, 'Import');
  await page.getByLabel('Text encoding').selectOption('windows-1252');
  await press(page, 'Import');
  await see(page, MARKUP);
  await formDone(page);
  await upload('utf8');
  await press(page, 'Import');
  await answer(page, 'No, add them too');
  await press(page, 'Undo');
  await see(page, 'They were taken out again.');
  assert.deepEqual(
    (await report(id, 'entrants', organiser)).map(({ name }) => name),
    NAMES,
  );
  await inspect(page, 'tournament-entrants');

  await follow(page, 'Overview');
  await press(page, 'Split into groups');
  await page.getByLabel('Most entrants in a group').fill('4');
  await page.getByText('2 groups of 4').waitFor();
  await answer(page, 'Split');
  await page.locator('button:focus', { hasText: 'Pair round 1 in every group' }).press('Enter');
  await answer(page, 'Start');
  await follow(page, 'Print pairings');
  await inspect(page, 'tournament-pairings');
  assert.equal(await page.locator('.sheet').count(), 2);
  await page.goBack();

  await follow(page, 'Enter results');
  await atTable(page, 'Group 1 · Table 1');
  await page.keyboard.type('12f20');
  await saved(page, '4 of 4');
  const results = async () =>
    (await report(id, 'games', organiser)).map(({ result }) => [result.winners, !!result.forfeit]);
  assert.deepEqual(await results(), [
    [[0], false],
    [[1], false],
    [[1], true],
    [[], false],
  ]);
  await page.getByLabel('Go to').fill('1.1');
  await page.keyboard.press('Enter');
  await page.keyboard.type('2');
  await see(page, /\(corrected\)/);
  await saved(page, '4 of 4');
  assert.deepEqual((await results())[0], [[1], false]);
  await inspect(page, 'tournament-results');

  // Group 1 has two winners whom nothing separates. The lower seed wins their play-off.
  await press(page, 'Set up the final');
  await answer(page, 'Seat the final');
  await page.getByRole('alert').getByText('Group 1: choose 1').waitFor();
  const [first, second] = await report(id, 'groups', organiser);
  const finalists = [
    (await report(first.id, 'standings', organiser))[1].name,
    (await report(second.id, 'standings', organiser))[0].name,
  ];
  await page.getByRole('group', { name: 'Group 1: choose 1' }).getByRole('checkbox').last().check();
  await inspect(page, 'tournament-promotion');
  await answer(page, 'Seat the final');
  await follow(page, 'Open the final');
  await press(page, 'Pair round 1');
  await follow(page, 'Enter results');
  await page.getByRole('button', { name: finalists[0] }).click();
  await follow(page, 'Back to the whole event');
  await press(page, 'Finish the tournament');
  await answer(page, 'Finish');
  await see(page, 'Final standings');
  await inspect(page, 'tournament-overview');

  await follow(page, 'History');
  await see(page, 'Finalists chosen');
  await page.getByLabel('Group').selectOption('Group 1');
  await see(page, /^Round 1, table 1: .* won \(corrected\)$/);
  assert.match(await page.locator('.changes li').first().innerText(), /Finished\s+Organiser/);
  await inspect(page, 'tournament-history');

  await follow(page, 'Standings');
  await page.getByLabel('Search by name or school').waitFor();
  assert.deepEqual(
    (await page.locator('td .person > bdi').allTextContents()).slice(0, 2),
    finalists,
  );
  await page.getByLabel('Crosstable').check();
  await see(page, 'R1');
  await inspect(page, 'tournament-standings');

  await page.getByLabel('Schools', { exact: true }).check();
  await page.getByLabel('Count each school’s best').waitFor();
  assert.deepEqual(
    await page.locator('td.entrant').allTextContents(),
    (await report(id, 'schools', organiser)).map(({ school }) => school),
  );
  await inspect(page, 'tournament-schools');

  await follow(page, 'Print and export');
  await inspect(page, 'tournament-exports');
  const lines = (await download(page, 'Standings, CSV')).buffer.toString().trim().split('\n');
  assert.equal(lines.length, 1 + NAMES.length);
  assert.ok(lines[1].includes(finalists[0]), lines[1]);
  await follow(page, 'Open: Who is in which group');
  await page.locator('.sheet').first().waitFor();
  assert.deepEqual(await page.locator('.sheet h2').allTextContents(), [
    'Escola de Aveiro',
    'Escola de Évora',
  ]);
  await inspect(page, 'tournament-print-groups');
  for (const [sheet, pages] of [
    ['standings', 1],
    ['group-standings', 3],
    ['schools', 1],
  ]) {
    await page.goto(`/tournaments/${id}/print/${sheet}`);
    await inspect(page, `tournament-print-${sheet}`);
    assert.equal(
      (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length,
      pages,
      sheet,
    );
  }
});

test('at tables of four, players swap, miss a round and share a win', async () => {
  const { id, organiser, call } = await eventOf(NAMES, {
    play: 'board',
    game: 'graphomic',
    table_size: 4,
  });
  const { tables } = await call('POST', '/rounds');
  const [one, other] = tables.map(({ entrants }) => entrants[0]);
  const page = await site.visit(`/tournaments/${id}/entrants`, { player: organiser });
  await press(page, 'Edit: Ana');
  await page.getByText('Rounds that they will miss').click();
  await page.getByRole('dialog').getByLabel('Round 2').selectOption('zero');
  await answer(page, 'Save');
  await see(page, 'Misses round 2');

  await follow(page, 'Rounds');
  await press(page, 'Swap two players');
  await page.getByLabel('This player').selectOption(one);
  await page.getByLabel('Changes places with').selectOption(other);
  await answer(page, 'Swap');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await page.locator('.table-row').first().press('4');
  await page.keyboard.press('Enter');
  for (const seat of [0, 2]) await page.getByRole('dialog').getByRole('checkbox').nth(seat).check();
  await answer(page, 'Save result');
  await saved(page, '2 of 2');
  const games = await report(id, 'games', organiser);
  assert.deepEqual(
    games.map(({ seats, result }) => [seats[0].id, result.winners]),
    [
      [other, [3]],
      [one, [0, 2]],
    ],
  );
  await see(page, '½–0–½–0');

  await press(page, 'Pair round 2');
  await atTable(page, 'Table 1');
  await see(page, 'Away, no points');
});

test('under the pie rule, a table says who starts and names no colour', async () => {
  const { id, organiser, call } = await eventOf(['Ana', 'Rui'], {
    rounds: 1,
    rules: { pie: true },
  });
  await call('POST', '/rounds', {});
  const page = await site.visit(`/tournaments/${id}/rounds`, { player: organiser });
  await page.locator('.starts').waitFor();
  assert.equal(await page.locator('main .mark').count(), 0);
});
