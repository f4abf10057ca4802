// A tournament's form, printouts, files and history.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { printed } from './pdf.mjs';
import { download, eventOf, follow, press, report, see } from './tournament-steps.mjs';

const pupils = (length) => Array.from({ length }, (_, index) => `Pupil ${index + 1}`);

test('the form takes another game, two games for each pairing, and the size of a table', async () => {
  const player = await site.signUp('Organiser');
  await site.call('POST', '/players/me/recovery-code', undefined, player);
  const page = await site.visit('/tournaments/new', { player });
  async function create(name) {
    await page.getByLabel('Name of the tournament').fill(name);
    await press(page, 'Create tournament');
    await page.getByRole('heading', { name }).waitFor();
    return site.call('GET', new URL(page.url()).pathname, undefined, player);
  }
  await page.getByLabel('Another game').check();
  await page.getByLabel('Name of the game').fill('Hex');
  await page.getByLabel('Two games for each pairing').check();
  await page.getByLabel('Choose my own tie-breaks').check();
  const buchholz = page.getByRole('option', { name: /Buchholz/ });
  assert.ok((await buchholz.count()) > 0);
  await page.getByLabel('Round robin').check();
  assert.equal(await buchholz.count(), 0);
  await inspect(page, 'tournament-new-other');
  const { game, game_name, games, tiebreaks } = await create('League');
  assert.deepEqual([game, game_name, games, tiebreaks], ['other', 'Hex', 2, ['DE', 'WIN', 'SB']]);

  await page.goto('/tournaments/new');
  await page.getByLabel('Two games for each pairing').check();
  await page.getByLabel('Graphomic', { exact: true }).check();
  await page.getByLabel('Players at each table').fill('4');
  assert.equal(await page.getByLabel('Two games for each pairing').count(), 0);
  const evening = await create('Evening');
  assert.deepEqual([evening.table_size, evening.games], [4, 1]);
});

test('every page of printed pairings has the event, the group and the round', async () => {
  const { id, organiser, call } = await eventOf(pupils(56), { play: 'board', games: 2 });
  await call('POST', '/groups', { size: 28 });
  await call('POST', '/groups/rounds', { number: 1 });
  const page = await site.visit(`/tournaments/${id}/print/pairings`, { player: organiser });
  await see(page, 'Group 2 · Round 1');
  const [one, two] = await Promise.all(
    [0, 1].map((n) => page.locator('tbody tr').nth(n).locator('td').allTextContents()),
  );
  assert.deepEqual(
    [one.slice(0, 2), two],
    [
      ['1', '1'],
      ['1', '2', one[3], one[2], ''],
    ],
  );
  assert.deepEqual(
    (await printed(page, 'pairings')).map(({ has }) => [
      has('Club night') && has('Table Game'),
      [1, 2].filter((n) => has(`Group ${n} · Round 1`)),
    ]),
    [1, 1, 2, 2].map((group) => [true, [group]]),
  );
});

test('standings mark who withdrew, on paper and in Portuguese files, and certificates follow them', async () => {
  const { id, organiser, call } = await eventOf(['Ana', 'Rui'], { play: 'board', rounds: 1 });
  const {
    tables: [{ entrants }],
  } = await call('POST', '/rounds');
  await call('PUT', '/rounds/1/tables/1/result', { winners: [0] });
  await call('POST', `/entrants/${entrants[1]}/withdraw`);
  await call('POST', '/finish', {});
  const [winner, quitter] = (await report(id, 'standings', organiser)).map(({ name }) => name);

  const page = await site.visit(`/tournaments/${id}/exports`, {
    player: organiser,
    locale: 'pt-PT',
  });
  const [header] = (await download(page, 'Classificação, CSV')).buffer.toString().split('\r\n');
  assert.match(header, /;Nome;.*;Desistiu$/);
  const [workbook] = await Promise.all([
    page.waitForRequest(/workbook/),
    download(page, 'Tudo num só livro Excel'),
  ]);
  assert.equal(new URL(workbook.url()).search, '?language=pt');

  await follow(page, 'Abrir: Classificação');
  await see(page, 'Classificação final');
  const [sheet] = await printed(page, 'standings');
  assert.deepEqual(
    [winner, quitter].map((name) => sheet.has(`${name} Desistiu`)),
    [false, true],
  );

  await page.goBack();
  await follow(page, 'Abrir: Diplomas');
  assert.match(
    await page.locator('.certificate').first().textContent(),
    new RegExp(`${winner}pelo 1.º lugar emClub night`),
  );
});

test('the history says what changed in the settings, and what was taken back', async () => {
  const helper = await site.signUp('Helper');
  const { id, organiser, call } = await eventOf(pupils(5), { play: 'board', games: 2 });
  await call('PATCH', '', { name: 'League', break_ms: 90_000, co_organisers: [helper.id] });
  await call('PATCH', '', { sign_up: true, co_organisers: [] });
  await call('POST', '/groups', { size: 3 });
  const { groups } = await call('GET', '');
  const mover = (await report(id, 'entrants', organiser)).find(
    ({ tournament }) => tournament === groups[0],
  );
  await call('POST', `/entrants/${mover.id}/move`, { group: groups[1] });
  await call('DELETE', '/groups');
  await call('PATCH', '', { rounds: 1 });
  await call('POST', '/rounds');
  await call('DELETE', '/rounds/1');
  await call('POST', '/rounds');
  await call('POST', '/entrants?seat=bye', [{ name: 'Eva' }]);
  const { tables } = await call('GET', '/rounds/1');
  for (const { number } of tables)
    await call('PUT', `/rounds/1/tables/${number}/result`, { winners: [0] });
  await call('POST', '/finish', {});
  await call('DELETE', '/finish');
  const names = new Map(
    (await report(id, 'entrants', organiser)).map(({ id, name }) => [id, name]),
  );

  const page = await site.visit(`/tournaments/${id}/history`, { player: organiser });
  await see(page, 'Reopened');
  assert.deepEqual((await page.locator('.changes > li > span').allTextContents()).toReversed(), [
    'Created',
    'Entered: 5 entrants',
    'Renamed from “Club night” to “League” · Break before an automatic round: from 0 s to 1 min 30 s · Co-organiser added: Helper',
    'Players may now sign themselves up · Co-organiser removed: Helper',
    'Split into 2 groups',
    `${mover.name} moved to a group that no longer exists`,
    'Groups joined again',
    'Number of rounds changed to 1',
    'Round 1 paired',
    'Round 1 unpaired',
    'Round 1 paired',
    'Entered: Eva',
    'Round 1: Eva came late, and plays whoever had the bye',
    ...tables.map(
      ({ pairing, game, entrants }) =>
        `Round 1, table ${pairing}, game ${game}: ${names.get(entrants[0])} won`,
    ),
    'Finished',
    'Reopened',
  ]);
});
