import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { callOn, download, follow, press, see } from './tournament-steps.mjs';

test('an event with a limit for each move is filled by invitation, and gives its records', async () => {
  const [organiser, ana, rui, eva, tom] = await Promise.all(
    ['Organiser', 'Ana', 'Rui', 'Eva', 'Tom'].map((name) => site.signUp(name)),
  );
  await site.call('POST', '/players/me/recovery-code', undefined, organiser);
  const [desk, guest] = await Promise.all([
    site.visit('/tournaments/new', { player: organiser, expectedErrors: /status of 4(03|22)/ }),
    site.visit('/', { player: ana }),
  ]);
  await desk.getByLabel('Name of the tournament').fill('Bot cup');
  await desk.getByLabel('Online', { exact: true }).check();
  await desk.getByLabel('Play with a clock').check();
  await desk.getByLabel('For each move').check();
  await desk.getByLabel('Time a move', { exact: true }).fill('90');
  if (process.env.SCREENSHOTS) await inspect(desk, 'tournament-new-move-clock');
  await press(desk, 'Create tournament');
  await see(desk, /1 min 30 s a move/);
  await follow(desk, 'Entrants');
  const id = new URL(desk.url()).pathname.split('/')[2];
  const call = callOn(id, organiser);
  assert.equal((await call('GET', '')).clock.move_ms, 90_000);

  const ids = desk.getByLabel('Their ids');
  await ids.fill(`${ana.id}\nRui`);
  await press(desk, 'Invite');
  await see(desk, 'Line 2, “Rui”, has no player’s id.');
  const shy = await site.signUp('Zé');
  await site.call('PATCH', '/players/me', { challenges: false }, shy);
  for (const [line, why] of [
    [`Zé ${shy.id}`, 'That player cannot be invited by you.'],
    [id.toUpperCase(), 'There is no such player.'],
  ]) {
    await ids.fill(`${ana.id}\n${line}`);
    await press(desk, 'Invite');
    await see(desk, `Nobody was invited, because of line 2, “${line}”. ${why}`);
  }
  await ids.fill(`${ana.id}\n\n${site.url}/players/${rui.id}\n${eva.id}, ${tom.id}`);
  await press(desk, 'Invite');
  await press(desk, 'Take back: Tom');
  await guest.locator('.toast').getByText('Organiser invites you to “Bot cup”.').waitFor();
  await follow(guest, 'Bot cup');
  await see(guest, 'Organiser invites you to “Bot cup”.');
  await inspect(guest, 'tournament-invitation');
  await press(guest, 'Accept');
  await see(guest, 'Your game');
  assert.equal(await guest.locator('.toast').count(), 0);

  const other = await site.visit(`/tournaments/${id}`, {
    player: eva,
    locale: 'pt-PT',
    expectedErrors: /status of 404/,
  });
  await press(other, 'Recusar');
  await other.getByText('Recusaste o convite.').waitFor();
  const answerOf = (name) => desk.getByRole('listitem').filter({ hasText: name });
  for (const [name, status] of [
    ['Ana', 'Accepted'],
    ['Eva', 'Declined'],
    ['Rui', 'Waiting'],
  ])
    await answerOf(name).getByText(status).waitFor();
  assert.equal(await answerOf('Tom').count(), 0);
  await inspect(desk, 'tournament-invitations');
  await call('POST', '/invitations', { players: [tom.id] });
  await follow(desk, 'History');
  for (const text of [
    'Invited: 4 players',
    'Invitation taken back: Tom',
    'Eva declined the invitation',
    'Invited: Tom',
  ])
    await see(desk, text);

  await site.call('POST', `/tournaments/${id}/join`, {}, rui);
  const {
    tables: [
      {
        matches: [match],
      },
    ],
  } = await call('POST', '/rounds');
  await site.call('POST', `/matches/${match}/resign`, {}, rui);
  await other.goto(`/tournaments/${id}/exports?key=${(await call('POST', '/watch-key')).key}`);
  const { name, buffer } = await download(
    other,
    'As jogadas de todas as partidas terminadas, NDJSON',
  );
  assert.match(name, /\.ndjson$/);
  assert.equal(JSON.parse(buffer).id, match);
});
