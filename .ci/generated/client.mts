// Uses the types that openapi-typescript generates, with no cast of an answer, against a real server.

import createClient from 'openapi-fetch';
import type { components, paths } from './api.js';

type Api = components['schemas'];
declare const process: { env: { EDGEWISE_URL: string } };

const baseUrl = process.env.EDGEWISE_URL;

function ok<Data>(answer: { data?: Data; error?: Api['Problem'] }): Data {
  if (answer.data === undefined) throw new Error(answer.error?.detail);
  return answer.data;
}

function expect(actual: unknown, expected: unknown) {
  const [is, should] = [actual, expected].map((it) => JSON.stringify(it));
  if (is !== should) throw new Error(`expected ${should}, got ${is}`);
}

const { token } = ok(
  await createClient<paths>({ baseUrl }).POST('/api/v1/players', { body: { name: 'Ana' } }),
);
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

// @ts-expect-error: the game decides the rules.
({ game: 'graphomic', rules: { variant: 'rastros' } }) satisfies Api['NewMatch'];
// @ts-expect-error: the tag decides the other keys.
({ type: 'subscribe', code: 'ABC' }) satisfies Api['ClientMessage'];

async function playSlimetrail() {
  const body = { game: 'slimetrail', rules: { variant: 'rastros' }, seat: 'all' } as const;
  const { id } = ok(await api.POST('/api/v1/matches', { body }));
  const params = { path: { id } };
  const match = ok(
    await api.POST('/api/v1/matches/{id}/moves', { params, body: { move: { to: 'd4' } } }),
  );
  expect(match.game === 'slimetrail' && [match.rules.variant, match.state.token], [
    'rastros',
    'd4',
  ]);

  const [created, moved] = ok(await api.GET('/api/v1/matches/{id}/events', { params })).items;
  expect(
    created.type === 'created' && created.game === 'slimetrail' && created.rules.variant,
    'rastros',
  );
  expect(moved.type === 'move' && moved.move, { to: 'd4' });
  return id;
}

async function playGraphomic() {
  const body = { game: 'graphomic', rules: { players: 2, points: {} }, seat: 'all' } as const;
  const { id } = ok(await api.POST('/api/v1/matches', { body }));
  const match = ok(
    await api.POST('/api/v1/matches/{id}/moves', {
      params: { path: { id } },
      body: { seat: 0, move: { type: 'adapt', from: 0, to: 1, delta: 1 } },
    }),
  );
  expect(match.game === 'graphomic' && [match.rules.players, match.state.graphs[0][0][1]], [2, 1]);
}

async function watch(match: string) {
  const socket = new WebSocket(`${baseUrl.replace('http', 'ws')}/api/v1/ws`);
  const subscribe: Api['ClientMessage'] = { type: 'subscribe', match, since: 1 };
  socket.onopen = () => socket.send(JSON.stringify(subscribe));
  const patch = await new Promise<Api['PatchOperation'][]>((resolve, reject) => {
    socket.onclose = () => reject(new Error('the socket closed'));
    socket.onmessage = ({ data }) => {
      const message: Api['ServerMessage'] = JSON.parse(data);
      if (message.type === 'diff') resolve(message.patch);
      if (message.type === 'error') reject(new Error(message.detail));
    };
  });
  socket.close();
  const moved = patch.find((it) => it.path === '/state/token');
  expect(moved?.op === 'replace' && moved.value, 'd4');
}

async function runTournament() {
  const body = { name: 'Club night', game: 'slimetrail', play: 'board', rounds: 1 } as const;
  const params = { path: { id: ok(await api.POST('/api/v1/tournaments', { body })).id } };
  ok(await api.POST('/api/v1/tournaments/{id}/entrants', { params, body: [{ name: 'Eva' }] }));
  const { items } = ok(
    await api.POST('/api/v1/tournaments/{id}/roster', {
      params,
      body: 'Name,School\nInês,Faro\n',
      bodySerializer: (file) => file,
      headers: { 'Content-Type': 'application/octet-stream' },
    }),
  );
  expect([items[0].name, items[0].school], ['Inês', 'Faro']);
  ok(await api.POST('/api/v1/tournaments/{id}/rounds', { params, body: {} }));

  const changes = ok(await api.GET('/api/v1/tournaments/{id}/changes', { params })).items;
  expect(
    changes.flatMap((it) => (it.type === 'paired' ? it.tables[0].length : [])),
    [2],
  );
  const workbook = ok(
    await api.GET('/api/v1/tournaments/{id}/workbook', { params, parseAs: 'blob' }),
  );
  expect(await workbook.slice(0, 2).text(), 'PK');
}

await watch(await playSlimetrail());
await playGraphomic();
await runTournament();
console.log('the generated TypeScript client works');
