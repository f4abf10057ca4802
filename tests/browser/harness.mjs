// A real server and a real browser for one test file. `scripts/test-browser` installs the tools.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, afterEach, before } from 'node:test';
import { setTimeout } from 'node:timers/promises';

const require = createRequire(new URL('../../target/tools/browser/', import.meta.url));
const { chromium, firefox } = require('playwright-core');
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const { EDGEWISE_BINARY, DATABASE_URL, PSQL, CHROMIUM, FIREFOX, SCREENSHOTS } = process.env;

/** What the console says while the server is down. */
export const OUTAGE =
  /WebSocket connection to|ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE|ERR_SOCKET_NOT_CONNECTED/;

/** Playwright cannot emulate media in Firefox, or see a file that the page saves. */
export const IS_FIREFOX = Boolean(FIREFOX);

/** Firefox reports this as uncaught in an outage, and also when a page is left while its socket opens. */
const SOCKET_CUT =
  /^Firefox can’t establish a connection to the server at ws:|^The connection to ws:.* was interrupted/;

/** Chromium logs every 404, and that is how the server says that a link has not been made. */
const NO_KEY_YET = /status of 404.*\/(watch|sign-up)-key(\?|$)/;

/** Only ends a test that would otherwise hang. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 740 };

// An outage shows only if no other server has the database.
const database = new URL(DATABASE_URL);
database.pathname = `/browser_${process.pid}`;

let server;
let browser;
let errors = [];

export const site = {
  url: '',

  /** On the same port as before, if there was a before. */
  async start(...flags) {
    const listen = this.url ? new URL(this.url).host : '127.0.0.1:0';
    server = spawn(
      EDGEWISE_BINARY,
      ['serve', '--listen', listen, '--database-url', database.href, '--no-rate-limits', ...flags],
      {
        stdio: ['ignore', 'pipe', 'ignore'],
      },
    );
    for await (const line of createInterface(server.stdout)) {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
      if (address) return void (this.url = address[0]);
    }
    throw new Error('the server did not start');
  },

  async kill() {
    server.kill('SIGKILL');
    await once(server, 'exit');
  },

  /** Runs one of the operator's commands. */
  admin(...words) {
    execFileSync(EDGEWISE_BINARY, ['admin', ...words], {
      env: { ...process.env, DATABASE_URL: database.href },
    });
  },

  /** Calls the API, and insists on success. */
  async call(method, path, body, player) {
    const headers = {
      Connection: 'close',
      ...(player && { Authorization: `Bearer ${player.token}` }),
    };
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  },

  signUp(name) {
    return this.call('POST', '/players', { name });
  },

  /**
   * Opens a path in a browser profile of its own, signed in as `player` if given. Any console error
   * fails the test, unless it matches `expectedErrors`. `prepare` gets the page before it loads. Other options are Playwright's.
   */
  async visit(path, { player, phone, expectedErrors, prepare, ...options } = {}) {
    const localStorage = player ? [{ name: 'edgewise.player', value: JSON.stringify(player) }] : [];
    const context = await browser.newContext({
      baseURL: this.url,
      viewport: phone ? PHONE : DESKTOP,
      locale: 'en-GB',
      reducedMotion: 'reduce',
      storageState: { cookies: [], origins: [{ origin: this.url, localStorage }] },
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (thrown) => {
      const { stack } = thrown.error();
      if (!SOCKET_CUT.test(stack)) errors.push(stack);
    });
    context.on('console', (message) => {
      const text = `${message.text()} ${message.location().url}`;
      const isExpected = NO_KEY_YET.test(text) || expectedErrors?.test(text);
      if (message.type() === 'error' && !isExpected) errors.push(text);
    });
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(path);
    return page;
  },
};

/** Waits for something that no page shows. */
export async function eventually(condition) {
  for (const end = Date.now() + PATIENCE_MS; !(await condition()); await setTimeout(50))
    assert.ok(Date.now() < end, `never true: ${condition}`);
}

/** Fails on a serious accessibility violation, or if the page is wider than a phone. Saves screenshots if asked to. */
export async function inspect(page, name) {
  await page.locator('main:not([aria-busy]) h1').first().waitFor({ state: 'attached' });
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const original = page.viewportSize();
  for (const [size, viewport, colorScheme] of [
    ['desktop', DESKTOP, 'light'],
    ['phone', PHONE, 'dark'],
  ]) {
    await page.setViewportSize(viewport);
    for (const theme of SCREENSHOTS ? ['light', 'dark'] : []) {
      await page.emulateMedia({ colorScheme: theme });
      await page.screenshot({
        path: join(SCREENSHOTS, `${name}-${size}-${theme}.png`),
        fullPage: !(await page.locator('dialog').count()),
      });
    }
    await page.emulateMedia({ colorScheme });
    // The second pass looks only at what the theme and the width can change.
    const runOnly =
      size === 'phone' ? ['color-contrast', 'scrollable-region-focusable'] : undefined;
    const faults = await page.evaluate(async (runOnly) => {
      const { violations } = await window.axe.run({
        ...(runOnly && { runOnly }),
        resultTypes: ['violations'],
        preload: false,
      });
      const serious = violations.filter(
        ({ impact }) => impact === 'serious' || impact === 'critical',
      );
      const overflow =
        document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
      return [
        ...overflow,
        ...serious.flatMap(({ id, nodes }) =>
          nodes.slice(0, 3).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
        ),
      ];
    }, runOnly);
    errors.push(...faults.map((fault) => `${name}, ${size}: ${fault}`));
  }
  await page.setViewportSize(original);
  await page.emulateMedia({ colorScheme: 'light' });
}

before(async () => {
  execFileSync(PSQL, ['-qc', `CREATE DATABASE ${database.pathname.slice(1)}`, DATABASE_URL]);
  const args = ['--disable-gpu', '--disable-quic'];
  [browser] = await Promise.all([
    // This channel drives a stock Firefox, over WebDriver BiDi.
    FIREFOX
      ? firefox.launch({ channel: 'moz-firefox', executablePath: FIREFOX })
      : chromium.launch({ executablePath: CHROMIUM, args }),
    site.start(),
  ]);
});

afterEach(async () => {
  const found = [...errors];
  await Promise.all(browser.contexts().map((context) => context.close()));
  errors = [];
  assert.deepEqual(found, []);
});

after(async () => {
  server?.kill('SIGKILL');
  await browser?.close();
});
