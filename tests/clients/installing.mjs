import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { run } from './harness.mjs';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));
export const repository = join(process.env.SCRATCH, 'repository');
export const release = /^version = "(.*)"/m.exec(
  readFileSync(join(checkout, 'Cargo.toml'), 'utf8'),
)[1];

/** A new directory outside the checkout, with the examples and the probe that end in `suffix`. */
export function newProject(name, suffix) {
  const project = join(process.env.SCRATCH, name);
  mkdirSync(project);
  for (const program of ['bot', 'scoreboard', 'results', 'probe']) {
    const source = program === 'probe' ? 'tests/clients' : 'examples';
    copyFileSync(join(checkout, source, program + suffix), join(project, program + suffix));
  }
  return project;
}

/** Each package has its own copies, since an archive holds only its directory. */
export function assertHasLicences(directory) {
  for (const name of ['LICENSE-APACHE', 'LICENSE-MIT'])
    assert.deepEqual(readFileSync(join(directory, name)), readFileSync(join(checkout, name)));
}

export async function assertSameFiles(one, other) {
  const { stdout } = await run('diff', [
    '-r',
    '-x',
    '__pycache__',
    '-x',
    'tsconfig.json',
    one,
    other,
  ]).catch((error) => assert.fail(error.stdout + error.stderr));
  assert.equal(stdout, '');
}
