import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect, site } from './harness.mjs';
import {
  answer,
  atTable,
  download,
  eventOf,
  follow,
  keepRecoveryCode,
  press,
  report,
  saved,
  see,
  watchKey,
} from './tournament-steps.mjs';

const NAMES = ['Inês', 'João', 'Rui', 'Ana', 'Marta', 'Tomás'];

test('an exported workbook is the roster of a round robin, which is renamed and finished early', async () => {
  const earlier = await eventOf(NAMES.slice(0, 3), { play: 'board' });
  const page = await site.visit(`/tournaments/${earlier.id}/exports`, {
    player: earlier.organiser,
  });
  const workbook = await download(page, 'Entrants, Excel');
  assert.match(workbook.name, /\.xlsx$/);

  await page.goto('/tournaments/new');
  await page.getByLabel('Name of the tournament').fill('League');
  await page.getByLabel('Round robin').check();
  await page.getByLabel('Play everyone twice').check();
  await page.getByLabel('Choose my own tie-breaks').check();
  await page.getByLabel('Tie-break 2').selectOption('WIN');
  assert.equal(await page.getByLabel('Play with a clock').isVisible(), false);
  await page.getByRole('banner').getByRole('link', { name: 'Tournaments' }).click();
  await page.goBack();
  await press(page, 'Create tournament');
  await keepRecoveryCode(page);
  await follow(page, 'Add entrants');
  const id = new URL(page.url()).pathname.split('/')[2];
  await page
    .getByLabel('Excel or CSV file')
    .setInputFiles({ ...workbook, mimeType: 'application/octet-stream' });
  await press(page, 'Import');
  await see(page, '3 entrants added.');

  await follow(page, 'Rounds');
  await press(page, 'Pair round 1');
  await answer(page, 'Start');
  await see(page, 'Rests');
  await page.locator('.table-row').press('1');
  await saved(page, '1 of 1');

  await follow(page, 'Settings');
  await page.getByLabel('Name of the tournament').fill('Winter league');
  await page.getByLabel('Break before an automatic round', { exact: true }).fill('2.5');
  await page.getByLabel('Break before an automatic round: unit').selectOption('days');
  await press(page, 'Save');
  await page.getByRole('heading', { name: 'Winter league' }).waitFor();
  await press(page, 'Finish early');
  await answer(page, 'Finish');
  await see(page, 'Finished');
  const { rounds, round, tiebreaks, break_ms } = await site.call(
    'GET',
    `/tournaments/${id}`,
    undefined,
    earlier.organiser,
  );
  assert.deepEqual([rounds, round, tiebreaks, break_ms], [6, 1, ['DE', 'WIN', 'SB'], 216_000_000]);

  await follow(page, 'Print and export');
  assert.match(
    (await download(page, 'For chess software, TRF')).buffer.toString(),
    /^012 Winter league/,
  );
  assert.equal(
    (await download(page, 'Everything in one Excel workbook')).buffer.toString('latin1', 0, 2),
    'PK',
  );
});

test('a round robin of twelve prints on one sheet, with every column', async () => {
  const { id, call } = await eventOf(
    [...'ABCDEFGHIJKL'].map((letter) => `Maria ${letter}. Gonçalves Lourenço`),
    { play: 'board', format: 'round_robin', rounds: undefined },
  );
  for (let round = 1; round <= 11; round++) {
    const { tables } = await call('POST', '/rounds');
    for (const { number } of tables) {
      await call('PUT', `/rounds/${round}/tables/${number}/result`, {
        winners: number % 3 ? [0] : [],
      });
    }
  }
  // A4 in landscape, within its margins.
  const page = await site.visit(`/tournaments/${id}/print/group-standings${await watchKey(call)}`, {
    viewport: { width: 1016, height: 688 },
  });
  await page.emulateMedia({ media: 'print' });
  await see(page, 'R11');
  assert.equal(
    await page.locator('.sheet .scroll').evaluate((table) => table.scrollWidth - table.clientWidth),
    0,
  );
  const pdf = (
    await page.pdf({
      format: 'A4',
      path: process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/crosstable.pdf`,
    })
  ).toString('latin1');
  assert.deepEqual(
    [...pdf.matchAll(/\/MediaBox \[0 0 (\d+)\S* (\d+)/g)].map(
      ([, width, height]) => Number(width) > Number(height),
    ),
    [true],
  );
});

test('a drawn knockout game is replayed and overruled, and the bracket follows', async () => {
  const { id, organiser, call } = await eventOf(NAMES.slice(0, 5), {
    format: 'knockout',
    rounds: undefined,
    visibility: 'unlisted',
  });
  const pupil = await site.visit(`/tournaments/${id}`, { phone: true });
  await press(pupil, 'Enter this tournament');
  await pupil.getByLabel('Your name').fill('Vasco');
  await press(pupil, 'Continue');
  await answer(pupil, 'Enter');
  await press(pupil, 'Withdraw');
  await answer(pupil, 'Withdraw');
  await press(pupil, 'Come back');
  await see(pupil, /You are in/);

  const vasco = (await report(id, 'entrants', organiser)).at(-1);
  const { tables } = await call('POST', '/rounds');
  const table = tables.find(({ entrants }) => entrants.includes(vasco.id));
  await follow(pupil, 'Play your match');
  await see(pupil, /A move is due/);
  await press(pupil, 'Offer a draw');
  await pupil.getByRole('button', { name: 'Take back the offer' }).waitFor();
  await inspect(pupil, 'tournament-match');
  const {
    items: [{ code }],
  } = await call('POST', '/links', {
    entrants: table.entrants.filter((each) => each !== vasco.id),
  });
  await site.call(
    'POST',
    `/matches/${table.matches[0]}/offer-draw`,
    {},
    await site.call('POST', '/sign-in', { code }),
  );
  await follow(pupil, 'Back to the tournament');
  await see(pupil, 'Draw · Needs a winner');
  await follow(pupil, 'Play your match');

  const page = await site.visit(`/tournaments/${id}/rounds`, { player: organiser });
  for (const { number, entrants } of tables) {
    await page
      .locator('.table-row')
      .nth(number - 1)
      .press('Enter');
    await page.getByText('This ends the match').waitFor();
    await page
      .getByRole('dialog')
      .getByRole('checkbox')
      .nth(Math.max(entrants.indexOf(vasco.id), 0))
      .check();
    await answer(page, 'Save result');
  }
  await see(pupil, 'The organiser stopped this game.');
  await press(page, 'Pair round 2');
  await see(page, '0 of 2 results');
  await inspect(page, 'tournament-tables-online');
  await follow(page, 'Standings');
  await page.getByLabel('Bracket').check();
  await page.locator('.bracket').waitFor();
  const column = (index) => page.locator('.bracket section').nth(index);
  const through = await column(0)
    .locator('li')
    .evaluateAll((ties) =>
      ties.map((tie) => (tie.querySelector('.won') ?? tie).querySelector('bdi').textContent),
    );
  assert.deepEqual(await column(1).locator('.person').allTextContents(), through);
  assert.ok(through.includes('Vasco'));
  await inspect(page, 'tournament-bracket');
});

test('groups that drift apart are brought level, and a correction reseats the final', async () => {
  const { id, organiser, call } = await eventOf([...NAMES, 'Sara', 'Gil'], { play: 'board' });
  const {
    items: [ahead],
  } = await call('POST', '/groups', { size: 4 });
  await call('POST', '/groups/rounds');
  const inGroup = (method, path, body) =>
    site.call(method, `/tournaments/${ahead.id}${path}`, body, organiser);
  for (const table of [1, 2]) {
    await inGroup('PUT', `/rounds/1/tables/${table}/result`, { winners: [0] });
  }
  await inGroup('POST', '/rounds');

  const page = await site.visit(`/tournaments/${id}/rounds`, { player: organiser });
  await atTable(page, 'Group 2 · Table 1');
  await page.keyboard.type('11');
  await press(page, 'Pair round 2 in every group');
  await see(page, '0 of 4 results');
  await page.getByLabel('Go to').fill('1');
  await page.keyboard.press('Enter');
  await page.keyboard.type('1111');
  await saved(page, '4 of 4');
  await press(page, 'Set up the final');
  await answer(page, 'Seat the final');
  await see(page, 'Open the final');

  const finalists = async () =>
    (await report((await call('GET', '')).final, 'entrants', organiser)).map(
      (entrant) => entrant.id,
    );
  const [before, { tables }] = [await finalists(), await inGroup('GET', '/rounds/2')];
  const decider = tables.find(({ entrants }) => before.includes(entrants[0]));
  await inGroup('PUT', `/rounds/2/tables/${decider.number}/result`, { winners: [1] });
  await press(page.locator('.outdated'), 'Choose the finalists again');
  await answer(page, 'Seat the final');
  await page.locator('dialog').waitFor({ state: 'detached' });
  assert.deepEqual(
    (await finalists()).toSorted(),
    before.map((each) => (each === decider.entrants[0] ? decider.entrants[1] : each)).toSorted(),
  );
});

test('an online Graphomic event takes a bot and a lost slip, and is shown on the projector', async () => {
  const page = await site.visit('/tournaments/new', { player: await site.signUp('Organiser') });
  await page.getByLabel('Name of the tournament').fill('Graphomic evening');
  await page.getByLabel('Online', { exact: true }).check();
  await page.getByLabel('Graphomic', { exact: true }).check();
  await page.getByLabel('Rules', { exact: true }).selectOption('Everything');
  await press(page, 'Create tournament');
  await see(page, /These rules have opening weights/);
  await page.getByLabel('Rules', { exact: true }).selectOption('Trading');
  await press(page, 'Create tournament');
  await keepRecoveryCode(page);
  await follow(page, 'Add entrants');
  // The typist is through the list before the server has answered for the first name.
  let typed;
  await page.route('**/entrants', async (route) =>
    route.continue(route.request().method() === 'POST' ? await typed : undefined),
  );
  typed = page.getByLabel('Name', { exact: true }).pressSequentially(
    NAMES.slice(0, 5)
      .map((name) => `${name}\n`)
      .join(''),
  );
  await page.getByRole('button', { name: 'Edit: Marta' }).waitFor();
  assert.deepEqual(await page.locator('td.entrant').allTextContents(), NAMES.slice(0, 5));
  await press(page, 'Add a bot');
  await see(page, /6 entrants/);
  await press(page, 'Edit: Rui');
  await inspect(page, 'tournament-edit');
  await page.getByRole('link', { name: 'New sign-in slip' }).click();
  await inspect(page, 'tournament-slips-form');
  await press(page, 'Make the slips');
  const rui = await site.call('POST', '/sign-in', {
    code: await page.locator('.slip code').textContent(),
  });
  assert.equal(rui.name, 'Rui');

  await follow(page, 'Graphomic evening');
  await press(page, 'Pair round 1');
  await answer(page, 'Start');
  await see(page, 'See the tables');
  await follow(page, 'Projector view');
  await page.locator('.live-boards .graph-drawing').nth(1).waitFor();
  await inspect(page, 'tournament-projector-graphomic');
  await press(page, 'Full screen');
  await page.waitForFunction(() => document.fullscreenElement);
});
