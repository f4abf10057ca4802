import assert from 'node:assert/strict';
import { test } from 'node:test';

import { site } from './harness.mjs';

/** Draws `view(state, tools)` below a page of the app. `change` assigns to the state and redraws. */
async function stage(state, view) {
  const page = await site.visit('/rules');
  await page.locator('main h1').waitFor();
  await page.evaluate(`window.view = ${view}`);
  await page.evaluate(async (state) => {
    const paths = [
      'core/dom',
      'core/patch',
      'core/redraw',
      'core/router',
      'ui/dialogs',
      'ui/fields',
      'ui/widgets',
    ];
    const modules = await Promise.all(paths.map((path) => import(`/assets/${path}.js`)));
    const tools = Object.assign({}, ...modules);
    const parent = Object.assign(document.createElement('div'), { id: 'stage' });
    document.documentElement.append(parent);
    Object.assign(window, { state, tools });
    await tools.mount(parent, () => window.view(state, tools));
  }, state);
  return {
    page,
    root: page.locator('#stage'),
    state: () => page.evaluate(() => window.state),
    change: (to) =>
      page.evaluate((to) => Object.assign(window.state, to) && window.tools.redraw(), to),
  };
}

const hasFocus = (element) => element === document.activeElement;

test('keyed rows keep their elements and the focus in every order', async () => {
  const { root, change } = await stage({ rows: [...'abcd'] }, ({ rows }, { h }) =>
    h(
      'ul',
      { tabindex: -1 },
      rows.map((key) => h('li', { key }, h('button', {}, key))),
    ),
  );
  const buttons = root.getByRole('button');
  await buttons.evaluateAll((all) => all.forEach((each) => (each.firstLabel = each.textContent)));
  const focused = root.getByRole('button', { name: 'b' });
  await focused.focus();
  for (const order of ['dcba', 'bdca', 'acdb', 'cbad', 'db']) {
    await change({ rows: [...order] });
    assert.deepEqual(await buttons.allTextContents(), [...order]);
    assert.deepEqual(await buttons.evaluateAll((all) => all.map((each) => each.firstLabel)), [
      ...order,
    ]);
    assert.ok(await focused.evaluate(hasFocus), order);
  }
  await change({ rows: ['d', 'd'] });
  assert.deepEqual(await buttons.allTextContents(), ['d', 'd']);
  assert.ok(await root.getByRole('list').evaluate(hasFocus));
});

test('typed text, the caret and what is open survive a redraw', async () => {
  const { page, root, state, change } = await stage(
    { notice: '', name: '', size: 5 },
    (state, { h, bind, field, numberInput, textInput }) => [
      state.notice && h('p', {}, state.notice),
      h(
        'details',
        {},
        h('summary', {}, 'More'),
        field('Name', textInput(bind(state, 'name'))),
        field('Size', numberInput(bind(state, 'size'), { step: 'any' })),
      ),
    ],
  );
  await root.getByText('More').click();
  await root.getByLabel('Name').pressSequentially('Ins');
  await page.keyboard.press('ArrowLeft');
  await change({ notice: 'News' });
  await page.keyboard.type('e');
  await root.getByLabel('Size').clear();
  await page.keyboard.type('1.0');
  await change({ notice: '' });
  await page.keyboard.type('5');
  assert.deepEqual(await state(), { notice: '', name: 'Ines', size: 1.05 });

  await change({ name: '', size: 7 });
  assert.equal(await root.getByLabel('Name').inputValue(), '');
  assert.equal(await root.getByLabel('Size').inputValue(), '7');
});

test('a press that spans a redraw still clicks, but never another action', async () => {
  const { page, root, state, change } = await stage(
    { label: 'Save', version: 1, clicks: [] },
    ({ label, version, clicks }, { h, button }) => [
      h('p', {}, version),
      button(label, () => clicks.push(`${label} ${version}`)),
    ],
  );
  for (const to of [{ version: 2 }, { label: 'Erase' }]) {
    await root.getByRole('button').hover();
    await page.mouse.down();
    await change(to);
    await page.mouse.up();
  }
  assert.deepEqual((await state()).clicks, ['Save 2']);
});

test('text stays text', async () => {
  const { root, change } = await stage({ text: '<b>one</b>' }, ({ text }, { h }) =>
    h('p', { title: text }, text, false, null, 0),
  );
  assert.equal(await root.textContent(), '<b>one</b>0');
  await change({ text: '"><img src=x>' });
  assert.equal(await root.textContent(), '"><img src=x>0');
  assert.equal(await root.locator('*').count(), 1);
});

test('a part is set up once and ended when it goes, and an effect follows its value', async () => {
  const { state, change } = await stage(
    { isShown: true, step: 1, log: [] },
    ({ isShown, step, log }, { h, stateful }) => {
      window.part ??= stateful((_, signal) => {
        log.push('set up');
        signal.addEventListener('abort', () => log.push('ended'));
        return ({ step }) =>
          h(
            'p',
            {
              effect: {
                when: step,
                run: (element) => log.push(element.isConnected && element.textContent),
              },
            },
            step,
          );
      });
      return isShown && h('div', {}, window.part({ step }));
    },
  );
  for (const to of [{}, { step: 2 }, { isShown: false }]) await change(to);
  assert.deepEqual((await state()).log, ['set up', '1', '2', 'ended']);
});

test('a dialog is redrawn in place, and gives the focus back', async () => {
  const { page, root, change } = await stage(
    { news: 'Old', hasOpener: true },
    (state, { h, button, openDialog }) => {
      const open = () =>
        openDialog('Ask', (close) => [h('p', {}, state.news), button('Done', close)]);
      return h('section', { tabindex: -1 }, state.hasOpener && button('Open', open));
    },
  );
  const [opener, dialog] = [root.getByRole('button'), page.locator('dialog')];
  await opener.click();
  await change({ news: 'New' });
  await dialog.getByText('New').waitFor();
  assert.ok(await dialog.getByRole('button').evaluate(hasFocus));
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  assert.ok(await opener.evaluate(hasFocus));

  await opener.click();
  await change({ hasOpener: false });
  await dialog.getByRole('button').click();
  await dialog.waitFor({ state: 'detached' });
  assert.ok(await root.locator('section').evaluate(hasFocus));
});

test('a page whose view throws becomes an error page, and the way out works', async () => {
  const { page } = await stage({}, () => null);
  await page.evaluate(() => {
    const { h, startRouter } = window.tools;
    function view() {
      if (window.state.isBroken) throw new Error('No such seat');
      return h('button', { onclick: () => (window.state.isBroken = true) }, 'Break');
    }
    const route = (path, view) => [path, async () => ({ default: () => ({ view }) })];
    startRouter([route('/rules', view), route('/', () => h('h1', {}, 'Elsewhere'))]);
  });
  const main = page.getByRole('main');
  await main.getByRole('button', { name: 'Break' }).click();
  await main.getByText('No such seat.').waitFor();
  await main.getByRole('link').click();
  await main.getByText('Elsewhere').waitFor();
});

test('a part or a dialog that throws says so in its place, and the rest is drawn', async () => {
  const { page, root, change } = await stage(
    { isBroken: false, step: 1 },
    (state, { h, button, memo, openDialog }) => {
      function view() {
        if (state.isBroken) throw new Error('No such seat');
        return h('p', {}, 'Fine');
      }
      return [
        h('p', { key: state.step }, state.step),
        memo({ shows: state, view }),
        button('Open', () => openDialog('Ask', view)),
      ];
    },
  );
  await root.getByRole('button').click();
  await change({ isBroken: true, step: 2 });
  assert.equal(await root.textContent(), '2No such seat.Open');
  await page.locator('dialog').getByText('No such seat.').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await change({ isBroken: false, step: 3 });
  assert.equal(await root.textContent(), '3FineOpen');
});

test('text that the browser has translated stays so until it changes, and never doubles', async () => {
  const { root, change } = await stage({ text: 'Your turn' }, ({ text }, { h }) =>
    h('p', {}, text),
  );
  await root.locator('p').evaluate(({ firstChild }) => {
    const translation = Object.assign(document.createElement('font'), { textContent: 'Твій хід' });
    firstChild.replaceWith(translation);
  });
  await change({});
  assert.equal(await root.textContent(), 'Твій хід');
  await change({ text: 'You won' });
  assert.equal(await root.textContent(), 'You won');
});
