import assert from 'node:assert/strict';
import { test } from 'node:test';

import { OUTAGE, eventually, inspect, site } from './harness.mjs';
import { matchIdOf, movesOf, press, seatedMatch, see, seeHeadline } from './steps.mjs';

/** Passes a page's socket through `onmessage(message, browser, server)`, which returns false to drop what the page sent. */
const intercept = (onmessage) => (page) =>
  page.routeWebSocket(/ws$/, (browser) => {
    const server = browser.connectToServer();
    browser.onMessage(
      async (text) =>
        (await onmessage(JSON.parse(text), browser, server)) === false || server.send(text),
    );
  });

test('a move whose answer was lost is applied once', async () => {
  const { id, path, players } = await seatedMatch({ game: 'slimetrail' }, 'Inês', 'Tomás');
  const sent = [];
  const prepare = intercept((message, browser, server) => {
    if (message.type === 'move' && sent.push(message) === 1)
      server.onMessage((answer) => JSON.parse(answer).type === 'ack' && browser.close());
  });
  const page = await site.visit(path, { player: players[0], prepare });
  await press(page, 'Move to d4');
  await seeHeadline(page, 'Tomás to move');
  assert.deepEqual(sent, [sent[0], sent[0]]);
  assert.deepEqual(await movesOf(id), [{ to: 'd4' }]);
});

test('an unsent move survives a reload and a draw offer, but not a change of position', async () => {
  const player = await site.signUp('Inês');
  const { id } = await site.call('POST', '/matches', { game: 'slimetrail', seat: 'all' }, player);
  const call = (action, body) => site.call('POST', `/matches/${id}/${action}`, body, player);
  let isCutOff = true;
  const page = await site.visit(`/matches/${id}`, {
    player,
    prepare: intercept(({ type }) => !(isCutOff && type === 'move')),
  });
  await press(page, 'Move to d4');
  await seeHeadline(page, 'Sending your move…');
  await call('offer-draw', { seat: 1 });
  isCutOff = false;
  await page.reload();
  await seeHeadline(page, 'Inês (Red) to move');

  isCutOff = true;
  await press(page, 'Move to c3');
  await seeHeadline(page, 'Sending your move…');
  for (const to of ['d3', 'c4']) await call('moves', { move: { to } });
  isCutOff = false;
  await page.reload();
  await see(page, 'The position changed meanwhile');
  assert.deepEqual(
    (await movesOf(id)).map(({ to }) => to),
    ['d4', 'd3', 'c4'],
  );
});

test('a move on the clock, a search and a half-loaded page all resume after a crash', async () => {
  const { id, path, players } = await seatedMatch(
    { game: 'slimetrail', clock: { initial_ms: 600_000 } },
    'Inês',
    'Tomás',
  );
  const visit = async (path, player) =>
    site.visit(path, { player, expectedErrors: new RegExp(`${OUTAGE.source}|404.*/seeks/`) });
  const [mover, seeker, reader] = await Promise.all([
    visit(path, players[0]),
    visit('/', await site.signUp('Ana')),
    visit('/rules'),
  ]);
  await press(seeker, 'Quick pairing');
  await mover.getByRole('button', { name: 'Move to d4' }).waitFor();
  await seeHeadline(reader, 'How to play');

  await site.kill();
  await press(mover, 'Move to d4');
  await reader.getByRole('link', { name: 'Leaderboards' }).click();
  await see(reader, 'The server cannot be reached');
  // Only an outage of over a second gives time back.
  await mover.waitForTimeout(1500);
  await site.start();

  await seeHeadline(mover, 'Tomás to move');
  const { items } = await site.call('GET', `/matches/${id}/events`);
  assert.deepEqual(
    items.slice(-2).map(({ type }) => type),
    ['time_returned', 'move'],
  );
  await seeHeadline(reader, 'Leaderboards');
  await site.call('POST', '/seeks', { game: 'slimetrail', preset: 'classic' }, players[1]);
  await matchIdOf(seeker);
  await see(seeker, 'Tomás');
});

test('a search outlasts its socket, and ends when it is stopped', async () => {
  const [ana, rui] = await Promise.all(['Ana', 'Rui'].map((name) => site.signUp(name)));
  const sent = [];
  const prepare = intercept(({ type }, browser, server) => {
    if (!/seek/.test(type) || sent.push(type) > 1) return;
    server.onMessage((answer) => {
      browser.send(answer);
      if (JSON.parse(answer).type === 'ack') browser.close();
    });
  });
  const first = await site.visit('/', { player: ana, prepare, expectedErrors: /404.*\/seeks\// });
  const second = await site.visit('/', { player: rui });
  const [seek] = await Promise.all([
    second.waitForResponse(/\/seeks\//),
    press(second, 'Quick pairing'),
  ]);
  await inspect(second, 'seeking');
  await press(second, 'Stop looking');
  await eventually(
    async () =>
      (await fetch(seek.url(), { headers: { Authorization: `Bearer ${rui.token}` } })).status ===
      404,
  );

  await press(first, 'Quick pairing');
  await eventually(() => sent.length >= 3);
  assert.deepEqual(sent.slice(0, 3), ['seek', 'withdraw_seek', 'seek']);
  await press(second, 'Quick pairing');
  assert.equal(await matchIdOf(first), await matchIdOf(second));
});

test('the client package runs a bot and a watcher in a page, across a crash', async () => {
  const { id, players } = await seatedMatch({ game: 'slimetrail' }, 'Inês', 'Tomás');
  const page = await site.visit('/rules', { expectedErrors: OUTAGE });
  const watching = page.evaluate(
    async ([id, token]) => {
      const { Edgewise } = await import('/clients/typescript/src/index.js');
      const bot = new Edgewise({ url: location.origin, token, onWarning() {} });
      const playing = bot.runBot((match, moves) => moves[0], { games: 1 });
      window.versions = [];
      for await (const { match } of bot.watch(id, { since: 0 }))
        window.versions.push(match.version);
      await playing;
      return window.versions;
    },
    [id, players[1].token],
  );
  const act = (action, body) => site.call('POST', `/matches/${id}/${action}`, body, players[0]);
  await eventually(() => page.evaluate(() => window.versions?.length));
  await site.kill();
  await site.start();
  await act('moves', { move: { to: 'd4' } });
  await eventually(async () => (await movesOf(id)).length === 2);
  const { version } = await act('resign');
  assert.deepEqual(
    await watching,
    Array.from({ length: version }, (_, index) => index + 1),
  );
});
