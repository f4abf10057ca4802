import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, inspect, site } from './harness.mjs';
import {
  answer,
  atTable,
  echoed,
  eventOf,
  follow,
  pairedEvent,
  press,
  report,
  row,
  saved,
  see,
} from './tournament-steps.mjs';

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

  const page = await site.visit(`/tournaments/${id}/rounds`, {
    player: helper,
    expectedErrors: /ERR_|WebSocket|status of 422/,
  });
  await atTable(page, 'Table 1');
  await site.kill();
  await page.keyboard.type('21');
  await see(page, /2 results will be sent/);
  page.on('dialog', (leaving) => leaving.accept());
  await page.goto('about:blank');
  await site.start();
  await page.goBack();
  await page.getByText('waiting in this browser: Table 1 and Table 2.').waitFor();
  await saved(page, '2 of 2');
  assert.deepEqual(
    (await report(id, 'games', organiser)).map(({ result }) => result.winners),
    [[1], [0]],
  );

  // This card moves the tables when it comes.
  await page.getByRole('button', { name: 'Pair round 2' }).waitFor();
  await page.getByRole('button', { name: 'More…' }).first().click();
  for (const box of await page.getByRole('dialog').getByRole('checkbox').all()) await box.check();
  await answer(page, 'Save result');
  await see(page, /Not saved\. In a forfeit someone is absent/);
  await see(page, '0–1');
  await echoed(page, 'error', /Not saved/);
  await inspect(page, 'tournament-refused');
  await press(page, 'Discard');
  await saved(page, '2 of 2');
  assert.equal(await page.locator('.echo.good').count(), 0);
});

test('while the tables cannot be read, a saved result stays and no result goes to the wrong round', async () => {
  const { id, organiser, call } = await eventOf(NAMES, { play: 'board' });
  await call('POST', '/rounds');
  for (const table of [1, 2]) {
    await call('PUT', `/rounds/1/tables/${table}/result`, { winners: [0] });
  }
  await call('POST', '/rounds');
  const page = await site.visit(`/tournaments/${id}/rounds`, {
    player: organiser,
    expectedErrors: /ERR_FAILED/,
  });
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

test('a hung request holds up no other table, does not count, and is sent again under its key', async () => {
  const { organiser, names, winners, desk } = await pairedEvent();
  const page = await desk(organiser, { prepare: (page) => page.clock.install() });
  const hung = [];
  let isHanging = true;
  await page.route(
    '**/tables/1/result',
    (route) => (hung.push(route.request()), isHanging || route.continue()),
  );
  await page.keyboard.type('12');
  await echoed(page, 'good', `Table 2: ${names[1][1]} won`);
  await see(page, '1 of 2 results · 1 not saved');
  await row(page, 1).getByText('Not saved yet').waitFor();
  assert.deepEqual(await winners(), [null, [1]]);
  await page.clock.fastForward(2000);
  await inspect(page, 'tournament-unsent');
  await follow(page, 'Standings');
  await see(page, `Table 1 (${names[0][0]} won).`);
  await follow(page, 'Rounds');

  isHanging = false;
  await page.clock.fastForward(10_000);
  await saved(page, '2 of 2');
  assert.deepEqual(await winners(), [[0], [1]]);
  assert.ok(hung.length > 1);
  assert.equal(
    new Set(hung.map((request) => request.headers()['idempotency-key'] + request.postData())).size,
    1,
  );
});

test('an unsent correction holds back the next round, and corrections of it arrive in order', async () => {
  const { organiser, winners, desk } = await pairedEvent();
  const page = await desk(organiser);
  await page.keyboard.type('11');
  await saved(page, '2 of 2');
  await page.getByRole('button', { name: 'Pair round 2', disabled: false }).waitFor();
  await page.route('**/result', (route) => route.abort());
  for (const key of ['2', 'Delete', '0']) await row(page, 1).press(key);
  // The server will refuse this one, which the correction after it cannot know.
  await row(page, 2).press('Enter');
  for (const box of await page.getByRole('dialog').getByRole('checkbox').all()) await box.check();
  await answer(page, 'Save result');
  await row(page, 2).press('2');
  await see(page, '0 of 2 results · 2 not saved');
  assert.ok(await page.getByRole('button', { name: 'Pair round 2' }).isDisabled());
  await follow(page, 'Settings');
  await press(page, 'Finish early');
  await page.getByText('Some of your results are not saved yet.').waitFor();
  await follow(page, 'Overview');
  assert.ok(await page.getByRole('button', { name: 'Pair round 2' }).isDisabled());

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Pair round 2', disabled: false }).waitFor();
  assert.deepEqual(await winners(), [[], [1]]);
});

test('unsent results outlast their tab, go only as their organiser, and apply once from two tabs', async () => {
  const { id, organiser, helper, winners, desk } = await pairedEvent();
  const first = await desk(helper);
  const browser = first.context();
  const senders = new Set();
  let isDown = true;
  await browser.route(
    '**/result',
    (route) => (
      senders.add(route.request().headers().authorization),
      isDown ? route.abort() : route.continue()
    ),
  );
  await first.keyboard.type('12');
  await row(first, 1).press('2');
  await see(first, '0 of 2 results · 2 not saved');
  const signIn = (page, player) =>
    page.evaluate(
      async (player) => (await import('/assets/core/identity.js')).setIdentity(player),
      player,
    );
  await signIn(first, organiser);
  await first.getByText('They will be sent when their organiser signs in again').waitFor();
  await first.close();

  const tabs = [await browser.newPage(), await browser.newPage()];
  for (const tab of tabs) await tab.goto(`/tournaments/${id}/rounds`);
  for (const tab of tabs) await saved(tab, '0 of 2');
  await signIn(tabs[0], helper);
  for (const tab of tabs) await see(tab, '0 of 2 results · 2 not saved');
  isDown = false;
  for (const tab of tabs) await saved(tab, '2 of 2');
  assert.deepEqual(await winners(), [[1], [1]]);
  assert.deepEqual([...senders], [`Bearer ${helper.token}`]);
  const { items } = await site.call('GET', `/tournaments/${id}/changes`, undefined, organiser);
  assert.deepEqual(
    items
      .filter(({ type, table }) => type === 'result' && table === 1)
      .map(({ result }) => result.winners),
    [[0], [1]],
  );
  assert.deepEqual(
    await tabs[1].evaluate(() =>
      Object.keys(localStorage).filter((key) => key.includes('.result.')),
    ),
    [],
  );
});

test('any request that gets no answer times out, and pairing is given longer', async () => {
  const { id, organiser } = await eventOf(NAMES, { play: 'board' });
  const page = await site.visit(`/tournaments/${id}/settings`, {
    player: organiser,
    prepare: (page) => page.clock.install(),
    expectedErrors: /ERR_|WebSocket/,
  });
  const held = [];
  await page.route('**/api/v1/tournaments/**', (route) =>
    route.request().method() === 'GET' ? route.continue() : held.push(route),
  );
  await page.getByLabel('Name of the tournament').fill('Renamed');
  await press(page, 'Save');
  await eventually(() => held.length === 1);
  await page.clock.fastForward(20_000);
  await see(page, 'The server cannot be reached. Try again.');

  await follow(page, 'Overview');
  await press(page, 'Pair round 1');
  await answer(page, 'Start');
  await eventually(() => held.length === 2);
  await page.clock.fastForward(60_000);
  await held[1].continue();
  await page.locator('#announcements').getByText('Round 1 is paired.').waitFor();
});
