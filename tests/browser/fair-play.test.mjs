import { test } from 'node:test';
import { inspect, site } from './harness.mjs';
import { press, seatedMatch, see } from './steps.mjs';
import { eventOf } from './tournament-steps.mjs';

test('an entrant in play is told why she gets neither a bot nor analysis', async () => {
  const {
    path,
    players: [ana, rui],
  } = await seatedMatch({ game: 'slimetrail' }, 'Ana', 'Rui');
  await site.call('POST', `${path}/moves`, { move: { to: 'd4' } }, ana);
  await site.call('POST', `${path}/resign`, {}, rui);
  const { id, call } = await eventOf(['Eva'], { sign_up: true, visibility: 'unlisted' });
  await site.call('POST', `/tournaments/${id}/join`, {}, ana);
  await call('POST', '/rounds');

  const expectedErrors = /status of 403/;
  const home = await site.visit('/', { player: ana, expectedErrors });
  await press(home, 'Play a bot');
  await see(home, 'The computer gives no help while a rated or tournament game is in play.');
  const replay = await site.visit(path, { player: ana, locale: 'pt-PT', expectedErrors });
  await press(replay, 'Análise');
  await see(replay, 'O computador não ajuda enquanto decorre uma partida de torneio');
  await inspect(replay, 'analysis-refused');
});
