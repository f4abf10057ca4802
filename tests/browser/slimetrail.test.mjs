import assert from 'node:assert/strict';
import { test } from 'node:test';

import { IS_FIREFOX, OUTAGE, eventually, inspect, site } from './harness.mjs';
import {
  SMALL_PHONE,
  assertInView,
  matchIdOf,
  movesOf,
  press,
  seatedMatch,
  see,
  seeHeadline,
  seeMoves,
} from './steps.mjs';
import { download } from './tournament-steps.mjs';

const MARKUP = '<img src=x> Rui';

test('two friends and a spectator finish a game across a server crash, and replay it', async () => {
  const blue = await site.visit('/', { expectedErrors: OUTAGE });
  await blue.getByLabel('Your name').fill('Ana');
  await press(blue, 'Invite a friend');
  const id = await matchIdOf(blue);
  const code = await blue.locator('.join-code strong').innerText();
  await inspect(blue, 'lobby');

  const red = await site.visit('/', { phone: true, expectedErrors: OUTAGE });
  await red.getByLabel('Your name').fill(MARKUP);
  await red.getByLabel('Have a match code?').fill(code.toLowerCase());
  await press(red, 'Join');
  const spectator = await site.visit(`/matches/${id}`, { expectedErrors: OUTAGE });
  const everyone = [blue, red, spectator];
  await see(blue, '1 watching');
  await see(spectator, MARKUP);
  assert.equal(await spectator.locator('main img').count(), 0);

  await press(blue, 'Move to d4');
  await red.getByRole('button', { name: 'Move to d3' }).waitFor();
  await red.locator('[data-cell="e5"]').click();
  await see(red, 'e5 is slimed');
  await press(red, 'Move to d3');
  await blue.getByRole('button', { name: 'Move to c3' }).waitFor();
  await blue.getByRole('log').getByText(`${MARKUP}: d3. Your turn.`).waitFor({ state: 'attached' });

  await site.kill();
  await Promise.all(everyone.map((page) => see(page, 'Connection lost')));
  await blue.getByRole('button', { name: 'Move to c3' }).press('Enter');
  await seeHeadline(blue, 'Sending your move…');
  await site.start();
  await Promise.all(everyone.map((page) => seeMoves(page, 3)));
  await spectator.getByText('Connection lost').waitFor({ state: 'detached' });

  await press(red, 'Move to b2');
  await press(blue, 'Move to a1');
  await Promise.all([
    seeHeadline(blue, 'You win'),
    seeHeadline(red, 'Ana wins'),
    seeHeadline(spectator, 'Ana wins'),
  ]);
  assert.deepEqual(
    (await movesOf(id)).map(({ to }) => to),
    ['d4', 'd3', 'c3', 'b2', 'a1'],
  );

  await spectator.keyboard.press('ArrowLeft');
  await spectator.getByRole('group', { name: 'The token is on b2' }).waitFor();
  await spectator.getByRole('slider').fill('1');
  await spectator.getByRole('group', { name: 'The token is on d4' }).waitFor();

  await press(blue, 'Rematch');
  await see(red, 'Ana wants a rematch.');
  await press(red, 'Accept the rematch');
  await seeHeadline(red, 'Your turn');
});

test('a game with a clock shows it running, and ends by agreement', async () => {
  const { path, players } = await seatedMatch(
    { game: 'slimetrail', clock: { initial_ms: 600_000, increment_ms: 3000 } },
    'Inês',
    'Tomás',
  );
  const page = await site.visit(path, { player: players[0] });
  await press(page, 'Move to d4');
  await seeHeadline(page, 'Tomás to move');
  for (const [turn, to] of ['d5', 'c6', 'b5', 'c4', 'd3', 'e2', 'f3'].entries()) {
    await site.call('POST', `${path}/moves`, { move: { to } }, players[(turn + 1) % 2]);
  }
  await page.getByRole('button', { name: 'Move to e3' }).waitFor();
  assert.match(await page.locator('.on-turn [role="timer"]').innerText(), /^\d+:\d\d$/);
  const clock = page.locator('.on-turn [role="timer"]');
  await clock.filter({ hasNotText: await clock.innerText() }).waitFor();
  await inspect(page, 'slimetrail');

  await press(page, 'One move back');
  await see(page, 'In the game: Your turn');
  assert.equal(await page.locator('.seat').first().locator('[data-deadline]').count(), 1);
  await press(page, 'Back to the game');
  await page.getByRole('button', { name: 'Move to e3' }).focus();
  for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('group', { name: 'The token is on f4' }).waitFor();

  await site.call('POST', `${path}/offer-draw`, {}, players[1]);
  await press(page, 'Accept the draw');
  await see(page, 'By agreement.');
});

test('on a small phone, Red sees both clocks and an offer, and hears what became of her own', async () => {
  const request = { game: 'slimetrail', rated: true, clock: { initial_ms: 600_000 } };
  const { path, players } = await seatedMatch(request, 'Tomás Albuquerque', 'Inês');
  const blue = (action, body = {}) => site.call('POST', `${path}/${action}`, body, players[0]);
  const page = await site.visit(path, {
    player: players[1],
    viewport: SMALL_PHONE,
    locale: 'pt-PT',
  });
  await blue('offer-draw');
  await assertInView(...['.offer', '.seat .clock', '.table-top'].map((it) => page.locator(it)));
  await press(page, 'Recusar');

  const refusal = page.locator('.status').getByText('Tomás Albuquerque recusou o empate.');
  const offer = page.getByRole('button', { name: 'Propor empate' });
  async function offerDraw() {
    await offer.click();
    await see(page, 'Retirar a proposta');
    assert.equal(await refusal.count(), 0);
  }
  await offerDraw();
  await blue('decline-draw');
  // In Firefox, Playwright scrolls to whatever it clicks.
  await page.evaluate(() => scrollTo(0, 0));
  await assertInView(refusal);
  assert.equal(await offer.count(), 0);
  await blue('moves', { move: { to: 'd4' } });
  await press(page, 'Jogar em d5');
  await refusal.waitFor({ state: 'detached' });
  await offerDraw();
  await blue('moves', { move: { to: 'c6' } });
  await refusal.waitFor();
});

test('a loss on time is explained, with the rating, the record and a rematch while it lasts', async () => {
  const request = { game: 'slimetrail', rated: true, clock: { move_ms: 5000 } };
  const { path, players } = await seatedMatch(request, 'Inês M.', 'Rui/Zé');
  for (const [turn, to] of ['d4', 'd5'].entries())
    await site.call('POST', `${path}/moves`, { move: { to } }, players[turn]);
  const page = await site.visit(path, {
    player: players[0],
    viewport: SMALL_PHONE,
    timezoneId: 'UTC',
  });
  await assertInView(
    page.locator('.status').getByText('You ran out of time.'),
    page.getByText('Your rating: 1,338 (−162)'),
    page.locator('.seat .clock'),
    page.getByRole('button', { name: 'Download the record' }),
  );
  if (!IS_FIREFOX) {
    const day = (await site.call('GET', path)).created_at.slice(0, 10);
    const { name } = await download(page, 'Download the record');
    assert.equal(name, `Slimetrail-Inês_M-Rui_Zé-${day}.json`);
  }

  await site.call('POST', `${path}/rematch`, {}, players[1]);
  const offer = page.getByText('Rui/Zé wants a rematch.');
  await assertInView(offer, page.locator('.stepper button'));
  // She accepts on another device, and the rematch ends on time, with no move.
  const { id } = await site.call('POST', `${path}/rematch`, {}, players[0]);
  await offer.waitFor({ state: 'detached' });
  await eventually(async () => (await site.call('GET', `/matches/${id}`)).result);
  await page.reload();
  await see(page, 'How the rematch ended');
  await see(page, 'Your rating: 1,338 (−162)');
  assert.equal(await page.locator('.actions .primary').count(), 0);
  await page.getByRole('link', { name: 'How the rematch ended' }).click();
  await see(page, 'Your rating stays, as someone never moved.');
});

test('the analysis of a hex game names the move that threw away the win', async () => {
  const rules = { board: { type: 'hex', width: 4, height: 4 }, start: 'b2' };
  const { path, players } = await seatedMatch({ game: 'slimetrail', rules }, 'Inês', 'Tomás');
  for (const [turn, to] of ['c3', 'd4'].entries())
    await site.call('POST', `${path}/moves`, { move: { to } }, players[turn]);
  const page = await site.visit(path);
  await press(page, 'Analysis');
  await see(page, 'Threw away a win');
  await press(page, 'One move back');
  await see(page, 'Tomás wins with best play');
  await page.getByRole('img', { name: 'd4 wins' }).waitFor();
  await inspect(page, 'analysis');
});

test('a free graph from the rules form is played at one screen by keyboard alone', async () => {
  const page = await site.visit('/new?mode=screen', {
    player: await site.signUp('Ana'),
  });
  await page.getByText('Change the rules').click();
  await inspect(page, 'new-slimetrail');
  await page.getByLabel('Board', { exact: true }).selectOption('Free graph');
  await page
    .getByLabel('Edges')
    .fill('home, old mill\nold mill, bridge\n\nbridge town\nbridge, wood\nwood, old mill');
  await page.getByLabel('Blue’s goals').fill('home');
  await page.getByLabel('Red’s goals').fill('town');
  await see(page, 'd is not on this board.');
  await page.getByLabel('Start', { exact: true }).fill('wood');
  await press(page, 'Start');
  const id = await matchIdOf(page);

  for (const to of ['old mill', 'home']) {
    const target = page.getByRole('button', { name: `Move to ${to}` });
    await target.waitFor();
    if (to === 'home') await inspect(page, 'free-graph');
    for (
      let tabs = 0;
      !(await target.evaluate((element) => element === document.activeElement));
      tabs++
    ) {
      assert.ok(tabs < 12, `Tab does not reach ${to}`);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  }
  await seeHeadline(page, 'Ana (Blue) wins');
  assert.deepEqual(await movesOf(id), [{ to: 'old mill' }, { to: 'home' }]);
});

test('under the pie rule, the second player takes over Blue and wins on its goal', async () => {
  const request = { game: 'slimetrail', rules: { pie: true } };
  const { id, players } = await seatedMatch(request, 'Ana', 'Rui');
  const [ana, rui] = await Promise.all(
    players.map((player) => site.visit(`/matches/${id}`, { player, viewport: SMALL_PHONE })),
  );
  await see(ana, 'your opponent may take over Blue');
  await press(ana, 'Move to d4');
  await assertInView(
    rui.getByRole('button', { name: 'Swap colours' }),
    rui.locator('.table-top svg'),
  );
  await inspect(rui, 'pie');
  await press(rui, 'Swap colours');
  await see(ana, 'you are Red now');
  await ana.locator('.seat', { hasText: 'Ana' }).getByRole('img', { name: 'Red' }).waitFor();
  await press(ana, 'Move to c3');
  await press(rui, 'Move to b2');
  await press(ana, 'Move to a1');
  await seeHeadline(rui, 'You win');
  const marks = await rui
    .locator('.move-list .mark')
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  assert.deepEqual(marks, ['Blue', 'Blue', 'Red', 'Blue', 'Red']);
  await inspect(rui, 'pie-swapped');
});
