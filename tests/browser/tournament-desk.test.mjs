// Typing results without looking, and the pages that an organiser keeps open all day.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect, site } from './harness.mjs';
import {
  answer,
  atTable,
  callOn,
  eventOf,
  numbered,
  pairedEvent,
  playRound,
  press,
  row,
  saved,
  see,
} from './tournament-steps.mjs';

const winnersIn = async (call, round) =>
  (await call('GET', `/rounds/${round}`)).tables.map(({ result }) => result?.winners);

test('however a result is entered, the next digit goes to the next table', async () => {
  const { id, organiser, call } = await eventOf(numbered(12), { play: 'board' });
  await call('POST', '/rounds');
  const page = await site.visit(`/tournaments/${id}/rounds`, { player: organiser });
  await atTable(page, 'Table 1');
  await page.keyboard.press('Enter');
  await answer(page, 'Save result');
  await page.keyboard.type('1');
  await row(page, 3).locator('.side').first().click();
  await page.keyboard.type('1');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.type('221');
  await saved(page, '6 of 6');
  assert.deepEqual(await winnersIn(call, 1), [[], [0], [0], [1], [1], [0]]);

  await page.keyboard.type('2');
  await page.getByRole('alertdialog', { name: '“2” went to no table' }).waitFor();
});

test('a key that is no result stops the typist, and nothing after it is entered', async () => {
  const { id, organiser, call } = await eventOf(numbered(10), {
    play: 'board',
    game: 'graphomic',
    table_size: 4,
  });
  const { tables } = await call('POST', '/rounds');
  assert.equal(tables[1].entrants.length, 3);
  const page = await site.visit(`/tournaments/${id}/rounds`, { player: organiser });
  await atTable(page, 'Table 1');
  await page.keyboard.type('442\n1');
  const alarm = page.getByRole('alertdialog', { name: '“4” is not a result for Table 2' });
  await alarm.getByText('Also ignored: 2 1').waitFor();
  await inspect(page, 'tournament-stray-key');
  await page.keyboard.press('Escape');
  await atTable(page, 'Table 2');
  await page.keyboard.type('3q');
  await page.getByRole('alertdialog', { name: '“q” is not a result for Table 3' }).waitFor();
  await saved(page, '2 of 3');
  assert.deepEqual(await winnersIn(call, 1), [[3], [2], undefined]);
});

test('pairing shows the new round, and a colleague’s pairing only points to it', async () => {
  const { id, organiser, call } = await eventOf(numbered(8), { play: 'board', rounds: 4 });
  await playRound(call);
  await playRound(call);
  const page = await site.visit(`/tournaments/${id}/rounds`, { player: organiser });
  await page.getByLabel('Round', { exact: true }).selectOption('1');
  await see(page, 'This is round 1. The latest is round 2.');
  await playRound(call);
  await see(page, 'This is round 1. The latest is round 3.');
  await press(page, 'Pair round 4');
  await page.getByRole('heading', { name: 'Round 4' }).waitFor();
  await atTable(page, 'Table 1');
  assert.match(
    await page.getByRole('link', { name: 'Print pairings' }).getAttribute('href'),
    /round=4$/,
  );
});

test('a corrected name comes with the first reading after it', async () => {
  const { organiser, call, tables, desk } = await pairedEvent();
  // The reading that follows every change by some seconds never comes.
  const page = await desk(organiser, {
    prepare: (page) =>
      page.addInitScript(() => {
        const { setTimeout } = window;
        window.setTimeout = (task, ms) => (ms === 3000 ? 0 : setTimeout(task, ms));
      }),
  });
  await atTable(page, 'Table 1');
  await call('PATCH', `/entrants/${tables[0].entrants[0]}`, { name: 'Matilde' });
  await row(page, 1).getByText('Matilde').waitFor();
});

test('a group’s page follows its event’s name', async () => {
  const { organiser, call } = await eventOf(numbered(4), { play: 'board', rounds: 1 });
  const { items } = await call('POST', '/groups', { size: 2 });
  const page = await site.visit(`/tournaments/${items[0].id}/rounds`, { player: organiser });
  await see(page, 'Club night');
  await call('PATCH', '', { name: 'County final' });
  await see(page, 'County final');
});

test('no row spills out of its card on a small phone', async () => {
  const names = numbered(6).map((name) => `Maria Constança Albuquerque ${name}`);
  const events = [
    await eventOf(names),
    await eventOf(names, { play: 'board', game: 'graphomic', table_size: 6 }),
  ];
  await events[0].call('POST', '/groups', { size: 3 });
  const spills = [];
  for (const { id, organiser, call: onEvent } of events) {
    const call = callOn((await onEvent('GET', '')).groups[0] ?? id, organiser);
    const { tables } = await call('POST', '/rounds');
    const [entrant] = tables[0].entrants;
    await call('PUT', '/rounds/1/tables/1/result', { winners: [] });
    await call('PATCH', `/entrants/${entrant}`, { school: 'Agrupamento de Escolas', rating: 1500 });
    await call('PUT', `/entrants/${entrant}/byes/2`, { kind: 'half' });
    const page = await site.visit('/rules', {
      player: organiser,
      locale: 'pt-PT',
      // 320, less a scroll bar.
      viewport: { width: 305, height: 600 },
    });
    for (const section of ['', '/entrants', '/rounds', '/standings', '/settings']) {
      spills.push(...(await page.evaluate(findSpills, `/tournaments/${id}${section}`)));
    }
  }
  assert.deepEqual(spills, []);
});

/** Runs in the page. Only a table of tie-breaks may scroll inside its card. */
async function findSpills(path) {
  await (await import('/assets/core/router.js')).navigate(path);
  const parts = [...document.querySelectorAll('main .card *')];
  return parts
    .filter((part) => !part.closest('.scroll')?.querySelector('th.muted'))
    .filter((part) => {
      const card = part.closest('.card');
      const edge =
        card.getBoundingClientRect().right - parseFloat(getComputedStyle(card).paddingRight);
      return part.getBoundingClientRect().right > edge + 1;
    })
    .slice(0, 2)
    .map((part) => `${path}: ${part.tagName}.${part.className} ${part.textContent.slice(0, 40)}`);
}
