// A real server for one test file, and a relay through which the programs under test reach it.
// `scripts/test-clients` sets the variables.

import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { after, afterEach, before } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';

const { EDGEWISE_BINARY, DATABASE_URL, PSQL } = process.env;
/** Only ends a test that would otherwise hang. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
/** Each line is printed at once, and only the first program compiles the libraries. */
const PYTHON_SETTINGS = { PYTHONUNBUFFERED: '1', PYTHONDONTWRITEBYTECODE: '' };

export const run = promisify(execFile);
const database = new URL(DATABASE_URL);
database.pathname = `/clients_${process.pid}`;

let programs = [];

export const server = {
  async start() {
    const flags = ['--listen', '127.0.0.1:0', '--database-url', database.href, '--no-rate-limits'];
    this.process = spawn(EDGEWISE_BINARY, ['serve', ...flags], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.exited = once(this.process, 'exit');
    for await (const line of createInterface(this.process.stdout)) {
      const port = /http:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1];
      if (port) return void (this.port = Number(port));
    }
    throw new Error('the server did not start');
  },

  /** Calls the API, past the relay, and insists on success. */
  async call(method, path, body, player) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/v1${path}`, {
      method,
      headers: { Connection: 'close', ...(player && { Authorization: `Bearer ${player.token}` }) },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  },
};

export const get = (path, player) => server.call('GET', path, undefined, player);
export const post = (path, body, player) => server.call('POST', path, body, player);
export const signUp = (name) => post('/players', { name });

/** It lets a test choose the instant of a fault, and keep programs away while it changes things. */
export const relay = {
  url: '',
  isOpen: true,
  links: new Set(),
  /** Gets the start of each request. It may return an answer, or a function to call in place of passing the answer on. */
  intercept: undefined,

  shut() {
    this.isOpen = false;
    for (const link of this.links) link.destroy();
  },

  /** Resolves once the server has been killed, after it answered such a request but before the answer got through. */
  async killAtAnswerTo(request) {
    await new Promise((resolve) => {
      const kill = () => {
        server.process.kill('SIGKILL');
        this.intercept = undefined;
        this.shut();
        resolve();
      };
      this.intercept = (text) => request.test(text) && kill;
    });
    await server.exited;
  },
};

const listener = createServer((near) => {
  if (!relay.isOpen) return near.destroy();
  const far = connect(server.port, '127.0.0.1');
  relay.links.add(near);
  let instead;
  near.on('data', (bytes) => {
    const fault = relay.intercept?.(bytes.toString('latin1'));
    if (typeof fault === 'string') return near.end(fault);
    instead ||= fault;
    far.write(bytes);
  });
  far.on('data', (bytes) => (instead ? instead(near) : near.write(bytes)));
  near.on('close', () => (relay.links.delete(near), far.destroy())).on('error', () => {});
  far.on('close', () => near.end()).on('error', () => {});
});

/** Starts a program as a player, or as nobody. `lines` is what it has printed so far. */
export function start([command, ...words], player, { cwd, env } = {}) {
  const who = { EDGEWISE_URL: relay.url, EDGEWISE_TOKEN: player?.token ?? '' };
  const child = spawn(command, words, {
    cwd,
    env: { ...process.env, ...who, ...PYTHON_SETTINGS, ...env },
  });
  const program = {
    lines: [],
    errors: '',
    type: (text) => child.stdin.write(text),
    kill: () => (child.kill('SIGKILL'), eventually(() => 'status' in program)),
    async ends(status = 0) {
      await eventually(() => 'status' in program);
      assert.equal(program.status, status, program.errors);
      return program.lines;
    },
  };
  createInterface(child.stdout).on('line', (line) => program.lines.push(line));
  child.stderr.on('data', (text) => (program.errors += text));
  child.on('close', (status) => (program.status = status));
  programs.push(program);
  return program;
}

export async function eventually(condition) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(20)) {
    const value = await condition();
    if (value) return value;
  }
  assert.fail(`never true: ${condition}\n${programs.map(({ errors }) => errors).join('\n')}`);
}

before(async () => {
  await run(PSQL, ['-qc', `CREATE DATABASE ${database.pathname.slice(1)}`, DATABASE_URL]);
  await Promise.all([server.start(), once(listener.listen(0, '127.0.0.1'), 'listening')]);
  relay.url = `http://127.0.0.1:${listener.address().port}`;
});

afterEach(async () => {
  await Promise.all(programs.map((program) => program.kill()));
  programs = [];
  Object.assign(relay, { isOpen: true, intercept: undefined });
});

after(() => {
  server.process?.kill('SIGKILL');
  relay.shut();
  listener.close();
});
