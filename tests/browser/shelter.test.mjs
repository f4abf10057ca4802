// Private matches, what a pupil is offered, and blocks.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { matchIdOf, press, seatedMatch, see, seeHeadline } from './steps.mjs';
import { answer, eventOf, follow, signInAll } from './tournament-steps.mjs';

const expectedErrors = /status of 404/;

const count = (page, role, name) => page.getByRole(role, { name, exact: true }).count();

test('a private match is joined by its code’s link, and watched only by its watch link', async () => {
  const host = await site.visit('/new?mode=friend', { player: await site.signUp('Ana') });
  await host.getByLabel('Private').check();
  await inspect(host, 'new-private');
  await press(host, 'Start');
  const id = await matchIdOf(host);
  const invitation = await host.getByLabel('Send this link').inputValue();
  assert.match(invitation, /\/join#\w+$/);
  await inspect(host, 'lobby-private');

  const guest = await site.visit(invitation, { player: await site.signUp('Rui') });
  await inspect(guest, 'join');
  await press(guest, 'Join the match');
  await seeHeadline(guest, 'Ana to move');

  const watcher = await site.visit(`/matches/${id}`, { expectedErrors });
  await see(watcher, 'The match may be private');
  await press(guest, 'Share');
  await answer(guest, 'Make the link');
  await watcher.goto(await guest.getByRole('textbox', { name: 'Link for watching' }).inputValue());
  await inspect(guest, 'match-watch-link');
  await seeHeadline(watcher, 'Ana to move');
  await press(host, 'Move to d4');
  await seeHeadline(watcher, 'Rui to move');
  await answer(guest, 'Withdraw the link');
  await guest
    .getByRole('dialog', { name: 'Withdraw this link?' })
    .getByRole('button', { name: 'Withdraw the link' })
    .click();
  await see(watcher, 'The match may be private');
});

test('a pupil plays a bot, a classmate and a friend, and is offered nothing public', async () => {
  const { call } = await eventOf(['Maria Silva', 'João Costa']);
  const pupils = await signInAll(call);
  const [maria, joao] = ['Maria', 'João'].map((name) =>
    pupils.find((it) => it.name.startsWith(name)),
  );
  const lobby = await seatedMatch({ game: 'slimetrail' }, 'Vasco');
  const [stranger] = lobby.players;
  const page = await site.visit('/', { player: maria, expectedErrors });
  await inspect(page, 'home-pupil');
  assert.equal(await page.getByText(/Vasco|public lobby/).count(), 0);
  await press(page, 'Play a bot');
  await page.getByRole('img', { name: 'Built-in opponent' }).waitFor();
  assert.equal(await count(page, 'img', 'Built-in opponent'), 1);
  await press(page, 'Call off');
  await seeHeadline(page, 'Called off');
  await inspect(page, 'match-aborted');

  await page.goto('/');
  await follow(page, 'Players of Club night');
  await inspect(page, 'tournament-entrants-pupil');
  await follow(page, 'Challenge: João Costa');
  await see(page, 'Your matches are private.');
  await press(page, 'Start');
  const classmate = await site.visit(`/matches/${await matchIdOf(page)}`, { player: joao });
  await press(classmate, 'Join the match');
  await seeHeadline(page, 'Your turn');

  await page.goto('/');
  await press(page, 'Invite a friend');
  await site.call(
    'POST',
    '/join',
    { code: await page.locator('.join-code strong').innerText() },
    stranger,
  );
  await seeHeadline(page, 'Your turn');

  await page.goto(lobby.path);
  await see(page, 'Public lobbies are not for pupils.');
  await page.goto(`/players/${stranger.id}`);
  await seeHeadline(page, 'Vasco');
  assert.equal(await count(page, 'link', 'Challenge'), 0);
  await page.goto(`/players/${joao.id}`);
  await page.getByRole('link', { name: 'Challenge' }).waitFor();
  await page.goto('/tournaments');
  await seeHeadline(page, 'Yours');
  assert.equal(await count(page, 'link', 'New tournament'), 0);
  await page.goto('/new?mode=lobby');
  assert.equal(await page.getByLabel('How to start').inputValue(), 'bot');
  await page.goto('/account');
  await see(page, 'strangers cannot find you');
  await inspect(page, 'account-pupil');
});

test('a player is blocked from a challenge and from a profile, and challenges are turned off', async () => {
  const [ana, rui] = await Promise.all(['Ana', 'Rui'].map((name) => site.signUp(name)));
  const challenge = () =>
    site.call('POST', '/matches', { game: 'slimetrail', invite: [ana.id] }, rui);
  const page = await site.visit('/rules', { player: ana });
  await challenge();
  await press(page, 'Block');
  await answer(page, 'Block');
  await see(page, 'Rui is blocked.');
  await page.getByText('Rui challenges you').waitFor({ state: 'detached' });
  await assert.rejects(challenge(), /challenge_not_taken/);

  await page.goto('/account');
  await page.getByRole('button', { name: 'Unblock: Rui' }).waitFor();
  await inspect(page, 'account-blocks');
  await press(page, 'Unblock: Rui');
  await see(page, 'Nobody. You can block');
  await page.getByLabel('Let other players challenge me').uncheck();
  await see(page, 'Challenges are off.');
  await assert.rejects(challenge(), /challenge_not_taken/);

  await page.goto(`/players/${rui.id}`);
  await inspect(page, 'profile-other');
  await press(page, 'Block');
  await answer(page, 'Block');
  await page.getByRole('button', { name: 'Unblock' }).waitFor();
  const { items } = await site.call('GET', '/players/me/blocks', undefined, ana);
  assert.deepEqual(
    items.map(({ id }) => id),
    [rui.id],
  );
});
