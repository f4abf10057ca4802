import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { printed } from './pdf.mjs';
import { SMALL_PHONE, assertInView, playerOf, press, see } from './steps.mjs';

const cell = (page, name) => page.getByRole('button', { name: new RegExp(`(to|em) ${name}$`) });
const says = (page, text) => page.locator('.stage-message').getByText(text).waitFor();
const assertOneScreen = (page) =>
  assertInView(page.locator('.stage-message, .stage-board, .stage-actions > *'));

/** The page's puzzle, with her own moves in its solution. */
async function shownPuzzle(page) {
  await page.locator('.target').first().waitFor();
  const path = new URL(page.url()).pathname;
  const { puzzle, solution } = await site.call('POST', `${path}/give-up`);
  return { ...puzzle, own: solution.filter((_, index) => index % 2 === 0).map(({ to }) => to) };
}

async function solve(page) {
  const puzzle = await shownPuzzle(page);
  for (const to of puzzle.own) await cell(page, to).click();
  await says(page, 'Solved!');
  return puzzle;
}

test('a newcomer takes the lesson, earns a level in puzzles, and keeps it under her name', async () => {
  const page = await site.visit('/', { viewport: SMALL_PHONE });
  await page.getByRole('link', { name: 'New to Slimetrail?' }).click();
  await page.locator('[data-cell=e1]').click();
  await says(page, 'moves one step, to a marked cell');
  for (const [to, verdict, action] of [
    ['c2', 'leaves green slime', 'Next'],
    ['b3', 'take turns', 'Next'],
    ['a2', 'Look for the blue circle', 'Try again'],
    ['a1', 'so you win', 'Next'],
    ['e5', 'even if you moved', 'Try again'],
    ['d5', 'Red steps onto it', 'Try again'],
    ['c5', 'cannot reach', 'Next'],
    ['c5', 'could still move', 'Try again'],
    ['a5', 'ready to play'],
  ]) {
    await cell(page, to).click();
    await says(page, verdict);
    if (action) await press(page, action);
  }
  await assertOneScreen(page);
  await inspect(page, 'lesson');

  await page.getByRole('link', { name: 'Try a puzzle' }).click();
  await says(page, 'You are Blue');
  await press(page, 'Answer');
  await press(page, 'Try it');
  const seen = new Set([(await solve(page)).id]);
  while (seen.size < 5) {
    await press(page, 'Next puzzle');
    const { id, level } = await solve(page);
    assert.ok(level === 1 && !seen.has(id));
    seen.add(id);
  }
  await says(page, 'You have reached level 2!');
  await assertOneScreen(page);
  await press(page, 'Next puzzle');
  const { level, own } = await shownPuzzle(page);
  await cell(page, own[0]).click();
  await says(page, 'Good');
  await press(page, 'Hint');
  await says(page, 'For each move that you can make');
  for (const to of own.slice(1)) await cell(page, to).click();
  assert.equal(level, 2);
  await page.getByRole('img', { name: '1 of 4 stars' }).waitFor();

  await press(page, 'Keep my stars');
  await page.getByLabel('Your name').fill('Ana');
  await press(page, 'Continue');
  await see(page, 'Your stars are kept');
  const kept = await site.call('GET', '/players/me/puzzles', undefined, await playerOf(page));
  assert.deepEqual([kept.level, kept.stars, kept.solved], [2, 1, 6]);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await see(page, 'How to play');
  assert.equal(await page.locator('.lesson-offer').count(), 0);
});

test('a wrong move is refuted on the board, by keyboard and in Portuguese', async () => {
  const player = await site.signUp('Rui');
  const { items } = await site.call('GET', '/puzzles/worksheet?level=5&count=1');
  const [{ puzzle, solution }] = items;
  const path = `/puzzles/${puzzle.id}`;
  const page = await site.visit(path, { player, viewport: SMALL_PHONE, locale: 'pt-PT' });
  const target = page.locator(`.target:not([data-to=${solution[0].to}])`).first();
  const wrong = await target.getAttribute('data-to');
  await assertOneScreen(page);
  await inspect(page, 'puzzle');

  await target.press('Enter');
  await says(page, 'Essa não.');
  const { refutation } = await site.call('POST', `${path}/moves`, { moves: [{ to: wrong }] });
  const numbered = page.locator('.trail text');
  assert.equal(await numbered.count(), refutation.moves.length);
  assert.match(await page.locator('.stage-message').textContent(), RegExp(refutation.moves[0].to));
  await assertOneScreen(page);
  await inspect(page, 'puzzle-refuted');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.keyboard.press('Tab');
  // The page keeps count, since a test that polled could miss a step of the replay.
  await page.evaluate(() => {
    window.counts = new Set();
    const note = () => window.counts.add(document.querySelectorAll('.trail text').length);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => window.counts.has(1));
  await page.emulateMedia({ reducedMotion: 'reduce' });

  await press(page, 'Tentar de novo');
  await page.keyboard.press('Tab');
  await page.locator('.target:focus').waitFor();
  await cell(page, solution[0].to).press('Enter');
  await says(page, `responde ${solution[1].to}`);
  await press(page, 'Solução');
  await says(page, `A solução é ${solution[0].to}`);
  await assertOneScreen(page);
  assert.equal((await site.call('GET', '/players/me/puzzles', undefined, player)).tried, 1);

  await page.getByLabel('Tema').selectOption('parity');
  await page.waitForURL(/theme=parity/);
  assert.equal((await shownPuzzle(page)).theme, 'parity');
});

test('a worksheet prints six puzzles to a page, and its answers apart', async () => {
  const page = await site.visit('/puzzles/worksheet?level=6&count=2', { locale: 'pt-PT' });
  await inspect(page, 'worksheet');
  await page.getByLabel('Quantos').selectOption('12');
  await page.waitForURL(/count=12/);
  const { items } = await site.call('GET', '/puzzles/worksheet?level=6&count=12');
  const sheets = await printed(page, 'worksheet');
  assert.equal(sheets.length, 3);
  items.forEach(({ puzzle, solution }, index) => {
    const line = solution.map(({ to }) => to).join(' ');
    assert.ok(sheets[Math.floor(index / 6)].has(puzzle.id), puzzle.id);
    assert.deepEqual(
      sheets.map((sheet) => sheet.has(line)),
      [false, false, true],
    );
  });
});
