// Taking back, hints, the review and trying again, on a small phone.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import {
  SMALL_PHONE,
  assertInView,
  press,
  seatedMatch,
  see,
  seeHeadline,
  seeMoves,
} from './steps.mjs';

const seeToken = (page, cell) =>
  page.getByRole('group', { name: new RegExp(`(token is on|está em) ${cell}\\.`) }).waitFor();

/** In view together with the board. */
const assertBeside = (page, selector) =>
  assertInView(page.locator('.table-top'), page.locator(selector));

test('Red asks to take a move back, hears the answers, and answers in her turn', async () => {
  const { path, players } = await seatedMatch({ game: 'slimetrail' }, 'Tomás', 'Inês');
  const blue = (action, body = {}) => site.call('POST', `${path}/${action}`, body, players[0]);
  const options = { player: players[1], viewport: SMALL_PHONE, locale: 'pt-PT' };
  await blue('moves', { move: { to: 'd4' } });
  const page = await site.visit(path, options);
  async function moveAndAsk(cell) {
    await press(page, `Jogar em ${cell}`);
    await press(page, 'Pedir para voltar atrás');
    await see(page, 'Pediste para voltar atrás.');
  }
  await moveAndAsk('d5');
  await blue('accept-take-back');
  await see(page, 'Voltaste atrás.');
  await seeMoves(page, 1);
  await moveAndAsk('c4');
  await blue('decline-take-back');
  await see(page, 'Tomás não deixou: a tua jogada fica.');
  assert.equal(await page.getByRole('button', { name: 'Pedir para voltar' }).count(), 0);

  await blue('take-back');
  await assertBeside(page, '.offer');
  await press(page, 'Deixar');
  await see(page, 'Tomás voltou atrás.');
  await seeToken(page, 'e5');
  await seeMoves(page, 0);
});

test('the review tells Red when she never had a win', async () => {
  const { path, players } = await seatedMatch({ game: 'slimetrail' }, 'Tomás', 'Inês');
  await site.call('POST', `${path}/moves`, { move: { to: 'd4' } }, players[0]);
  await site.call('POST', `${path}/resign`, {}, players[1]);
  const page = await site.visit(path, { player: players[1], viewport: SMALL_PHONE });
  await press(page, 'Review the game');
  await see(page, 'You never had a winning move, so you did not miss one.');
});

test('the review says where Red lost her win, and she tries again with a hint', async () => {
  const { path, players } = await seatedMatch({ game: 'slimetrail' }, 'Tomás', 'Inês');
  const act = (seat, action, body = {}) =>
    site.call('POST', `${path}/${action}`, body, players[seat]);
  await act(0, 'moves', { move: { to: 'd5' } });
  await act(0, 'take-back');
  await act(1, 'accept-take-back');
  for (const [turn, to] of ['f6', 'f5', 'e4', 'd3', 'c2', 'b1', 'a1'].entries())
    await act(turn % 2, 'moves', { move: { to } });

  let release;
  const held = new Promise((resolve) => (release = resolve));
  const options = { player: players[1], viewport: SMALL_PHONE, expectedErrors: /ERR_FAILED/ };
  const page = await site.visit(path, options);
  await page.route('**/review', (route) => route.abort());
  await press(page, 'Review the game');
  await see(page, 'The server cannot be reached.');
  await page.route('**/review', (route) => held.then(() => route.continue()));
  await press(page, 'Review the game');
  await assertBeside(page, '.review progress');
  release();
  await see(page, 'The game turned at move 2. You played f5, but g7 was a sure win.');
  await page.getByRole('img', { name: 'g7 wins' }).waitFor();
  await assertBeside(page, '.review');
  assert.equal(await page.locator('.move-list li').nth(1).locator('.blunder').count(), 1);
  await inspect(page, 'review');

  await press(page, 'Try again from here');
  await see(page, 'Trying again from move 2.');
  await page.locator('.seat.on-turn').getByText('Inês').waitFor();
  await press(page, 'Move to e6');
  await seeMoves(page, 3);
  await press(page, 'Take back');
  await seeToken(page, 'f6');
  await press(page, 'Hint');
  await see(page, 'Try g7. It is a sure win');
  await assertBeside(page, '.advice');
  await page.locator('.target.suggested').click();
  await seeHeadline(page, 'You win');
  await press(page, 'Review the game');
  await see(page, 'After move 1 you had a win, and you never let it go.');
});
