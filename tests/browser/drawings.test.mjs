// The geometry of the drawings, measured on what the browser draws.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { site } from './harness.mjs';
import { press } from './steps.mjs';

/** Runs in the page. Draws each graph, and lists whatever cannot be read in it. */
async function graphFaults(cases) {
  const { legibleGraph } = await import('/assets/boards/graph.js');
  const { mount } = await import('/assets/core/patch.js');
  const { redraw } = await import('/assets/core/redraw.js');
  const stage = document.querySelector('main').appendChild(document.createElement('div'));
  let view = null;
  await mount(stage, () => view);

  const faults = new Set();
  for (const { name, matrix, focus } of cases) {
    view = legibleGraph({ graphs: [matrix], entities: matrix.map(() => 'player') }, { focus });
    await redraw();
    const fault = (text) => faults.add(`${name}: ${text}`);
    const all = (selector) => [...stage.querySelectorAll(selector)];
    const boxOf = (element) => element.getBoundingClientRect();
    const svg = stage.querySelector('svg');
    const [frame, toScreen] = [boxOf(svg), svg.getScreenCTM()];
    const circles = all('.node > circle')
      .map(boxOf)
      .map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2, radius: width / 2 }));
    const gap = (point, { x, y, radius }) => Math.hypot(point.x - x, point.y - y) - radius;
    const nearest = ({ x, y }, { left, right, top, bottom }) => ({
      x: Math.min(Math.max(x, left), right),
      y: Math.min(Math.max(y, top), bottom),
    });
    // Each line, at every few pixels.
    const lines = all('.edge polyline').map(({ points }) => {
      const corners = Array.from(points, ({ x, y }) =>
        new DOMPoint(x, y).matrixTransform(toScreen),
      );
      return corners.slice(1).flatMap((end, index) => {
        const start = corners[index];
        const steps = Math.ceil(Math.hypot(end.x - start.x, end.y - start.y) / 4);
        return Array.from({ length: steps + 1 }, (_, step) => ({
          x: start.x + ((end.x - start.x) * step) / steps,
          y: start.y + ((end.y - start.y) * step) / steps,
        }));
      });
    });
    const labels = all('.edge rect').map(boxOf);
    const wanted = matrix.flatMap((row, from) =>
      row.filter((weight, to) => weight && [undefined, from, to].includes(focus)),
    );
    if (lines.length !== wanted.length || labels.length !== wanted.length)
      fault('an edge is missing');

    for (const line of lines) {
      const ends = [line[0], line.at(-1)].map(
        (end) => circles.toSorted((a, b) => gap(end, a) - gap(end, b))[0],
      );
      const others = circles.filter((circle) => !ends.includes(circle));
      if (others.some((circle) => line.some((point) => gap(point, circle) < 5)))
        fault('an edge touches another entity');
    }
    labels.forEach((box, index) => {
      const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2, radius: 0 };
      const meets = (other) =>
        box.left < other.right &&
        other.left < box.right &&
        box.top < other.bottom &&
        other.top < box.bottom;
      if (labels.slice(0, index).some(meets)) fault('two weights overlap');
      if (circles.some((circle) => gap(nearest(circle, box), circle) < 0))
        fault('a weight covers an entity');
      if (!lines[index].some((point) => gap(point, middle) < box.height / 2))
        fault('a weight is off its edge');
      if (
        box.left < frame.left ||
        box.right > frame.right ||
        box.top < frame.top ||
        box.bottom > frame.bottom
      )
        fault('a weight is cut off');
    });
    const text = stage.querySelector('.edge text');
    if (text && parseFloat(getComputedStyle(text).fontSize) * toScreen.a < 11)
      fault('the weights are tiny');
    if (focus !== undefined && frame.width > stage.clientWidth)
      fault('it is wider than the screen');
  }
  return [...faults];
}

let seed = 1;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
const matrixOf = (count, weight) =>
  Array.from({ length: count }, () => Array.from({ length: count }, weight));
const sparse = (count, share) =>
  matrixOf(count, () => (random() < share ? Math.round(random() * 20) - 10 : 0));

test('on a phone, every edge is clear of other entities and every weight can be read', async () => {
  const cases = [];
  for (let count = 2; count <= 12; count++) {
    cases.push({ name: `all edges of ${count}`, matrix: matrixOf(count, () => -10) });
    for (const share of count < 8 ? [0.4] : [0.15, 0.4])
      cases.push({ name: `${share} of ${count}`, matrix: sparse(count, share) });
  }
  for (const count of [13, 32]) {
    cases.push({ name: `one of ${count}`, matrix: matrixOf(count, () => -10), focus: 5 });
    cases.push({ name: `one of ${count}, sparse`, matrix: sparse(count, 0.15), focus: 0 });
  }
  const page = await site.visit('/join', { phone: true });
  await page.locator('main h1').waitFor();
  assert.deepEqual(await page.evaluate(graphFaults, cases), []);
});

test('on a phone, a typed graph has whole names that can be read, and vertices that can be tapped', async () => {
  const towns = [
    'Viana do Castelo',
    'Braga',
    'Porto',
    'Vila Nova de Gaia',
    'Aveiro',
    'Viseu',
    'Coimbra',
    'Figueira da Foz',
    'Leiria',
    'Lisboa',
    'W'.repeat(32),
    'Faro',
  ];
  const edges = [1, 2].flatMap((skip) =>
    towns.slice(skip).map((town, index) => [towns[index], town]),
  );
  const rules = { board: { type: 'graph', edges }, start: 'Viseu', goals: [[towns[0]], ['Faro']] };
  const player = await site.signUp('Ana');
  const { id } = await site.call(
    'POST',
    '/matches',
    { game: 'slimetrail', rules, seat: 'all' },
    player,
  );
  const page = await site.visit(`/matches/${id}`, { player, phone: true });
  await page.getByRole('button', { name: 'Move to Coimbra' }).waitFor();
  const { frame, names, tiles, letters } = await page.locator('.table-top svg').evaluate((svg) => {
    const boxes = (selector) =>
      [...svg.querySelectorAll(selector)].map((each) => each.getBoundingClientRect().toJSON());
    return {
      frame: svg.getBoundingClientRect().toJSON(),
      names: boxes('.vertex-name'),
      tiles: boxes('.cell .tile'),
      letters: svg.querySelector('.vertex-name').getAttribute('font-size') * svg.getScreenCTM().a,
    };
  });
  assert.ok(
    letters >= 12 && tiles[0].width >= 36,
    `${letters} px names, ${tiles[0].width} px vertices`,
  );
  assert.ok(frame.width <= 360, `${frame.width} px wide`);
  assert.equal(names.length, towns.length);
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  names.forEach((box, index) => {
    assert.ok(box.left >= frame.left && box.right <= frame.right && box.bottom <= frame.bottom);
    assert.ok(
      ![names, tiles].some((boxes) => boxes.some((other, at) => at !== index && meet(box, other))),
    );
  });
});

test('on a phone, a ring of long names shows whole in the form and in play', async () => {
  const ring = [
    'Setúbal',
    'Évora',
    'Portalegre',
    'Castelo Branco',
    'Guarda',
    'Viseu',
    'Coimbra',
    'Leiria',
    'Santarém',
    'Lisboa',
  ];
  const player = await site.signUp('Ana');
  const page = await site.visit('/new?mode=screen', { player, phone: true });
  await page.getByText('Change the rules').click();
  await page.getByLabel('Board', { exact: true }).selectOption('Free graph');
  for (const [label, text] of [
    ['Edges', ring.map((town, index) => `${town}, ${ring.at(index - 1)}`).join('\n')],
    ['Start', 'Lisboa'],
    ['Blue’s goals', 'Évora'],
    ['Red’s goals', 'Viseu'],
  ])
    await page.getByLabel(label, { exact: true }).fill(text);
  const hiddenPixels = (frame) =>
    page.locator(frame, { hasText: 'Leiria' }).evaluate((it) => it.scrollWidth - it.clientWidth);
  assert.equal(await hiddenPixels('.graph-preview'), 0);
  await press(page, 'Start');
  assert.equal(await hiddenPixels('.table-top .scroll'), 0);
});
