import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import {
  adapt,
  matchIdOf,
  movesOf,
  press,
  seatedMatch,
  see,
  seeHeadline,
  seeMoves,
} from './steps.mjs';

test('two players and a spectator finish a game, and see the path that won', async () => {
  const rules = {
    players: 2,
    neutrals: 1,
    start: [
      [
        [0, 0, -1],
        [0, 0, 0],
        [0, 1, 0],
      ],
    ],
  };
  const { id, path, players } = await seatedMatch(
    { game: 'graphomic', rules, clock: { phase_ms: 600_000 } },
    'Ana',
    'Rui',
  );
  const everyone = await Promise.all([
    site.visit(path, { player: players[0] }),
    site.visit(path, { player: players[1], phone: true }),
    site.visit(path),
  ]);
  const [ana, rui, spectator] = everyone;

  await Promise.all([adapt(ana, 'B to B', '−1'), press(rui, 'Pass')]);
  await Promise.all(everyone.map((page) => see(page, 'Phase 2 of 100')));
  await ana.getByRole('button', { name: 'Pass', exact: true }).waitFor();
  await ana.getByRole('button', { name: 'B to Neutral 1:' }).focus();
  await ana.keyboard.press('ArrowDown');
  await ana.keyboard.press('+');

  await Promise.all([
    seeHeadline(ana, 'You win'),
    seeHeadline(rui, 'Ana wins'),
    seeHeadline(spectator, 'Ana wins'),
  ]);
  await spectator
    .locator('.witnesses')
    .getByText(/A → Neutral 1 → B, with \d+ laps? of Neutral 1 → Neutral 1/)
    .waitFor();
  assert.match(await spectator.locator('.seat').first().innerText(), /Reaches\s+B/);
  assert.match(await spectator.locator('.seat').last().innerText(), /Reaches\s+nobody/);
  assert.deepEqual((await movesOf(id)).at(-1), {
    type: 'adapt',
    from: 2,
    to: 2,
    delta: 1,
    graph: 0,
  });
  await inspect(spectator, 'graphomic-won');

  await press(spectator, 'Analysis');
  await press(spectator, 'One move back');
  await see(spectator, 'Won by A.');
});

test('every optional rule can be set in the form and played', async () => {
  const page = await site.visit('/new?game=graphomic&mode=screen', {
    player: await site.signUp('Ana'),
  });
  await page.getByText('Change the rules').click();
  await page.getByLabel('Players', { exact: true }).fill('2');
  await page.getByLabel('Neutral entities').fill('2');
  await page.getByLabel('Order of play').selectOption('In turn');
  for (const rule of await page
    .getByRole('group', { name: 'Optional rules' })
    .getByRole('checkbox')
    .all())
    await rule.check();
  await page.getByLabel('Firing').selectOption('tree');
  await page.getByLabel('Law', { exact: true }).selectOption('v2');
  for (const [index, [name, holder]] of [
    ['key', 'A'],
    ['map', 'A'],
    ['gem', 'Shop'],
  ].entries()) {
    await press(page, 'Add an item');
    await page.getByLabel('Name').nth(index).fill(name);
    await page.getByLabel('Held by').nth(index).selectOption({ label: holder });
  }
  // A, B, Bonus, the Shop and two neutrals.
  const first = [
    '0 2 1 1 3 1',
    '0 0 0 0 0 0',
    '0 0 0 0 0 0',
    '-1 0 0 0 0 0',
    '0 0 0 0 0 4',
    '0 -2 0 0 0 0',
  ];
  await page.locator('#weight-0-0-0').evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, first.join('\n'));
  await press(page, 'Start');
  const id = await matchIdOf(page);

  await see(page, 'Weaken one first');
  const clicks = [
    ['Weaken the edge to B in graph 1'],
    ['Adventurer to Neutral 1'],
    ['Sell key'],
    ['Buy gem'],
    ['Give map', 'Give map to B'],
  ];
  for (const [done, names] of clicks.entries()) {
    if (done === 3) await inspect(page, 'graphomic-everything');
    for (const name of names) await press(page, name);
    await seeMoves(page, done + 1);
  }
  await press(page, 'Fire in graph 1');
  await see(page, 'This scores +10.');
  await page.getByLabel('Enter Neutral 2 from').selectOption('A (+1)');
  await inspect(page, 'traversal');
  await press(page, 'Fire');
  await see(page, '7/100');
  await adapt(page, 'B to Shop', '+1', 1);
  await seeHeadline(page, 'Ana (B) to move');

  const moves = await movesOf(id);
  assert.deepEqual(
    moves.map(({ type }) => type),
    ['weaken', 'advance', 'sell', 'buy', 'give', 'fire', 'adapt'],
  );
  const { rules, state } = await site.call('GET', `/matches/${id}`);
  assert.deepEqual(state.holders, { key: 3, gem: 0, map: 1 });
  assert.equal(state.graphs[1][1][3], 1);
  assert.deepEqual(
    [rules.own_edges, rules.power_bonus, rules.sad_bonus, rules.anti_cycle],
    [false, true, true, 'v2'],
  );
});

test('a firing is chosen again if the graph changes under its dialog, and a flood needs no choice', async () => {
  const start = [
    [
      [0, 2, 1, 0],
      [0, 0, 3, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ],
  ];
  const tree = await seatedMatch(
    { game: 'graphomic', rules: { neutrals: 1, points: { target: 50, firing: 'tree' }, start } },
    'Ana',
    'Rui',
    'Eva',
  );
  const page = await site.visit(tree.path, { player: tree.players[0] });
  await press(page, 'Fire');
  await site.call(
    'POST',
    `${tree.path}/moves`,
    { move: { type: 'adapt', from: 3, to: 3, delta: 1 } },
    tree.players[2],
  );
  await seeMoves(page, 1);
  await see(page, 'This scores +5.');
  await site.call(
    'POST',
    `${tree.path}/moves`,
    { move: { type: 'adapt', from: 0, to: 1, delta: -1 } },
    tree.players[1],
  );
  await see(page, 'The position has changed');
  await press(page, 'Fire');
  await see(page, 'This scores +4.');

  const flood = await site.call(
    'POST',
    '/matches',
    {
      game: 'graphomic',
      seat: 'all',
      rules: { neutrals: 1, points: { target: 6, firing: 'flood' }, start },
    },
    tree.players[0],
  );
  await page.goto(`/matches/${flood.id}`);
  await press(page, 'Fire');
  await page.getByRole('dialog').getByRole('button', { name: 'Fire' }).click();
  await seeHeadline(page, 'Ana (A) wins');
  await see(page, '6/6');
});

test('the largest table fits a phone', async () => {
  const start = [
    Array.from({ length: 32 }, (_, from) =>
      Array.from({ length: 32 }, (_, to) => (to === (from * 5 + 3) % 32 ? (from % 5) - 3 : 0)),
    ),
  ];
  const player = await site.signUp('Ana');
  const { id } = await site.call(
    'POST',
    '/matches',
    { game: 'graphomic', seat: 'all', rules: { players: 16, neutrals: 16, start } },
    player,
  );
  const page = await site.visit(`/matches/${id}`, { player, phone: true });
  await page.getByText('Pick an entry').waitFor();
  await page.locator('#entry-0-31-31').click();
  // Too slow for every run: axe-core has a thousand buttons to judge.
  if (process.env.SCREENSHOTS) await inspect(page, 'graphomic-largest');
  const [frame, heading] = await Promise.all(
    ['.matrix-frame', 'thead'].map((part) => page.locator(`.pane ${part}`).boundingBox()),
  );
  assert.ok(Math.abs(heading.y - frame.y) < 1, 'the headings scrolled away');
  const rowHeading = await page.locator('.pane tbody tr > :first-child').last().boundingBox();
  assert.ok(Math.abs(rowHeading.x - frame.x) < 1, 'the rows’ headings scrolled away');
  const dock = await page.locator('.dock').boundingBox();
  assert.ok(frame.height + dock.height <= 740, 'the headings and the last row do not both fit');
  await page.getByRole('img', { name: 'Neutral 16, with 2 edges in or out' }).waitFor();
  await press(page, '−1');
  await seeHeadline(page, '15 players to move');
  assert.deepEqual(await movesOf(id), [{ type: 'adapt', from: 31, to: 31, delta: -1, graph: 0 }]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test('players at one screen choose who acts, and may click the drawing', async () => {
  const page = await site.visit('/', { player: await site.signUp('Ana') });
  await page.getByRole('radio', { name: 'Graphomic' }).check();
  await page.getByLabel('Rules', { exact: true }).selectOption('initial');
  await press(page, 'Share this screen');
  await page.getByRole('radio', { name: 'C', exact: true }).check();
  for (const entity of [0, 1]) await page.locator('.pane .node').nth(entity).click();
  await press(page, '−1');
  await seeHeadline(page, 'Ana (A) and Ana (B) to move');
  await page
    .getByRole('button', { name: 'Pass', exact: true })
    .dispatchEvent('click', { detail: 2 });
  await press(page, 'Resign');
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await see(page, 'Ana (A) resigned.');
  assert.deepEqual(await movesOf(await matchIdOf(page)), [
    { type: 'adapt', from: 0, to: 1, delta: -1, graph: 0 },
  ]);
});

test('a running clock does not draw the matrix again', async () => {
  const player = await site.signUp('Ana');
  const request = { game: 'graphomic', seat: 'all', clock: { phase_ms: 600_000 } };
  const { id } = await site.call('POST', '/matches', request, player);
  const page = await site.visit(`/matches/${id}`, { player });
  await page.getByText('Pick an entry').waitFor();
  // Drawing an entry looks its label up.
  await page.evaluate(async () => {
    const { table } = (await import('/assets/match/graphomic/strings.js')).t;
    const { entry } = table;
    window.entriesDrawn = 0;
    Object.defineProperty(table, 'entry', { get: () => ((window.entriesDrawn += 1), entry) });
  });
  const clock = page.getByRole('timer');
  await clock.filter({ hasNotText: await clock.textContent() }).waitFor();
  assert.equal(await page.evaluate(() => window.entriesDrawn), 0);
  await page.locator('#entry-0-0-1').click();
  assert.equal(await page.evaluate(() => window.entriesDrawn), 9);
});
