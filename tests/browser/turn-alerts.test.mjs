import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inspect, site } from './harness.mjs';
import { press, seatedMatch, seeHeadline } from './steps.mjs';

/** A headless browser shows no notifications, and its tabs always have the focus. */
function recordNotifications() {
  window.shown = [];
  document.hasFocus = () => false;
  window.Notification = class extends EventTarget {
    static permission = 'default';
    static requestPermission = async () => (this.permission = 'granted');
    constructor(title, options) {
      super();
      Object.assign(this, { title, ...options });
      if (Notification.permission === 'granted') window.shown.push(this);
    }
    close() {
      this.isClosed = true;
    }
  };
}

const seeTitle = (page, start) =>
  page.waitForFunction((text) => document.title.startsWith(text), start);
const shown = (page) =>
  page.evaluate(() => window.shown.map(({ title, body, isClosed }) => [title, body, !isClosed]));

test('the title tells of a turn on any page, and so does a notification once allowed', async () => {
  const { path, players } = await seatedMatch({ game: 'slimetrail' }, 'Marta', 'Duarte');
  const move = (seat, to) => site.call('POST', `${path}/moves`, { move: { to } }, players[seat]);
  const page = await site.visit(path, { player: players[1] });
  await page.addInitScript(recordNotifications);
  await page.reload();
  await seeHeadline(page, 'Marta to move');
  await inspect(page, 'notify-me');
  await press(page, 'Notify me of my turn');
  await page.getByRole('button', { name: 'Notify me' }).waitFor({ state: 'detached' });

  await page.getByRole('link', { name: 'Leaderboards' }).click();
  await seeTitle(page, 'Leaderboards');
  await move(0, 'd4');
  await seeTitle(page, '(1) Your turn · Leaderboards');
  assert.deepEqual(await shown(page), [['It is your turn', 'Slimetrail', true]]);

  // He moves on another device, and comes back.
  await move(1, 'd3');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await seeTitle(page, 'Leaderboards');
  assert.deepEqual(await shown(page), [['It is your turn', 'Slimetrail', false]]);

  await move(0, 'e3');
  await seeTitle(page, '(1) Your turn');
  await page.evaluate(() => window.shown[1].dispatchEvent(new Event('click')));
  await seeTitle(page, 'Your turn · Slimetrail');
  assert.equal((await shown(page)).length, 2);
});
