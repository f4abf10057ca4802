import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { movesOf, press, seatedMatch, see, seeHeadline, seeMoves, sharedMatch } from './steps.mjs';

const isInView = (part) =>
  part.evaluate((element) => element.getBoundingClientRect().bottom <= innerHeight);

const signsOf = (page) => page.locator('.pane').first().locator('thead th').allTextContents();

test('rules are proposed from the form, voted in and out, and replayed as they were', async () => {
  const rules = { nomic: {}, own_edges: false, bonus: true, neutrals: 1 };
  const { id, path, players } = await seatedMatch(
    { game: 'graphomic', rules },
    'Ana',
    'Rui',
    'Eva',
  );
  const play = (seat, move) => site.call('POST', `${path}/moves`, { move }, players[seat]);
  const page = await site.visit(path, { player: players[0] });

  await press(page, 'Propose…');
  const form = page.getByRole('dialog');
  for (const rule of ['Bonus entity', 'Shop', 'Second graph', 'Items'])
    await form.getByRole('checkbox', { name: new RegExp(`^${rule}`) }).click();
  for (const index of [0, 1]) {
    await press(page, 'Add an item');
    await form.getByLabel('Name').nth(index).fill('key');
  }
  await press(page, 'Propose');
  await form
    .getByRole('group', { name: 'Item 2' })
    .getByText('Two items are called "key"')
    .waitFor();
  await inspect(page, 'proposing');
  await form.getByRole('button', { name: 'Remove' }).last().click();
  await press(page, 'Propose');
  const sentence =
    'to drop “Bonus entity”, to play with the item key (costs 5, sells for 5, held by Shop), ' +
    'to bring in “Shop” and to bring in “Second graph”.';
  const first = page.locator('#proposal-1');
  await first.getByText(`Ana proposes ${sentence}`).waitFor();
  await first.getByText('It needs 2 votes. It closes when phase 2 ends.').waitFor();

  await play(1, { type: 'vote', proposal: 1, for: true });
  await play(2, { type: 'propose', changes: { points: { target: 30 } } });
  await press(page, 'Vote first: 1 proposal');
  await see(page, 'Eva proposes to play for 30 points with flood firing.');
  await press(page, 'Vote against');
  await seeMoves(page, 4);
  assert.deepEqual(await page.locator('#proposal-2 .badge').allTextContents(), [
    'ForC',
    'AgainstA',
    'No voteB',
  ]);

  for (const seat of [0, 1, 2, 0, 1, 2]) await play(seat, { type: 'pass' });
  await see(page, 'Phase 3 of 100');
  assert.deepEqual(await signsOf(page), ['A', 'B', 'C', 'n★', 'n1', '$']);
  await page.locator('#entry-1-5-1').click();
  await press(page, '+1');
  await seeMoves(page, 11);
  assert.equal((await site.call('GET', `/matches/${id}`)).state.graphs[1][5][1], 1);

  await play(1, { type: 'propose', changes: { shop: null, items: false, nomic: false } });
  await page.reload();
  await see(
    page,
    'Rui proposes to end all voting on the rules, to drop “Items” and to drop “Shop”.',
  );
  await page.getByLabel('Show the 1 that failed').check();
  const history = page.locator('.rules-history li');
  await history
    .nth(1)
    .getByText(/^Ana proposed to drop “Bonus entity”/)
    .waitFor();
  await history.nth(2).getByText('Rejected').waitFor();
  await inspect(page, 'nomic');
  const lessons = () => page.locator('.lessons dt').allTextContents();
  assert.ok((await lessons()).includes('Shop'));
  await press(page, 'At the start');
  await page.locator('.pane').nth(1).waitFor({ state: 'detached' });
  assert.deepEqual(await signsOf(page), ['A', 'B', 'C', '★', 'n1']);
  assert.ok(!(await lessons()).includes('Shop'));
});

test('a proposal says only what was changed, and none is offered that could not take effect', async () => {
  const rules = {
    players: 4,
    nomic: {},
    max_phases: 3,
    shop: true,
    items: [{ name: 'gem', price: 1 }],
  };
  const { id, page, player } = await sharedMatch({ rules }, { phone: true });
  const play = (seat, move) => site.call('POST', `/matches/${id}/moves`, { seat, move }, player);
  await press(page, 'Propose…');
  const form = page.getByRole('dialog');
  await form.getByLabel('Phase limit').fill('1');
  await form.getByText('Type a whole number from 2 to').waitFor();
  await form.getByLabel('Phase limit').fill('3');
  await form.getByRole('checkbox', { name: /^Shop/ }).click();
  const sentence = form.getByText('You propose to drop “Shop”.');
  await sentence.waitFor();
  await form.evaluate((dialog) => dialog.scrollTo(0, 0));
  for (const part of [sentence, form.getByRole('button', { name: 'Propose' })])
    assert.ok(await isInView(part));
  await press(page, 'Propose');
  await seeMoves(page, 1);
  assert.deepEqual(await movesOf(id), [{ type: 'propose', changes: { shop: false } }]);

  await play(3, { type: 'vote', proposal: 1, for: true });
  await site.call('POST', `/matches/${id}/resign`, { seat: 3 }, player);
  for (const seat of [0, 1, 2, 0, 1, 2]) await play(seat, { type: 'pass' });
  await page.getByLabel('Show the 1 that failed').check();
  assert.deepEqual(await page.locator('.rules-history .tally .badge').allTextContents(), [
    'ForA',
    'No voteBC',
  ]);

  await play(1, { type: 'propose', changes: { max_phases: 50 } });
  await see(page, 'The match will end before it closes.');
  await see(page, 'This is the last phase, so a new proposal would never close.');
  await page.getByRole('button', { name: 'Pass', exact: true }).waitFor();
  assert.equal(
    await page.getByRole('button', { name: /^(Propose…|Vote (first|for$))/ }).count(),
    0,
  );
});

test('the last phase takes proposals while a vote may yet raise the limit', async () => {
  const { id, page, player } = await sharedMatch({ rules: { nomic: {}, max_phases: 2 } });
  const play = (seat, move) => site.call('POST', `/matches/${id}/moves`, { seat, move }, player);
  await play(1, { type: 'propose', changes: { max_phases: 9 } });
  for (const seat of [0, 1, 2]) await play(seat, { type: 'pass' });
  await play(1, { type: 'propose', changes: { bonus: true } });
  await see(page, 'It closes when phase 3 ends.');
  await page.getByRole('button', { name: 'Propose…' }).waitFor();
});

test('a fixed phase says when it ends, in Portuguese too', async () => {
  const request = {
    rules: { players: 2, neutrals: 1, nomic: {} },
    clock: { phase_ms: 259_200_000, fixed: true },
  };
  const { id, page, player } = await sharedMatch(request, { locale: 'pt-PT', phone: true });
  const play = (seat, move) => site.call('POST', `/matches/${id}/moves`, { seat, move }, player);
  await play(0, { type: 'propose', changes: { anti_cycle: 'v2', max_phases: 20 } });
  for (const seat of [0, 1]) await play(seat, { type: 'pass' });
  await seeHeadline(page, 'Já todos jogaram');
  await see(page, 'Fases fixas de 3 dias');
  await see(
    page,
    'Ana (A) propõe introduzir a lei contra os ciclos positivos e fazer da fase 20 a última.',
  );
  await see(page, /Fecha no fim da fase 2, a \d/);
  await see(page, /A fase acaba a \d/);
});
