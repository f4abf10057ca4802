// What the tournament tests share.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { site } from './harness.mjs';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const answer = (page, name) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
export const follow = (page, name) =>
  page.getByRole('main').getByRole('link', { name, exact: true }).first().click();
export const see = (page, text) =>
  page
    .getByRole('main')
    .getByText(text, { exact: typeof text === 'string' })
    .first()
    .waitFor();
export const formDone = (page) => page.locator('form[aria-busy]').waitFor({ state: 'detached' });
export const report = async (id, name, player) =>
  (await site.call('GET', `/tournaments/${id}/${name}`, undefined, player)).items;

/** A new watch key, as a query. */
export const watchKey = async (call) => `?key=${(await call('POST', '/watch-key')).key}`;

/** The roster's pupils, signed in, in the order in which they were entered. */
export async function signInAll(call) {
  const { items } = await call('POST', '/links', {});
  return Promise.all(items.map(({ code }) => site.call('POST', '/sign-in', { code })));
}

/** Goes through the dialog that shows a new recovery code, and gives the code. */
export async function keepRecoveryCode(page) {
  const dialog = page.getByRole('dialog', { name: 'Keep your recovery code' });
  const code = await dialog.locator('code').textContent();
  await dialog.getByLabel('I have saved or printed it').check();
  await dialog.getByRole('button', { name: 'Continue' }).click();
  await dialog.waitFor({ state: 'detached' });
  return code;
}

/** Presses a button, and gives the file that the browser saves. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return { name: file.suggestedFilename(), buffer: await readFile(await file.path()) };
}

/** Waits until the focus is on a table whose label starts so. */
export const atTable = (page, label) =>
  page.locator(`.table-row[aria-label^="${label}:"]:focus`).waitFor();

/** Waits until the server has every result that was entered on the page. */
export async function saved(page, progress) {
  await see(page, `${progress} results`);
  assert.equal(await page.getByText('Not saved yet').count(), 0);
}

/** An event with these entrants, made through the API. */
export async function eventOf(names, settings) {
  const organiser = await site.signUp('Organiser');
  const { id } = await site.call(
    'POST',
    '/tournaments',
    { name: 'Club night', game: 'slimetrail', rounds: 2, ...settings },
    organiser,
  );
  const call = callOn(id, organiser);
  await call(
    'POST',
    '/entrants',
    names.map((name) => ({ name })),
  );
  return { id, organiser, call };
}

/**
 * A board event with round 1 paired, run by "Organiser" and "Helper". `names` has each table's, in
 * seat order.
 */
export async function pairedEvent(settings) {
  const helper = await site.signUp('Helper');
  const event = await eventOf(['Inês', 'João', 'Rui', 'Ana'], {
    play: 'board',
    co_organisers: [helper.id],
    ...settings,
  });
  const { tables } = await event.call('POST', '/rounds');
  const entrants = await report(event.id, 'entrants', event.organiser);
  return {
    ...event,
    helper,
    tables,
    names: tables.map((table) =>
      table.entrants.map((id) => entrants.find((entrant) => entrant.id === id).name),
    ),
    /** Each table's winners as the server has them, or null. */
    winners: async () =>
      (await event.call('GET', '/rounds/1')).tables.map(({ result }) => result && result.winners),
    async desk(player, options) {
      const page = await site.visit(`/tournaments/${event.id}/rounds`, {
        player,
        expectedErrors: /ERR_|WebSocket|status of 4(01|09|22)/,
        ...options,
      });
      await page.locator('.table-row').first().waitFor();
      return page;
    },
  };
}

export const row = (page, number) => page.locator('.table-row').nth(number - 1);

/** Waits for the bar under the tables, in a tone of `good`, `warning` or `error`. */
export const echoed = (page, tone, text) => page.locator(`.echo.${tone}`).getByText(text).waitFor();

/** Names for a field of this size. */
export const numbered = (length) => Array.from({ length }, (_, index) => `Pupil ${index + 1}`);

/**
 * Pairs the next round of a tournament, or of all its groups, and gives each open game to the
 * first seat.
 */
export async function playRound(call, organiser) {
  const isSplit = (await call('GET', '')).groups.length > 0;
  const answer = await call('POST', isSplit ? '/groups/rounds' : '/rounds');
  for (const { tournament, number, tables } of isSplit ? answer.items : [answer]) {
    const on = isSplit ? callOn(tournament, organiser) : call;
    for (const table of tables.filter(({ result }) => !result)) {
      await on('PUT', `/rounds/${number}/tables/${table.number}/result`, { winners: [0] });
    }
  }
}

/** Calls the API under one tournament, group or final. */
export const callOn = (id, organiser) => (method, path, body) =>
  site.call(method, `/tournaments/${id}${path}`, body, organiser);
