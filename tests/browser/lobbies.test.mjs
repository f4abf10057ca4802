import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { matchIdOf, press, see, seeHeadline } from './steps.mjs';

const follow = (page, name) => page.getByRole('link', { name, exact: true }).first().click();

test('a lobby is joined from its link, left, filled with bots and called off', async () => {
  const host = await site.visit('/new?game=graphomic&mode=lobby', {
    player: await site.signUp('Ana'),
  });
  await host.getByLabel('Rules', { exact: true }).selectOption('points');
  await host.getByLabel('Play with a clock').check();
  await host.getByLabel('Time a phase', { exact: true }).fill('10');
  await press(host, 'Start');
  const id = await matchIdOf(host);
  await see(host, '10 min a phase');

  const guest = await site.visit(await host.getByLabel('Send this link').inputValue(), {
    phone: true,
  });
  await press(guest, 'Join the match');
  await guest.getByLabel('Your name').fill('Rui');
  await inspect(guest, 'name-dialog');
  await press(guest, 'Continue');
  await see(host, 'Rui');
  await inspect(host, 'lobby-graphomic');
  await press(guest, 'Leave');
  await seeHeadline(guest, 'Ready for a game, Rui?');

  for (const count of [2, 1]) {
    await host.waitForFunction(
      (count) =>
        [...document.querySelectorAll('.seat')].filter((seat) =>
          seat.textContent.includes('Free seat'),
        ).length === count,
      count,
    );
    await press(host, 'Add a bot');
  }
  await press(host, 'Call off');
  await seeHeadline(host, 'Called off');
  const { seats, clock } = await site.call('GET', `/matches/${id}`);
  assert.deepEqual(
    [seats.map(({ bot }) => bot), clock.phase_ms],
    [[undefined, 'easy', 'easy'], 600_000],
  );
});

test('a challenge from a profile is declined, cancelled, and at last accepted while its sender is elsewhere', async () => {
  const [ana, rui] = await Promise.all(['Ana', 'Rui'].map((name) => site.signUp(name)));
  const [sender, receiver] = await Promise.all([
    site.visit(`/players/${rui.id}`, { player: ana }),
    site.visit('/rules', { player: rui }),
  ]);
  async function challenge(prepare) {
    await sender.goto(`/players/${rui.id}`);
    await follow(sender, 'Challenge');
    await prepare?.();
    await press(sender, 'Start');
    await see(sender, 'Kept for Rui');
    await see(receiver, 'Ana challenges you to Slimetrail.');
  }

  await challenge();
  await follow(receiver, 'Open');
  await receiver.getByRole('button', { name: 'Decline' }).waitFor();
  await inspect(receiver, 'challenge');
  await press(receiver, 'Decline');
  await see(sender, 'The challenge was declined.');

  await challenge();
  await press(sender, 'Cancel the match');
  await receiver.getByText('Ana challenges you').waitFor({ state: 'detached' });

  await challenge(async () => {
    await sender.getByLabel('Your seat').selectOption('Second');
    await sender.getByLabel('Rated').check();
  });
  const id = await matchIdOf(sender);
  await sender.goto('/rules');
  await follow(receiver, 'Open');
  await press(receiver, 'Join the match');
  await seeHeadline(receiver, 'Your turn');
  await see(sender, 'Your Slimetrail match is waiting for you.');
  await follow(sender, 'Open');
  assert.equal(await matchIdOf(sender), id);
  await see(sender, 'Rated');
});

test('the largest board is played on a clock, and lost on time', async () => {
  const page = await site.visit('/new?mode=screen', {
    player: await site.signUp('Ana'),
    phone: true,
  });
  await page.getByText('Change the rules').click();
  for (const side of ['Width', 'Height']) await page.getByLabel(side).fill('26');
  await page.getByLabel('Play with a clock').check();
  await page.getByLabel('Time each', { exact: true }).fill('12.5');
  await page.getByLabel('Added a turn', { exact: true }).fill('7');
  await press(page, 'Start');
  const id = await matchIdOf(page);
  await press(page, 'Move to m13');
  await seeHeadline(page, 'Ana (Red) to move');
  const { x, width } = await page.getByRole('button', { name: 'Move to n12' }).boundingBox();
  assert.ok(width >= 22 && x > 0 && x + width < 360, `${width} px at ${x}`);
  await inspect(page, 'slimetrail-largest');
  const { clock } = await site.call('GET', `/matches/${id}`);
  assert.deepEqual([clock.initial_ms, clock.increment_ms], [750_000, 7000]);

  const brief = await site.call(
    'POST',
    '/matches',
    { game: 'slimetrail', seat: 'all', clock: { initial_ms: 500 } },
    await site.signUp('Rui'),
  );
  await page.goto(`/matches/${brief.id}`);
  await seeHeadline(page, 'Rui (Red) wins');
  await see(page, 'Rui (Blue) ran out of time.');
});
