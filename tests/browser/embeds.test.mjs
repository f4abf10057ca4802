// Embeds, in real frames on a page of another origin.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { graphOf, press, seatedMatch, see, seeHeadline } from './steps.mjs';
import { answer, download, eventOf, signInAll } from './tournament-steps.mjs';

let hostBody = '';
const host = createServer((_, response) => {
  response.setHeader('Content-Type', 'text/html; charset=utf-8');
  response.end(`<!doctype html><link rel="icon" href="data:,"><input autofocus>${hostBody}`);
}).listen(0, '127.0.0.1');
await once(host, 'listening');
after(() => host.close());

/** Opens the other site with these frames in it. */
async function visitHost(snippets, options) {
  hostBody = snippets.join(' ');
  const page = await site.visit(`http://127.0.0.1:${host.address().port}/`, options);
  return { page, frames: snippets.map((_, index) => page.frameLocator('iframe').nth(index)) };
}

/** Such a frame has no origin, and so no storage. */
const sandboxed = (snippet) => snippet.replace('<iframe', '<iframe sandbox="allow-scripts"');
const snippetOn = (page) => page.getByRole('textbox', { name: 'Code to embed' }).inputValue();

test('a private match’s snippet shows it live, as nobody, with or without storage', async () => {
  const [ana, rui] = await Promise.all(['Ana', 'Rui'].map((name) => site.signUp(name)));
  const request = { game: 'slimetrail', visibility: 'private', clock: { move_ms: 600_000 } };
  const { id, join_code } = await site.call('POST', '/matches', request, ana);
  await site.call('POST', '/join', { code: join_code }, rui);
  const app = await site.visit(`/matches/${id}`, { player: ana, expectedErrors: /status of 404/ });
  await see(app, '10 min a move');
  await press(app, 'Share');
  await answer(app, 'Make the link');
  await app.getByText('On another site').click();
  await app.getByLabel('Language').selectOption('Português');
  await app.getByLabel('Theme', { exact: true }).selectOption('Dark');
  const snippet = await snippetOn(app);
  await inspect(app, 'match-share');

  // Neither her token nor what her browser has cached opens it, even on this very origin.
  await app.goto(`/embed/matches/${id}`);
  await seeHeadline(app, 'This is private, or not here');
  const body = `<iframe src="/embed/matches/${id}"></iframe>`;
  await app.route('**/lesson', (route) => route.fulfill({ contentType: 'text/html', body }));
  await app.goto('/lesson');
  await seeHeadline(app.frameLocator('iframe'), 'This is private, or not here');

  const sent = [];
  const { page, frames } = await visitHost(
    [snippet, sandboxed(snippet), snippet.replace(/&amp;key=\w+/, '')],
    {
      player: ana,
      expectedErrors: /status of 404/,
      prepare(page) {
        page.on('request', (request) => sent.push(JSON.stringify(request.headers())));
        page.on('websocket', (socket) =>
          socket.on('framesent', ({ payload }) => sent.push(payload)),
        );
        return page.addInitScript(() => {
          for (const name of ['getItem', 'setItem', 'removeItem', 'clear'])
            Storage.prototype[name] = () => reportError(new Error(`an embed called ${name}`));
        });
      },
    },
  );
  const [plain, bare, keyless] = frames;
  await seeHeadline(keyless, 'Isto é privado, ou não existe');
  for (const frame of [plain, bare]) await seeHeadline(frame, 'Vez de Ana');
  const inside = (frame, read) => frame.locator('html').evaluate(read);
  assert.equal(await inside(plain, () => 'edgewise.player' in localStorage), true);
  await assert.rejects(
    inside(bare, () => localStorage),
    /SecurityError/,
  );
  assert.equal(await inside(bare, (root) => getComputedStyle(root).colorScheme), 'dark');
  assert.equal(await plain.getByRole('button').count(), 0);
  assert.match(
    await plain.getByRole('link', { name: 'Abrir no Edgewise' }).getAttribute('href'),
    /^\/matches\/.+\?key=/,
  );

  await site.call('POST', `/matches/${id}/moves`, { move: { to: 'd4' } }, ana);
  for (const frame of [plain, bare]) await seeHeadline(frame, 'Vez de Rui');
  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    plain.getByRole('link', { name: 'Abrir no Edgewise' }).click(),
  ]);
  await seeHeadline(opened, 'Rui to move');
  await opened.close();
  await site.call('POST', `/matches/${id}/resign`, {}, rui);
  await press(bare, 'Recuar uma jogada');
  await seeHeadline(bare, 'Jogada 1 de 2');
  await page.locator('input').focus();
  await site.call('DELETE', `/matches/${id}/watch-key`, undefined, ana);
  for (const frame of [plain, bare]) {
    await inside(frame, () => document.dispatchEvent(new Event('visibilitychange')));
    await seeHeadline(frame, 'Isto é privado, ou não existe');
  }
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'input');
  assert.ok(sent.some((text) => text.includes('"subscribe"')));
  assert.deepEqual(
    sent.filter((text) => text.includes(ana.token)),
    [],
  );
});

test('both games and an event fit frames of any shape', async () => {
  const clock = { initial_ms: 600_000, increment_ms: 0 };
  const start = [graphOf(4, [0, 1, 2], [1, 2, -1], [3, 0, -1]), graphOf(4, [2, 3, 1])];
  const [trail, graphs, event] = await Promise.all([
    seatedMatch({ game: 'slimetrail', clock }, 'Ana', 'W'.repeat(64)),
    seatedMatch(
      { game: 'graphomic', rules: { players: 4, graphs: 2, order: 'seats', start }, clock },
      ...['Ana', 'Rui', 'Inês', 'João'],
    ),
    eventOf(['Ana Sá', 'Rui Luz', 'Inês Paz', 'João Vaz'], { visibility: 'public' }),
  ]);
  await event.call('POST', '/rounds');
  const move = { type: 'adapt', graph: 1, from: 1, to: 2, delta: 1 };
  await site.call('POST', `${graphs.path}/moves`, { move }, graphs.players[0]);
  const paths = [trail.path, graphs.path, `/tournaments/${event.id}`];
  const { page, frames } = await visitHost(
    paths.map((path) => `<iframe src="${site.url}/embed${path}"></iframe>`),
    { viewport: { width: 2800, height: 800 } },
  );
  await see(frames[1], /^Graph 2$/);
  await see(frames[1], 'Ana: B → C +1 in graph 2.');
  for (const frame of frames) await frame.locator('main svg[role=img]').first().waitFor();
  for (const [width, height] of [
    [300, 150],
    [200, 200],
    [240, 700],
    [480, 600],
    [900, 400],
  ]) {
    await page
      .locator('iframe')
      .evaluateAll((all, size) => all.forEach((frame) => Object.assign(frame, size)), {
        width,
        height,
      });
    for (const [index, frame] of frames.entries()) {
      const faults = await frame.locator('main').evaluate(async (main, width) => {
        while (innerWidth !== width) await new Promise(requestAnimationFrame);
        const overflows = (box) =>
          box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
        const isTiny = (drawing) => Math.min(drawing.clientWidth, drawing.clientHeight) < 60;
        const drawings = [...main.querySelectorAll('.position svg')];
        return [
          ...[document.documentElement, main].filter(overflows),
          ...[...main.querySelectorAll('.seat')].filter(
            (seat) => seat.getBoundingClientRect().right > innerWidth,
          ),
          ...drawings.filter(isTiny),
        ].map(({ localName }) => localName);
      }, width);
      assert.deepEqual(faults, [], `${paths[index]} at ${width} × ${height}`);
    }
    if (process.env.SCREENSHOTS)
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `embeds-${width}x${height}.png`),
        clip: { x: 180, y: 0, width: Math.min(3 * width + 40, 2600), height: height + 20 },
      });
  }
  await page.goto(`${site.url}/embed${graphs.path}`);
  await inspect(page, 'embed-graphomic');
});

test('a private event’s snippet waits for its key, and then follows its games and results', async () => {
  const { id, organiser, call } = await eventOf(['Maria Silva', 'Rui Luz']);
  const pupils = await signInAll(call);
  const app = await site.visit(`/tournaments/${id}/sharing`, { player: organiser });
  await see(app, 'A live view on another site uses the same key.');
  await press(app.locator('section', { hasText: 'For parents' }), 'Make the link');
  const snippet = await snippetOn(app);
  const {
    page,
    frames: [frame],
  } = await visitHost([sandboxed(snippet)]);
  await see(frame, 'Maria Silva');
  const {
    tables: [
      {
        matches: [match],
      },
    ],
  } = await call('POST', '/rounds');
  await see(frame, 'to move');
  const { key } = await call('GET', '/watch-key');
  assert.equal(
    await frame.locator('.match-card').getAttribute('href'),
    `/matches/${match}?key=${key}`,
  );
  await site.call('POST', `/matches/${match}/resign`, {}, pupils[0]);
  await frame.locator('tbody tr').first().getByText('Rui Luz').waitFor();
  await see(frame, '1 of 1 results');
  await page.goto(`${site.url}/embed/tournaments/${id}?key=${key}`);
  await inspect(page, 'embed-tournament');

  await app.goto(`/matches/${match}`);
  await press(app, 'Share');
  await app.getByText('On another site').click();
  assert.ok((await snippetOn(app)).includes(`/embed/matches/${match}?language=en&amp;key=${key}"`));
});

test('Share offers the picture of the position on show', async () => {
  const { path, players } = await seatedMatch({ game: 'slimetrail' }, 'Ana', 'Rui');
  const { version } = await site.call('POST', `${path}/moves`, { move: { to: 'd4' } }, players[0]);
  await site.call('POST', `${path}/moves`, { move: { to: 'c3' } }, players[1]);
  const page = await site.visit(path);
  await press(page, 'One move back');
  await page.getByRole('group', { name: /d4\. / }).waitFor();
  await press(page, 'Share');
  await page.getByText('As a picture').click();
  await page.getByLabel('With the players’ names').uncheck();
  await page
    .getByRole('img', { name: 'The position after move 1.' })
    .evaluate((image) => image.decode());
  const { name, buffer } = await download(page, 'Download the picture');
  const expected = await fetch(`${site.url}/api/v1${path}/image?version=${version}&names=false`);
  assert.equal(buffer.toString(), await expected.text());
  assert.match(name, /^Slimetrail-.+-\d{4}-\d\d-\d\d-1\.svg$/);
  if (process.env.SCREENSHOTS) await inspect(page, 'match-picture');
});
