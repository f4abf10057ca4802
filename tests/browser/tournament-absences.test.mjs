import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, inspect, site } from './harness.mjs';
import {
  answer,
  echoed,
  eventOf,
  follow,
  pairedEvent,
  press,
  report,
  row,
  saved,
  see,
  signInAll,
  watchKey,
} from './tournament-steps.mjs';

test('when automatic pairing stalls the event says why, and goes on once that is put right', async () => {
  const { id, organiser, call, tables, desk } = await pairedEvent({ auto_advance: true });
  const leavers = tables.flatMap(({ entrants }) => entrants).slice(1);
  for (const entrant of leavers) await call('POST', `/entrants/${entrant}/withdraw`);
  const page = await desk(organiser);
  await page.keyboard.type('11');
  await see(page, 'Automatic pairing cannot go on');
  await see(page, 'A round needs at least 2 entrants, and this one would have 1.');
  const pupil = await site.visit(`/tournaments/${id}${await watchKey(call)}`, {
    locale: 'pt-PT',
    phone: true,
  });
  await see(pupil, 'Uma ronda precisa de pelo menos 2 participantes, e esta teria 1.');
  assert.equal(await pupil.locator('.stall :is(a, button)').count(), 0);
  await pupil.close();

  await call('POST', `/entrants/${leavers[1]}/return`);
  await see(page, '0 of 1 results');
  assert.equal(await page.locator('.stall').count(), 0);
  await follow(page, 'History');
  await see(page, /^Automatic pairing could not go on\. A round needs/);
});

test('a knockout table with no replay left asks for a winner', async () => {
  const { id, organiser, call } = await eventOf(['Inês', 'João'], {
    format: 'knockout',
    rounds: undefined,
    auto_advance: true,
    replays: 0,
  });
  const {
    tables: [
      {
        matches: [match],
      },
    ],
  } = await call('POST', '/rounds');
  for (const player of await signInAll(call)) {
    await site.call('POST', `/matches/${match}/offer-draw`, {}, player);
  }
  const page = await site.visit(`/tournaments/${id}`, { player: organiser });
  await see(page, /No replay is left/);
  await page.locator('.stall').getByRole('link', { name: 'See the tables' }).click();
  await row(page, 1).press('Enter');
  await page.getByRole('dialog').getByLabel('João').check();
  await answer(page, 'Save result');
  await see(page, 'Finished');
  assert.equal(await page.locator('.stall').count(), 0);
});

test('a stalled group shows on its event’s pages, and is finished from there', async () => {
  const { id, organiser, call } = await eventOf(['Inês', 'João', 'Rui', 'Ana'], {
    play: 'board',
    auto_advance: true,
  });
  const {
    items: [group],
  } = await call('POST', '/groups', { size: 2 });
  await call('POST', '/groups/rounds');
  const page = await site.visit(`/tournaments/${id}`, { player: organiser });
  await see(page, 'Enter results');
  await site.call(
    'PUT',
    `/tournaments/${group.id}/rounds/1/tables/1/result`,
    { winners: [0] },
    organiser,
  );
  await see(page, 'Group 1: automatic pairing cannot go on');
  await see(page, /two would meet again/);
  await inspect(page, 'tournament-stalled');
  await press(page, 'Finish Group 1');
  await answer(page, 'Finish');
  await page.locator('.stall').waitFor({ state: 'detached' });
  assert.deepEqual(
    (await report(id, 'groups', organiser)).map(({ status }) => status),
    ['finished', 'playing'],
  );
});

test('a draw shows who took no share, and clearing it online starts a new match', async () => {
  const { id, organiser, call } = await eventOf(['Inês', 'João', 'Rui'], {
    game: 'graphomic',
    table_size: 3,
  });
  const {
    tables: [
      {
        entrants,
        matches: [match],
      },
    ],
  } = await call('POST', '/rounds');
  const players = await signInAll(call);
  const [one, other, leaver] = entrants.map((entrant) =>
    players.find((player) => player.id === entrant),
  );
  await site.call('POST', `/matches/${match}/resign`, {}, leaver);
  for (const player of [one, other]) {
    await site.call('POST', `/matches/${match}/offer-draw`, {}, player);
  }

  const page = await site.visit(`/tournaments/${id}/history`, { player: organiser });
  await see(page, `Round 1, table 1: Draw, with no share for ${leaver.name}`);
  await follow(page, 'Rounds');
  await see(page, '½–½–0');
  await row(page, 1).press('Enter');
  const out = page.getByRole('group', { name: 'In a draw, who takes no share?' });
  await out.getByLabel(one.name).check();
  await answer(page, 'Save result');
  await page.getByText('At least two players share a draw.').waitFor();
  await inspect(page, 'tournament-result-dialog');
  await out.getByLabel(leaver.name).uncheck();
  await answer(page, 'Save result');
  await echoed(page, 'good', `Table 1: Draw, with no share for ${one.name} (corrected)`);
  await see(page, '0–½–½');

  await row(page, 1).press('Delete');
  await page.getByText('A new match starts at this table.').waitFor();
  await answer(page, 'Clear');
  await saved(page, '0 of 1');
  const {
    tables: [{ matches }],
  } = await call('GET', '/rounds/1');
  assert.notEqual(matches.at(-1), match);
  assert.equal(
    await row(page, 1).getByRole('link', { name: 'Watch' }).getAttribute('href'),
    `/matches/${matches.at(-1)}`,
  );
});

test('a knockout that nobody attended shows no winner', async () => {
  const { id, call } = await eventOf(['Inês', 'João', 'Rui'], {
    format: 'knockout',
    rounds: undefined,
    auto_advance: true,
    no_show_ms: 1000,
  });
  await call('POST', '/rounds');
  await eventually(async () => (await call('GET', '')).status === 'finished');
  const page = await site.visit(`/tournaments/${id}${await watchKey(call)}`);
  await see(page, 'Finished');
  await see(page, 'Share');
  assert.equal(await page.locator('.person').count(), 0);
  await follow(page, 'Standings');
  await page.getByLabel('Bracket').check();
  await page.locator('.bracket').waitFor();
  assert.equal(await page.locator('.won').count(), 0);
  await page.goto(`/tournaments/${id}/history`);
  await see(page, /was away, so the bye scores nothing/);
});
