// Two organisers at one event: neither replaces the other's work unseen.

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

/** The page then hears of nobody else's changes. */
const deaf = (page) => page.routeWebSocket(/\/ws$/, () => {});

async function seeVersion(page, title, names, result) {
  const version = page.getByRole('group', { name: title, exact: true });
  await version.getByText(result, { exact: true }).waitFor();
  assert.deepEqual(await version.locator('bdi').allTextContents(), names);
}

test('the retry after a lost answer leaves a colleague’s correction alone, and is not confirmed', async () => {
  const { organiser, helper, names, winners, desk } = await pairedEvent();
  const [a, b] = [await desk(organiser), await desk(helper, { prepare: deaf })];
  let areAnswersLost = true;
  await b.route('**/result', async (route) =>
    areAnswersLost ? route.fetch().then(() => route.abort()) : route.continue(),
  );
  await b.evaluate(() => {
    const echo = document.querySelector('.echo');
    new MutationObserver(() => (window.wasGreen ||= echo.matches('.good'))).observe(echo, {
      attributes: true,
    });
  });
  await b.keyboard.type('1');
  await saved(a, '1 of 2');
  await row(a, 1).press('2');
  await echoed(a, 'good', `Table 1: ${names[0][1]} won (corrected)`);
  await echoed(b, 'warning', /Saving…/);

  areAnswersLost = false;
  await echoed(b, 'warning', `Table 1 is not as you entered it. Now: ${names[0][1]} won`);
  await saved(b, '1 of 2');
  assert.deepEqual(await winners(), [[1], null]);
  assert.equal(await b.evaluate(() => window.wasGreen), false);
});

test('a win entered offline does not pass to the pupil who was swapped in', async () => {
  const { id, helper, call, tables, names, winners, desk } = await pairedEvent();
  const page = await desk(helper);
  await page.context().setOffline(true);
  await page.keyboard.type('1');
  await see(page, /1 result will be sent/);
  await call('POST', '/rounds/1/swap', { entrants: tables.map(({ entrants }) => entrants[0]) });
  await page.context().setOffline(false);

  await seeVersion(page, 'The table now', [names[1][0], names[0][1]], 'No result');
  await seeVersion(page, 'Your entry', names[0], `${names[0][0]} won`);
  assert.deepEqual(await winners(), [null, null]);
  assert.equal(await page.getByRole('button', { name: 'Use mine instead' }).count(), 0);
  await inspect(page, 'tournament-clash-swap');
  await press(page, 'Enter a result for the new players');
  await page.getByRole('dialog').getByLabel(names[0][1]).check();
  await answer(page, 'Save result');
  await saved(page, '1 of 2');
  assert.deepEqual(
    (await report(id, 'games', helper)).map(({ seats, result }) => seats[result.winners[0]].name),
    [names[0][1]],
  );
});

test('opposite results clash, and only the screen whose result stands confirms it', async () => {
  const { organiser, helper, names, winners, desk } = await pairedEvent();
  const [a, b] = [await desk(organiser), await desk(helper, { prepare: deaf })];
  await a.keyboard.type('1');
  await echoed(a, 'good', `Table 1: ${names[0][0]} won`);
  await b.keyboard.type('2');
  await seeVersion(b, 'Entered by Organiser', names[0], `${names[0][0]} won`);
  await seeVersion(b, 'Your entry', names[0], `${names[0][1]} won`);
  await echoed(b, 'error', /Not saved/);
  await see(b, '0 of 2 results · 1 not saved');
  await see(b, 'Someone else has changed this table meanwhile.');
  assert.deepEqual(await winners(), [[0], null]);
  await inspect(b, 'tournament-clash');

  await b.reload();
  await row(b, 1).getByRole('button', { name: 'Review' }).click();
  await b.locator('.choice:focus').getByRole('button', { name: 'Use mine instead' }).click();
  await saved(b, '1 of 2');
  await echoed(a, 'warning', `Table 1 is not as you entered it. Now: ${names[0][1]} won`);
  assert.deepEqual(await winners(), [[1], null]);
});

test('the same result from two organisers is no clash', async () => {
  const { helper, call, names, desk } = await pairedEvent();
  const page = await desk(helper, { prepare: deaf });
  await call('PUT', '/rounds/1/tables/1/result', { winners: [0] });
  await page.keyboard.type('1');
  await echoed(page, 'good', `Table 1: ${names[0][0]} won`);
  await saved(page, '1 of 2');
});

test('a result that arrives behind an open dialog is a clash too, and can be kept', async () => {
  const { helper, call, names, winners, desk } = await pairedEvent();
  const page = await desk(helper, { locale: 'pt-PT', phone: true });
  await row(page, 1).getByRole('button', { name: 'Mais…' }).click();
  await call('PUT', '/rounds/1/tables/1/result', { winners: [0] });
  await see(page, '1 de 2 resultados');
  await answer(page, 'Guardar resultado');
  await seeVersion(page, 'Registado por Organiser', names[0], `${names[0][0]} ganhou`);
  await seeVersion(page, 'O teu registo', names[0], 'Empate');
  await inspect(page, 'tournament-clash-pt');
  await press(page, 'Manter assim');
  await see(page, '1 de 2 resultados');
  assert.deepEqual(await winners(), [[0], null]);
});

test('a result is cleared by key or button, but not unseen, and the history names who won at the time', async () => {
  const { organiser, helper, call, tables, names, winners, desk } = await pairedEvent();
  const page = await desk(helper);
  await page.keyboard.type('11');
  await page.getByRole('button', { name: 'Pair round 2' }).waitFor();
  const stale = await desk(organiser, { prepare: deaf });
  await row(page, 2).press('2');
  await saved(page, '2 of 2');
  await row(stale, 2).press('Delete');
  await seeVersion(stale, 'Entered by Helper', names[1], `${names[1][1]} won`);
  await stale.close();

  await row(page, 2).press('Delete');
  await echoed(page, 'good', 'Table 2: Result cleared');
  await row(page, 1).getByRole('button', { name: 'Clear' }).click();
  await atTable(page, 'Table 1');
  await saved(page, '0 of 2');
  await page.getByRole('button', { name: 'Pair round 2' }).waitFor({ state: 'detached' });
  assert.deepEqual(await winners(), [null, null]);

  await call('POST', '/rounds/1/swap', { entrants: tables.map(({ entrants }) => entrants[0]) });
  await follow(page, 'History');
  await see(page, 'Round 1, table 1: result cleared');
  await see(page, `Round 1, table 1: ${names[0][0]} won`);
});

test('the history of a knockout keeps its names when an earlier round is corrected', async () => {
  const { id, organiser, call, names, tables } = await pairedEvent({
    format: 'knockout',
    rounds: undefined,
  });
  const enter = (round, table, seat) =>
    call('PUT', `/rounds/${round}/tables/${table}/result`, { winners: [seat] });
  for (const table of [1, 2]) await enter(1, table, 0);
  const seat = (await call('POST', '/rounds')).tables[0].entrants.indexOf(tables[0].entrants[0]);
  await enter(2, 1, seat);
  await call('DELETE', '/rounds/2/tables/1/result');
  await enter(1, 1, 1);
  await enter(2, 1, seat);
  const page = await site.visit(`/tournaments/${id}/history`, { player: organiser });
  await see(page, `Round 2, table 1: ${names[0][0]} won`);
  await see(page, `Round 2, table 1: ${names[0][1]} won (corrected)`);

  await follow(page, 'Rounds');
  await page.getByLabel('Round', { exact: true }).selectOption('Round 1');
  await saved(page, '2 of 2');
  await row(page, 1).press('Delete');
  await see(page, /Only results of the round in play can be cleared/);
});

test('Settings saves only what was edited there, and the other fields follow a colleague', async () => {
  const { id, organiser, call } = await eventOf(['Ana', 'Rui'], {});
  const [stale, live] = await Promise.all(
    [deaf, undefined].map((prepare) =>
      site.visit(`/tournaments/${id}/settings`, { player: organiser, prepare }),
    ),
  );
  await stale.getByLabel('Name of the tournament').fill('Winter league');
  await live.getByLabel('Break before an automatic round', { exact: true }).fill('2');
  const [first, second, third] = await Promise.all(
    ['First', 'Second', 'Third'].map((name) => site.signUp(name)),
  );
  await call('PATCH', '', { no_show_ms: 90_000, auto_advance: true });
  await press(stale, 'Save');
  await eventually(
    async () => (await live.getByLabel('Name of the tournament').inputValue()) === 'Winter league',
  );
  const noShow = await live.getByLabel('Time to show up and move').all();
  assert.deepEqual(await Promise.all(noShow.map((part) => part.inputValue())), ['90', 'seconds']);
  await inspect(live, 'tournament-settings-online');
  const [patch] = await Promise.all([
    live.waitForRequest((request) => request.method() === 'PATCH'),
    press(live, 'Save'),
  ]);
  assert.deepEqual(patch.postDataJSON(), { break_ms: 120_000 });
  await live.getByText('Saved.').waitFor();

  await call('PATCH', '', { co_organisers: [first.id] });
  await stale.getByLabel('Link to their profile').fill(second.id);
  await press(stale, 'Add co-organiser');
  await see(stale, 'Second');
  await call('PATCH', '', { co_organisers: [first.id, second.id, third.id] });
  await press(stale, 'Remove: First');
  await see(stale, 'Third');
  const { name, no_show_ms, auto_advance, break_ms, co_organisers } = await call('GET', '');
  assert.deepEqual(
    [name, no_show_ms, auto_advance, break_ms],
    ['Winter league', 90_000, true, 120_000],
  );
  assert.deepEqual(co_organisers.toSorted(), [second.id, third.id].toSorted());
});
