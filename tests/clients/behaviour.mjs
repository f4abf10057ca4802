// What both packages must do. `program(name, ...words)` gives the command for an example, or for
// the probe, which does what the examples don't.

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { eventually, get, post, relay, server, signUp, start } from './harness.mjs';

const SLIMETRAIL = { game: 'slimetrail' };
const challenge = (player, rival, more) =>
  post('/matches', { ...SLIMETRAIL, invite: [rival.id], ...more }, player);
const look = ({ id }) => get(`/matches/${id}`);
const once = (match, isReady) => eventually(() => look(match).then((now) => isReady(now) && now));
const hasStarted = ({ status }) => status === 'playing';
const play = ({ id }, to, player) => post(`/matches/${id}/moves`, { move: { to } }, player);
const resign = ({ id }, player) => post(`/matches/${id}/resign`, {}, player);
const eventsOf = async ({ id }) => (await get(`/matches/${id}/events`)).items;

/** An answer for the relay to give in the server's place. */
function refusal(status, code) {
  const body = JSON.stringify({ status, code, detail: code });
  return [
    `HTTP/1.1 ${status} Refused`,
    'Retry-After: 1',
    'Connection: close',
    'Content-Type: application/problem+json',
    `Content-Length: ${body.length}`,
    '',
    body,
  ].join('\r\n');
}

/** Plays seat 0 until the match is over. */
const playOn = (match, player) =>
  eventually(async () => {
    const { status, to_move } = await look(match);
    if (to_move.includes(0)) {
      const { items } = await get(`/matches/${match.id}/legal-moves`);
      await play(match, items[0].to, player);
    }
    return status === 'finished';
  });

export function testBehaviour(program) {
  const probe = (words, player) => start(program('probe', ...words), player);

  test('no move, diff or result is lost or repeated when the server is killed in mid-game', async () => {
    const [ana, robot] = await Promise.all([signUp('Ana'), signUp('Robot')]);
    const file = join(process.env.SCRATCH, `results-${process.pid}.jsonl`);
    const pulled = () =>
      (existsSync(file) ? readFileSync(file, 'utf8') : '').split('\n').slice(0, -1).map(JSON.parse);
    const [earlier, left, main] = [
      await challenge(ana, robot),
      await challenge(ana, robot),
      await challenge(ana, robot),
    ];
    const bot = start(program('bot'), robot);
    const scoreboard = start(program('scoreboard', main.id));
    const puller = start(program('results', file));
    for (const match of [earlier, left, main]) await once(match, hasStarted);
    await resign(earlier, ana);
    await eventually(() => pulled().length && scoreboard.lines.length === 2 && bot.lines.length);

    // The bot's move is committed, but it never hears so.
    const crash = relay.killAtAnswerTo(/^POST \S+\/moves /);
    await play(main, 'd4', ana).catch(() => {});
    await crash;
    await server.start();
    const { items } = await get(`/matches/${main.id}/legal-moves`);
    await play(main, items[0].to, ana);
    await resign(left, ana);
    const waiting = await post(
      '/matches',
      {
        game: 'graphomic',
        seat: 'none',
        invite: [robot.id],
        bots: ['beginner', 'beginner'],
        rules: { max_phases: 3 },
      },
      ana,
    );
    relay.isOpen = true;
    await playOn(main, ana);
    await once(waiting, ({ status }) => status === 'finished');

    const events = await eventsOf(main);
    const moves = events.filter(({ type }) => type === 'move');
    assert.deepEqual(
      moves.map(({ seat }) => seat),
      moves.map((_, index) => index % 2),
    );
    const { result, seats } = await look(main);
    assert.deepEqual(await scoreboard.ends(), [
      '1 Ana v ? created',
      ...events.slice(1).map(({ version, type }) => `${version} Ana v Robot ${type}`),
      `won by ${seats[result.winners[0]].name}`,
    ]);
    await eventually(() => bot.lines.length >= 4 && pulled().length >= 4);
    assert.deepEqual(
      bot.lines.toSorted(),
      [earlier, left, main, waiting].map(({ id }) => `${id} finished`).toSorted(),
    );

    // The puller is killed too, and goes on from its cursor.
    await puller.kill();
    await resign(await post('/matches', { ...SLIMETRAIL, bots: ['easy'] }, ana), ana);
    start(program('results', file));
    await eventually(() => pulled().length >= 5);
    assert.deepEqual(
      pulled().map(({ result }) => result),
      (await get('/results')).items,
    );
  });

  test('a command waits out Retry-After and a lost answer, and is applied once', async () => {
    const ana = await signUp('Ana');
    const faults = [refusal(429, 'rate_limited'), (link) => link.destroy()];
    const times = [];
    relay.intercept = (text) => /^POST/.test(text) && faults[times.push(performance.now()) - 1];
    const [id] = await probe(['post', '/matches', JSON.stringify(SLIMETRAIL)], ana).ends();
    assert.equal(times.length, 3);
    assert.ok(times[1] - times[0] >= 1000);
    const { items } = await get(`/matches?player=${ana.id}`);
    assert.deepEqual(
      items.map((match) => match.id),
      [id],
    );
  });

  test('a request that takes no key is not sent twice', async () => {
    let sent = 0;
    relay.intercept = (text) => /^POST/.test(text) && ++sent && ((link) => link.destroy());
    for (const task of ['post', 'lowercase'])
      assert.deepEqual(await probe([task, '/players', '{"name":"Rui"}']).ends(), ['unreachable']);
    assert.equal(sent, 2);
  });

  test('lists are read page after page, and refusals are typed', async () => {
    const ana = await signUp('Ana');
    const ids = [];
    while (ids.length < 5)
      ids.unshift((await post('/matches', { ...SLIMETRAIL, seat: 'all' }, ana)).id);
    const stale = JSON.stringify({ move: { to: 'd4' }, expected_version: 9 });
    const printed = await Promise.all(
      [
        probe(['list', ana.id]),
        probe(['post', `/matches/${ids[0]}/moves`, stale], ana),
        probe(['watch', ana.id]),
        probe(['watch', ids[0]], { token: 'ew_wrong' }),
      ].map((each) => each.ends()),
    );
    assert.deepEqual(printed, [ids, ['409 expected 9'], ['unknown_match'], ['invalid_token']]);
  });

  test('a watched match is what the server holds, even if it went back meanwhile', async () => {
    const ana = await signUp('Ana');
    const [match, twin] = await Promise.all(
      [1, 2].map(() => post('/matches', { ...SLIMETRAIL, seat: 'all' }, ana)),
    );
    const watcher = probe(['watch', match.id]);
    await eventually(() => watcher.lines.length === 1);
    await play(match, 'd4', ana);
    await eventually(() => watcher.lines.length === 2);
    const seen = [await get(`/matches/${match.id}?version=${match.version}`), await look(match)];

    // As after a restore, the version that it holds is now another position.
    const other = JSON.stringify({ ...(await play(twin, 'f6', ana)), id: match.id });
    relay.intercept = (text) =>
      /^GET \S+version=/.test(text) &&
      `HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Type: application/json\r\n\r\n${other}`;
    relay.shut();
    relay.isOpen = true;
    await eventually(() => watcher.lines.length === 3);
    assert.deepEqual(watcher.lines.map(JSON.parse), [...seen, JSON.parse(other)]);
  });

  test('a bot seeks, declines, enters a tournament, and chooses again only in a new position', async () => {
    const [ana, robot] = await Promise.all([signUp('Ana'), signUp('Robot')]);
    const unwanted = await challenge(ana, robot, { rated: true });
    const event = await post('/tournaments', { ...SLIMETRAIL, name: 'Cup', rounds: 1 }, ana);
    await post(`/tournaments/${event.id}/invitations`, { players: [robot.id] }, ana);
    // Its first answer to the invitation fails, while its socket stays up.
    const outage = [refusal(503, 'unavailable')];
    relay.intercept = (text) => /^POST \S+\/tournaments\//.test(text) && outage.pop();
    const standings = probe(['standings', event.id], ana);
    const bot = probe(['bot'], robot);
    await once(unwanted, ({ status }) => status === 'aborted');
    assert.deepEqual(await standings.ends(), ['Robot']);
    assert.deepEqual(outage, []);

    const seek = await post('/seeks', SLIMETRAIL, ana);
    const match = { id: await eventually(async () => (await get(`/seeks/${seek.id}`, ana)).match) };
    const seat = (await look(match)).seats.findIndex(({ id }) => id === ana.id);
    const isHerTurn = ({ to_move }) => to_move.includes(seat);
    if (seat === 0) await play(match, 'd4', ana);
    await once(match, isHerTurn);
    await resign(match, ana);
    assert.deepEqual(await bot.ends(), ['chose', `${match.id} finished`]);
    // It offered a draw while it chose, so its first try was stale.
    assert.deepEqual(
      (await eventsOf(match)).slice(-3).map(({ type }) => type),
      ['draw_offered', 'move', 'resigned'],
    );
  });

  test('a bot plays many matches at once, and warns once of an outage that hits them all', async () => {
    const [ana, robot] = await Promise.all([signUp('Ana'), signUp('Robot')]);
    const matches = await Promise.all(
      Array.from({ length: 16 }, () => challenge(ana, robot, { seat: 1 })),
    );
    // No answer to a challenge gets through until it has sent them all.
    const held = [];
    relay.intercept = (text) => /^POST \S+\/join /.test(text) && ((link) => held.push(link));
    const bot = start(program('bot'), robot);
    await eventually(() => new Set(held).size === matches.length);
    relay.intercept = undefined;
    for (const link of held) link.destroy();
    for (const match of matches) await once(match, ({ to_move }) => to_move.includes(1));
    assert.match(bot.errors, /^.*cannot be reached.*\n$/);
  });

  test('in free order a choice outlasts a rival’s move, unless that makes it illegal', async () => {
    const graph = [
      [0, 1, 0],
      [0, 0, 0],
      [0, 0, 0],
    ];
    const items = [{ name: 'key', price: 1, holder: 0 }];
    const rules = { players: 3, neutrals: 0, max_phases: 1, start: [graph], items };
    const cut = { type: 'adapt', from: 0, to: 1, delta: -1 };
    async function outcomeOf(choice) {
      const robot = await signUp('Robot');
      const match = await post('/matches', { game: 'graphomic', seat: 'all', rules }, robot);
      const lines = await probe(
        ['slow', JSON.stringify(choice), JSON.stringify(cut)],
        robot,
      ).ends();
      const moves = (await eventsOf(match)).filter(({ move }) => move);
      return {
        asked: lines.filter((line) => line === 'chose for 0').length,
        played: moves.map(({ seat, move }) => `${seat} ${move.type}`),
      };
    }
    const choices = [cut, { type: 'give', item: 'key', to: 1 }];
    assert.deepEqual(await Promise.all(choices.map(outcomeOf)), [
      { asked: 1, played: ['1 adapt', '0 adapt', '2 pass'] },
      { asked: 2, played: ['1 adapt', '0 pass', '2 pass'] },
    ]);
  });

  test('an illegal choice, or a refusal inside `choose`, stops the bot with the reason', async () => {
    async function lastWords(task, game) {
      const robot = await signUp('Robot');
      await post('/matches', { game, seat: 'all' }, robot);
      return probe([task], robot).ends();
    }
    assert.deepEqual(
      await Promise.all([
        lastWords('cheat', 'slimetrail'),
        lastWords('cheat', 'graphomic'),
        lastWords('meddle', 'slimetrail'),
      ]),
      [['illegal_move'], ['illegal_move'], ['not_your_turn']],
    );
  });

  test('an outage’s warning says what went wrong', async () => {
    relay.intercept = () => 'HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\n\r\n';
    const bot = start(program('bot'));
    await eventually(() => /cannot be reached: HTTP 502/.test(bot.errors));
  });

  test('an empty file is still a file', async () => {
    const { id } = await signUp('Ana');
    assert.deepEqual(await probe(['records', id]).ends(), ['0 bytes']);
  });
}
