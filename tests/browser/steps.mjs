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
  await page.getByText('Pick an entry').waitFor();
  await page
    .locator('.pane')
    .nth(graph)
    .getByRole('button', { name: `${entry}:` })
    .click();
  await press(page, delta);
}

/** A running match, with a new player in each seat. */
export async function seatedMatch(request, ...names) {
  const players = await Promise.all(names.map((name) => site.signUp(name)));
  const { id } = await site.call('POST', '/matches', request, players[0]);
  for (const player of players.slice(1)) await site.call('POST', `/matches/${id}/join`, {}, player);
  return { id, path: `/matches/${id}`, players };
}

/** The page of a Graphomic match in which one player holds every seat. */
export async function sharedMatch(request, options) {
  const player = await site.signUp('Ana');
  const { id } = await site.call(
    'POST',
    '/matches',
    { game: 'graphomic', seat: 'all', ...request },
    player,
  );
  return { id, player, page: await site.visit(`/matches/${id}`, { player, ...options }) };
}

/** A matrix, from edges given as `[from, to, weight]`. */
export function graphOf(size, ...edges) {
  const matrix = Array.from({ length: size }, () => Array(size).fill(0));
  for (const [from, to, weight] of edges) matrix[from][to] = weight;
  return matrix;
}

/** The words inside an element that are drawn over more than one line. */
export const brokenWords = (locator) =>
  locator.evaluate((element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const broken = [];
    while (walker.nextNode()) {
      for (const { 0: word, index } of walker.currentNode.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    }
    return broken;
  });

export const SMALL_PHONE = { width: 360, height: 640 };

/** Fails unless each element is wholly on the screen, with nothing drawn over it. */
export async function assertInView(...locators) {
  for (const locator of locators) {
    await locator.first().waitFor();
    const hidden = await locator.evaluateAll((elements) =>
      elements.flatMap((element) => {
        const { left, width, top, bottom } = element.getBoundingClientRect();
        const isOnTop = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
        return [top + 1, bottom - 1].every(isOnTop) ? [] : [`${top} to ${bottom}`];
      }),
    );
    assert.deepEqual(hidden, [], `${locator} is out of view`);
  }
}
