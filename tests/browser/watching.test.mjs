import assert from 'node:assert/strict';
import { test } from 'node:test';

import { OUTAGE, inspect, site } from './harness.mjs';
import { matchIdOf, seatedMatch, see, seeHeadline } from './steps.mjs';

test('only the match’s page counts as watching, and a watcher follows into the rematch', async () => {
  const { path, players } = await seatedMatch({ game: 'slimetrail' }, 'Ana', 'Rui');
  const [home, embed] = await Promise.all([site.visit('/'), site.visit(`/embed${path}`)]);
  for (const page of [home, embed]) await see(page, 'Ana to move');
  const watcher = await site.visit(path);
  assert.equal(await watcher.getByText(/\d watching/).textContent(), '1 watching');

  await site.call('POST', `${path}/resign`, {}, players[0]);
  await home.goto(path);
  await seeHeadline(home, 'Rui wins');
  // The count shows that it has subscribed.
  await see(home, /\d watching/);
  const { id } = await site.call('POST', `${path}/rematch`, {}, players[0]);
  await site.call('POST', `${path}/rematch`, {}, players[1]);
  for (const page of [watcher, home, embed]) {
    await seeHeadline(page, 'Rui to move');
    assert.equal(await matchIdOf(page), id);
  }

  // An earlier rematch is only offered, or the first game could not be looked at again.
  await watcher.goBack();
  await watcher.getByRole('link', { name: 'Go to the rematch' }).waitFor();
  await seeHeadline(watcher, 'Rui wins');
  await watcher.getByRole('link', { name: 'Go to the rematch' }).click();
  await seeHeadline(watcher, 'Rui to move');
});

test('a watcher follows into a rematch that began while her socket was down', async () => {
  const { path, players } = await seatedMatch({ game: 'slimetrail' }, 'Ana', 'Rui');
  await site.call('POST', `${path}/resign`, {}, players[0]);
  const watcher = await site.visit(path, { expectedErrors: OUTAGE });
  await see(watcher, /\d watching/);

  // She cannot find the server while it is on another port.
  const { url } = site;
  await site.kill();
  site.url = '';
  await site.start();
  for (const player of players) await site.call('POST', `${path}/rematch`, {}, player);
  await site.kill();
  site.url = url;
  await site.start();
  await seeHeadline(watcher, 'Rui to move');
});

const placesOfControls = (page) =>
  page
    .locator('main :is(.table-top, button)')
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect()).map(({ x, y }) => [x, y]));

for (const [game, rules] of Object.entries({ slimetrail: {}, graphomic: { players: 2 } }))
  test(`nothing moves under a player’s finger as people come and go in ${game}`, async () => {
    const names = ['Ana', 'Maria Inês Albuquerque de Sá'];
    const { path, players } = await seatedMatch({ game, rules }, ...names);
    const page = await site.visit(path, { player: players[0] });
    const away = page.getByText('away', { exact: true }).first();
    await away.waitFor();
    await page.getByRole('button', { name: /^Pass$|\bd4\b/, disabled: false }).waitFor();
    async function placesAtEachWidth() {
      const places = [];
      for (const width of [320, 360, 412, 768, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        await page.waitForFunction((width) => innerWidth === width, width);
        places.push({ width, places: await placesOfControls(page) });
      }
      return places;
    }
    const before = await placesAtEachWidth();

    await Promise.all([site.visit(path), site.visit(path, { player: players[1] })]);
    await see(page, '1 watching');
    await away.waitFor({ state: 'detached' });
    assert.deepEqual(await placesAtEachWidth(), before);
    await inspect(page, `watched-${game}`);
  });
