// What a player does and sees on the match page.

import assert from 'node:assert/strict';

import { site } from './harness.mjs';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

export const see = (page, text) =>
  page.locator('main, dialog, .connection, .toasts').getByText(text).first().waitFor();

export const seeHeadline = (page, name) =>
  page.getByRole('heading', { name, exact: true }).waitFor();

/** Waits until the move list has this many entries. */
export const seeMoves = (page, count) =>
  page.waitForFunction(
    (count) => document.querySelectorAll('.move-list li').length === count,
    count,
  );

export async function matchIdOf(page) {
  await page.waitForURL(/\/matches\//);
  return page.url().split('/').at(-1);
}

export const playerOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('edgewise.player')));

export async function movesOf(id) {
  const { items, next } = await site.call('GET', `/matches/${id}/events`);
  assert.equal(next, null);
  return items.filter(({ type }) => type === 'move').map(({ move }) => move);
}

/** Changes a Graphomic entry, named as in "A to B", by clicking. */
export async function adapt(page, entry, delta, graph = 0) {
  const pane = page.locator('.pane').nth(graph);
  await pane.getByText('Pick an entry').waitFor();
  await pane.getByRole('button', { name: `${entry}:` }).click();
  await pane.getByRole('button', { name: delta, exact: true }).click();
}

/** A running match, with a new player in each seat. */
export async function seatedMatch(request, ...names) {
  const players = await Promise.all(names.map((name) => site.signUp(name)));
  const { id } = await site.call('POST', '/matches', request, players[0]);
  for (const player of players.slice(1)) await site.call('POST', `/matches/${id}/join`, {}, player);
  return { id, path: `/matches/${id}`, players };
}
