// What the hall and the pupils see.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, inspect, site } from './harness.mjs';
import { brokenWords, seeHeadline } from './steps.mjs';
import {
  callOn,
  eventOf,
  numbered,
  playRound,
  report,
  see,
  signInAll,
} from './tournament-steps.mjs';

test('the projector gives the true stage of unequal groups and a final, and ends on a podium', async () => {
  const { id, organiser, call } = await eventOf(['ÂNGELA ÍRIS', ...numbered(14)], {
    play: 'board',
    format: 'round_robin',
    rounds: undefined,
  });
  const { items: groups } = await call('POST', '/groups', { size: 5 });
  // The first group is the one with the fewest rounds.
  const [leaver] = (await report(groups[0].id, 'entrants', organiser)).slice(-1);
  await call('POST', '/remove-entrants', { entrants: [leaver.id] });
  const page = await site.visit(`/tournaments/${id}/projector`, { player: organiser });
  await see(page, 'The groups are drawn');

  const cell = page.locator('td', { hasText: 'ÂNGELA' });
  const shown = await cell.screenshot();
  await cell.evaluate((cell) => {
    for (const part of [cell, cell.querySelector('bdi')]) part.style.overflow = 'clip visible';
  });
  assert.ok(shown.equals(await cell.screenshot()), 'the accents are clipped');

  for (let round = 1; round < 5; round += 1) await playRound(call, organiser);
  await see(page, /^Round 4 of 5 · /);
  await playRound(call, organiser);
  await see(page, 'The groups have been played');
  await call('POST', '/final', { promote: 1, ties: 'seed', format: 'knockout' });
  await see(page, 'The final is about to begin');
  const final = callOn((await call('GET', '')).final, organiser);
  await playRound(final);
  await see(page, 'Final · Round 1 of 2 · 1 of 1 results');
  assert.equal(await page.locator('.podium').count(), 0);
  await playRound(final);
  await see(page, 'Champion');
  assert.deepEqual(
    await page.locator('.podium .person').allTextContents(),
    (await report(id, 'standings', organiser)).slice(0, 3).map(({ name }) => name),
  );
  const [champion] = await report(id, 'standings', organiser);
  await call('PATCH', `/entrants/${champion.entrant}`, {
    name: 'Ana Albuquerque',
    school: 'Agrupamento de Montemor',
  });
  await page.locator('.podium').getByText('Ana Albuquerque').waitFor();
  await inspect(page, 'tournament-podium');
  await page.setViewportSize({ width: 340, height: 740 });
  assert.deepEqual(await brokenWords(page.locator('.podium')), []);
});

test('a slip leads to her event and on to her game, where a forfeit is her win', async () => {
  const { id, call } = await eventOf(['Inês', 'João']);
  const { items } = await call('POST', '/links', {});
  const page = await site.visit(items[0].link, { phone: true });
  await seeHeadline(page, 'Club night');
  await see(page, /Your table will appear here/);

  const { tables } = await call('POST', '/rounds');
  await page.waitForURL(`**/matches/${tables[0].matches[0]}`);
  await see(page, 'Club night · Round 1 · Table 1');
  const seat = tables[0].entrants.indexOf((await call('GET', '/entrants')).items[0].id);
  await call('PUT', '/rounds/1/tables/1/result', { winners: [seat], forfeit: true });
  await seeHeadline(page, 'You won by forfeit');
  await page.goBack();
  await page.waitForURL(`**/tournaments/${id}`);
  await see(page, 'You won by forfeit');
});

test('the notice of a game names its event, and a projected board follows a new name', async () => {
  const { id, organiser, call } = await eventOf(numbered(4), { rounds: 1 });
  const [pupil] = await signInAll(call);
  await call('POST', '/groups', { size: 2 });
  await call('POST', '/groups/rounds');
  const page = await site.visit('/rules', { player: pupil, locale: 'pt-PT' });
  const hall = await site.visit(`/tournaments/${id}/projector`, { player: organiser });
  await hall.locator('.live-boards .who').getByText(pupil.name).waitFor();
  await call('PATCH', `/entrants/${pupil.id}`, { name: 'Matilde' });
  await hall.locator('.live-boards .who').getByText('Matilde').waitFor();
  await page
    .getByText('Club night · Grupo 1 · Ronda 1 · Mesa 1: o teu jogo está pronto.')
    .waitFor();
});

test('a no-show is shown as left out, to the organiser and to her', async () => {
  const { id, organiser, call } = await eventOf(['Inês', 'João', 'Rui', 'Ana'], {
    rounds: 3,
    no_show_ms: 1000,
  });
  const { items } = await call('POST', '/links', {});
  const signIn = ({ code }) => site.call('POST', '/sign-in', { code });
  const present = await Promise.all(items.slice(0, 3).map(signIn));
  await call('POST', '/rounds');
  await eventually(async () => !(await call('GET', '')).open_tables.length);
  for (const pupil of present) await site.call('GET', '/players/me', undefined, pupil);
  await call('PATCH', '', { no_show_ms: 600_000 });
  await call('POST', '/rounds');

  const desk = await site.visit(`/tournaments/${id}/rounds`, { player: organiser });
  await desk
    .locator('.unseated li', { hasText: 'Ana' })
    .getByText('Left out: did not come')
    .waitFor();
  await desk.getByRole('link', { name: 'Entrants' }).click();
  await desk.locator('tr', { hasText: 'Ana' }).getByText('Left out: did not come').waitFor();
  const page = await site.visit(items[3].link, { phone: true });
  await see(page, /left out of round 2\. Now that you are here, you play in the next one/);
});
