import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect, site } from './harness.mjs';
import { answer, eventOf, follow, press, report, see } from './tournament-steps.mjs';

test('a slip leads to the match, the projector follows it, and the winner is rated but not listed', async () => {
  const { id, organiser, call } = await eventOf(['Ana', 'Rui', 'Inês', 'João', 'Marta'], {
    rated: true,
  });
  const page = await site.visit(`/tournaments/${id}/entrants`, { player: organiser });
  await press(page, 'Edit: Marta');
  await page.getByRole('dialog').getByRole('checkbox').check();
  await answer(page, 'Save');
  await see(page, 'Withdrawn');
  await follow(page, 'Print and export');
  await follow(page, 'Open: Sign-in slips');
  await press(page, 'Make the slips');
  const signIn = async (name) =>
    site.call('POST', '/sign-in', {
      code: await page.locator('.slip', { hasText: name }).locator('code').textContent(),
    });
  const [ana, ines] = [await signIn('Ana'), await signIn('Inês')];
  assert.equal(
    await page.locator('.slip svg.qr-code').count(),
    await page.locator('.slip').count(),
  );
  await inspect(page, 'tournament-slips');

  const pupil = await site.visit('/tournaments', { player: ana, phone: true, locale: 'pt-PT' });
  await inspect(pupil, 'tournament-list');
  await pupil.getByRole('link', { name: /Club night/ }).click();
  await see(pupil, /A tua mesa vai aparecer aqui/);
  const { tables } = await call('POST', '/rounds');
  assert.deepEqual(tables[0].entrants.toSorted(), [ana.id, ines.id].toSorted());
  const [match] = tables[0].matches;
  await pupil.waitForURL(`**/matches/${match}`);
  await pupil.goBack();
  assert.equal(
    await pupil.getByRole('link', { name: 'Jogar a partida' }).getAttribute('href'),
    `/matches/${match}`,
  );
  await inspect(pupil, 'tournament-pupil');
  await pupil.close();

  await page.goto(`/tournaments/${id}/projector`);
  await page.locator('.live-boards svg').nth(1).waitFor();
  await inspect(page, 'tournament-projector');
  const [first, second] = tables[0].entrants.map((entrant) => (entrant === ana.id ? ana : ines));
  await site.call('POST', `/matches/${match}/moves`, { move: { to: 'd4' } }, first);
  await site.call('POST', `/matches/${match}/moves`, { move: { to: 'd5' } }, second);
  await site.call('POST', `/matches/${match}/resign`, {}, ana);
  await see(page, 'Round 1 of 2 · 1 of 2 results');
  assert.equal(await page.locator('.live-boards a').count(), 1);
  assert.equal(await page.locator('.panels .person').first().textContent(), 'Inês');
  assert.equal((await report(id, 'games', organiser)).length, 1);

  await page.goto('/leaderboards');
  await see(page, 'Nobody has finished a rated match yet.');
  await page.goto(`/players/${ines.id}`);
  await see(page, '1 won · 0 drawn · 0 lost');
  await page.getByRole('img', { name: /from 1,500 to 1,662/ }).waitFor();
  await inspect(page, 'profile');
});
