// What the tournament tests share.

import assert from 'node:assert/strict';
import { site } from './harness.mjs';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const answer = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
export const follow = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true }).first().click();
export const see = (page, text) => page.getByRole('main').getByText(text, { exact: typeof text === 'string' }).first().waitFor();
export const report = async (id, name) => (await site.call('GET', `/tournaments/${id}/${name}`)).items;

/** Waits until the focus is on a table whose label starts so. */
export const atTable = (page, label) => page.locator(`.table-row[aria-label^="${label}:"]:focus`).waitFor();

/** Waits until the server has every result that was entered on the page. */
export async function saved(page, progress) {
  await see(page, `${progress} results`);
  assert.equal(await page.getByText('Saving…').count(), 0);
}

/** An event with these entrants, made through the API. */
export async function eventOf(names, settings) {
  const organiser = await site.signUp('Organiser');
  const { id } = await site.call('POST', '/tournaments', { name: 'Club night', game: 'slimetrail', rounds: 2, ...settings }, organiser);
  const call = (method, path, body) => site.call(method, `/tournaments/${id}${path}`, body, organiser);
  await call('POST', '/entrants', names.map((name) => ({ name })));
  return { id, organiser, call };
}
