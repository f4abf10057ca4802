import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { matchIdOf, press, see } from './steps.mjs';

const labelled = (page) => (label) => page.getByLabel(label, { exact: true });

/** What is said beside a field. */
const faultOf = (field) => field.locator('..').locator('.fault').innerText();

test('Slimetrail’s form keeps what was typed, beside its mistakes, even after Back', async () => {
  const page = await site.visit('/new?mode=screen', {
    player: await site.signUp('Ana'),
    expectedErrors: /422/,
  });
  const field = labelled(page);
  await page.getByText('Change the rules').click();
  await field('Blue’s goals').fill('a1, g2');
  await field('Slimed in advance').fill('c3');
  await field('Width').fill('5');
  assert.equal(await faultOf(field('Blue’s goals')), 'g2 is not on this board.');
  assert.equal(await field('Red’s goals').inputValue(), 'e7');

  const typed = 'home, old mill\nold mill bridge town\nold mill, bridge\nbridge, town';
  await field('Board').selectOption('Free graph');
  await field('Edges').fill(typed);
  for (const [place, name] of [
    ['Start', 'bridge'],
    ['Blue’s goals', 'home'],
    ['Red’s goals', 'town'],
  ])
    await field(place).fill(name);
  await field('Board').selectOption('Hexagons');
  assert.equal(await field('Blue’s goals').inputValue(), 'a1, g2');
  assert.equal(await field('Slimed in advance').inputValue(), 'c3');
  await field('Board').selectOption('Free graph');
  await page.getByRole('radio', { name: 'Graphomic' }).check();
  await page.getByRole('radio', { name: 'Slimetrail' }).check();
  for (const rules of ['Strict', 'Custom']) await field('Rules').selectOption(rules);
  assert.equal(await field('Edges').inputValue(), typed);
  assert.equal(await faultOf(field('Edges')), 'Line 2, “old mill bridge town”, does not fit.');
  assert.equal(await page.locator('main form').evaluate((form) => form.checkValidity()), false);
  await page.getByRole('group', { name: 'Preview' }).getByText('town').waitFor();
  await inspect(page, 'new-graph');

  const mended = typed.replace('old mill bridge town', 'old mill, town');
  await field('Edges').fill(mended);
  await field('Slimed in advance').fill('town');
  await press(page, 'Start');
  assert.match(await faultOf(field('Slimed in advance')), /"town" is already Red's goal/);
  await field('Slimed in advance').fill('');
  await page.getByRole('checkbox', { name: 'Private' }).check();
  await press(page, 'Start');
  await matchIdOf(page);
  await page.goBack();
  await field('Edges').waitFor();
  assert.equal(await field('Edges').inputValue(), mended);
  assert.equal(await page.getByRole('checkbox', { name: 'Private' }).isChecked(), true);
});

test('Graphomic’s form keeps items and weights with their entities', async () => {
  const player = await site.signUp('Ana');
  const page = await site.visit('/new?game=graphomic&mode=screen', { player });
  const field = labelled(page);
  assert.equal(await field('Rules').inputValue(), 'rivals');
  await field('Rules').selectOption('everything');
  await page.getByText('Change the rules').click();
  const weight = (name) =>
    page.getByRole('table', { name: 'Graph 2' }).getByLabel(name, { exact: true });
  await weight('Shop to B').fill('−3');
  await weight('Bonus to A').fill('1o');
  await page.getByRole('group', { name: 'Item 1' }).getByLabel('Held by').selectOption('Neutral 2');
  for (const checked of [false, true])
    await page.getByRole('checkbox', { name: 'Items' }).setChecked(checked);
  await field('Players').fill('2');
  await see(page, 'This item is left out while its holder, C, is not in the game.');
  await see(page, '2 weights are left out');
  await see(page, 'Bonus → A: Type a whole number from -10 to 10.');
  assert.equal(await weight('Bonus to A').inputValue(), '1o');
  assert.equal(await page.locator('main form').evaluate((form) => form.checkValidity()), false);

  await field('Play with a clock').check();
  await field('Time a phase').fill('1,500');
  assert.match(await faultOf(field('Time a phase')), /^Type a time/);
  await field('Time a phase').clear();
  await field('Time a phase').pressSequentially('1,5');
  await field('Points to win').fill('1.000');
  assert.match(await faultOf(field('Points to win')), /^Type a whole number/);
  await field('Points to win').fill('1000');
  await field('Time a phase: unit').selectOption('days');
  await page.getByRole('checkbox', { name: 'Fixed phases' }).check();
  await inspect(page, 'new-graphomic');
  await weight('Bonus to A').fill('10');
  await field('Players').fill('4');
  await press(page, 'Start');
  const { state, clock } = await site.call('GET', `/matches/${await matchIdOf(page)}`);
  // A to D, Bonus, the Shop and three neutrals.
  assert.deepEqual(state.holders, { lamp: 7, rope: 1, map: 2, salt: 5, silk: 5, amber: 5 });
  const edges = state.graphs[1].flatMap((row, from) =>
    row.flatMap((w, to) => (w ? `${from}>${to} ${w}` : [])),
  );
  assert.deepEqual(edges, ['4>0 10', '5>1 -3', '6>0 1', '7>1 1', '8>2 1']);
  assert.deepEqual([clock.phase_ms, clock.fixed], [129_600_000, true]);
  await see(page, 'Fixed phases of 1 day 12 h');
  await page
    .getByRole('timer')
    .getByText(/^1 day 1[12] h$/)
    .waitFor();
});

test('the tournament form shows mistakes and refusals by their fields, and outlasts Back', async () => {
  const player = await site.signUp('Ana');
  await site.call('POST', '/players/me/recovery-code', undefined, player);
  const page = await site.visit('/tournaments/new', { player, expectedErrors: /422/ });
  const field = labelled(page);
  await field('Name of the tournament').fill('League');
  await field('Number of rounds').fill('6');
  await page.getByText('Change the rules').click();
  await field('Slimed in advance').fill('a1');
  await press(page, 'Create tournament');
  assert.match(await faultOf(field('Slimed in advance')), /"a1" is already Blue's goal/);

  await field('Graphomic').check();
  await field('Players at each table').fill('1');
  assert.match(await faultOf(field('Players at each table')), /from 2 to 16/);
  await field('Players at each table').press('2');
  assert.equal(await field('Players').inputValue(), '12');
  await page.getByRole('link', { name: 'Leaderboards' }).click();
  await page.getByRole('heading', { name: 'Leaderboards' }).waitFor();
  await page.goBack();
  await press(page, 'Create tournament');
  await page.getByRole('heading', { name: 'League' }).waitFor();
  const event = await site.call('GET', new URL(page.url()).pathname, undefined, player);
  assert.deepEqual([event.rounds, event.table_size], [6, 12]);
});

test('the draft reads each preset as it is, and times are named in their units', async () => {
  const page = await site.visit('/join');
  const { read, names } = await page.evaluate(async () => {
    const { RulesDraft } = await import('/assets/rules/draft.js');
    const { durationName } = await import('/assets/ui/durations.js');
    const draft = await RulesDraft.load();
    const read = ['slimetrail', 'graphomic'].flatMap((game) => {
      draft.useGame(game);
      return draft.presets.map(
        ({ name }) => (draft.usePreset(name), { ...draft.value(), name, preset: draft.preset }),
      );
    });
    return {
      read,
      names: [0, 500, 90_000, 3_600_000, 86_460_000, 259_200_000].map((ms) => durationName(ms)),
    };
  });
  assert.deepEqual(names, ['0 s', '0.5 s', '1 min 30 s', '1 h', '1 day 1 min', '3 days']);
  const player = await site.signUp('Ana');
  const played = async (request) => {
    const { rules, state } = await site.call(
      'POST',
      '/matches',
      { ...request, seat: 'all' },
      player,
    );
    return { rules, state };
  };
  assert.ok(read.length >= 12);
  for (const { game, rules, name, preset } of read) {
    assert.equal(preset, name);
    assert.deepEqual(await played({ game, rules }), await played({ game, preset }));
  }
});
