// What the match page says of its own accord.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect } from './harness.mjs';
import { adapt, graphOf, movesOf, press, see, seeMoves, sharedMatch } from './steps.mjs';

const newsOf = (page) =>
  page
    .locator('.news')
    .innerText()
    .then((text) => text.replaceAll('\u00a0', ' '));

test('a law names and lights its edges, and a bonus says why it went', async () => {
  // A, B, C, Bonus and a neutral.
  const start = [graphOf(5, [0, 3, 1], [3, 0, 1]), graphOf(5, [1, 4, 3], [4, 1, -2])];
  const { page } = await sharedMatch({
    rules: { bonus: true, neutrals: 1, graphs: 2, anti_cycle: 'v1', start },
  });
  await see(page, 'You have 2 moves.');
  await page.locator('#entry-0-1-2').click();
  await page.getByRole('button', { name: '−1', exact: true }).click();
  await seeMoves(page, 1);
  const news =
    'Ana (A): B → C −1 in graph 1; the law changed A → Bonus to 0 and Bonus → A to 0 in graph 1; ' +
    'the law changed B → Neutral 1 to +2 and Neutral 1 → B to −1 in graph 2; ' +
    'A loses a move by no longer having a positive path to Bonus.';
  assert.equal(await newsOf(page), news);
  assert.deepEqual(
    await page.locator('.entry.worn').evaluateAll((all) => all.map(({ id }) => id)),
    ['entry-0-0-3', 'entry-0-3-0', 'entry-1-1-4', 'entry-1-4-1'],
  );
  assert.equal(await page.locator('.pane .edge.worn text').count(), 4);
  await page.reload();
  await see(page, 'A loses a move');
  await page.getByText('Rules of this match').click();
  assert.deepEqual(await page.locator('.lessons dt').allTextContents(), [
    'How to win',
    'The matrix',
    'Phases and moves',
    'Laps of a cycle',
    'Bonus entity',
    'Law against all cycles',
    'Second graph',
    'Phase limit',
  ]);
  await inspect(page, 'graphomic-law');
});

test('each bonus says why it came', async () => {
  // A and B, then Bonus or a neutral. The move completes A's path or cycle.
  for (const [rules, edges, [from, to, delta], reason] of [
    [{ bonus: true }, [], [0, 2, '+1'], 'a positive path to Bonus'],
    [{ power_bonus: true, neutrals: 1 }, [[0, 2, 1]], [2, 0, '+1'], 'reaching a positive cycle'],
    [{ sad_bonus: true, neutrals: 1 }, [[0, 2, -1]], [2, 0, '−1'], 'reaching a negative cycle'],
  ]) {
    const start = [graphOf(3, ...edges)];
    const { page } = await sharedMatch({ rules: { players: 2, start, ...rules } });
    await see(page, 'Pick an entry');
    await page.locator(`#entry-0-${from}-${to}`).click();
    await press(page, delta);
    await see(page, `A gains a move by ${reason}`);
  }
});

test('the firing and the law in force each have a worked picture, and the others are left out', async () => {
  const choices = [
    [{ points: { firing: 'flood' }, anti_cycle: 'v1' }, ['Flood firing', 'Law against all cycles']],
    [
      { points: { firing: 'tree' }, anti_cycle: 'v2' },
      ['Tree firing', 'Law against positive cycles'],
    ],
  ];
  const variants = choices.flatMap(([, titles]) => titles);
  for (const [rules, titles] of choices) {
    const { page } = await sharedMatch({ rules });
    await page.getByText('Rules of this match').click();
    const pictured = await page.locator('.lessons > div:has(.example svg) dt').allTextContents();
    assert.deepEqual(
      pictured.filter((title) => variants.includes(title)),
      titles,
    );
  }
});

test('a double click on +1 is one move, even if the first click’s move is already made', async () => {
  const { id, page } = await sharedMatch({
    rules: { bonus: true, start: [graphOf(4, [0, 3, 1])] },
  });
  await adapt(page, 'Bonus to Bonus', '+1');
  await see(page, 'You have 1 move.');
  await page.getByRole('button', { name: '+1', exact: true }).dispatchEvent('click', { detail: 2 });
  await press(page, 'Pass');
  await seeMoves(page, 2);
  assert.deepEqual(
    (await movesOf(id)).map(({ type }) => type),
    ['adapt', 'pass'],
  );
});

test('a double tap on +1 is one move, though each tap counts as a first click', async () => {
  const { id, page } = await sharedMatch(
    { rules: { bonus: true, start: [graphOf(4, [0, 3, 1])] } },
    { phone: true, hasTouch: true, isMobile: true },
  );
  const raise = page.getByRole('button', { name: '+1', exact: true });
  const tapAt = (timeStamp) =>
    raise.evaluate((button, value) => {
      const click = new MouseEvent('click', { bubbles: true, detail: 1 });
      button.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value }));
    }, timeStamp);
  await page.locator('#entry-0-3-3').tap();
  await tapAt(1000);
  await see(page, 'You have 1 move.');
  await tapAt(1300);
  await page.locator('#entry-0-1-1').tap();
  await tapAt(2000);
  await seeMoves(page, 2);
  assert.deepEqual(
    (await movesOf(id)).map(({ from }) => from),
    [3, 1],
  );
});

test('on a phone, what to do stays in view, trades give reasons, and a flood shows its score first', async () => {
  // A, B, the Shop and five neutrals.
  const owing = graphOf(8, ...[1, 3, 4, 5, 6].map((to) => [0, to, 2]), [3, 4, 1], [4, 7, 3]);
  const rules = {
    players: 2,
    neutrals: 5,
    graphs: 2,
    shop: true,
    power_debuff: true,
    max_phases: 1,
    points: { target: 50, firing: 'flood' },
    items: [
      { name: 'key', price: 1, holder: 0 },
      { name: 'gem', price: 9 },
    ],
    start: [owing, graphOf(8, ...[1, 3, 4, 5, 7].map((to) => [0, to, 1]), [5, 6, 1], [6, 5, -1])],
  };
  const { page } = await sharedMatch({ rules }, { phone: true });
  const weaken = page.getByRole('button', { name: 'Weaken the edge to Neutral 4 in graph 1' });
  await weaken.waitFor();
  for (const top of [0, 900]) {
    await page.evaluate((top) => scrollTo(0, top), top);
    for (const part of [
      weaken,
      page.getByRole('button', { name: 'Weaken the edge to Neutral 5 in graph 2' }),
      page.locator('.dock').getByText('Weaken one first'),
      page.locator('.scores'),
    ]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y > 0 && y + height <= page.viewportSize().height, `${y} px down`);
    }
  }
  await weaken.click();
  await see(page, 'There is no path from you to the Shop.');
  await see(page, 'There is no path from the Shop to you.');
  assert.equal(await page.getByRole('button', { name: 'Buy gem' }).isDisabled(), true);

  await press(page, 'Fire in graph 2');
  await see(page, 'This scores −10: the pulse would go round a cycle for ever');
  assert.equal(await page.locator('dialog .terms li').count(), 2);
  await press(page, 'Cancel');
  await press(page, 'Fire in graph 1');
  await see(page, 'This scores +16.');
  await see(page, 'n2 → n5 +3 × 2');
  await inspect(page, 'flood');
  await press(page, 'Fire');
  await seeMoves(page, 2);
  await press(page, 'Pass');
  await see(page, 'The last phase has ended, and the top score won.');
});
