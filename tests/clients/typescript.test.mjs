import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { testBehaviour } from './behaviour.mjs';
import { get, run, signUp, start } from './harness.mjs';
import {
  assertHasLicences,
  assertSameFiles,
  newProject,
  release,
  repository,
} from './installing.mjs';

const [fromArchive, fromGit] = ['npm-archive', 'npm-git'].map((name) => newProject(name, '.mjs'));
const installed = (project, path) => join(project, 'node_modules/edgewise', path);

function install(project, source) {
  writeFileSync(join(project, 'package.json'), '{}');
  return run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source], {
    cwd: project,
  });
}

test('the package installs from its archive and from a git URL, alike', async () => {
  const source = join(repository, 'clients/typescript');
  await run('npm', ['pack', source], { cwd: fromArchive });
  await install(fromArchive, `./edgewise-${release}.tgz`);
  await install(fromGit, `git+file://${repository}`);
  await assertSameFiles(source, installed(fromArchive, '.'));
  await assertSameFiles(source, installed(fromGit, 'clients/typescript'));
  for (const project of [fromArchive, fromGit]) assertHasLicences(installed(project, '.'));

  // The manifest at the repository's root only passes the real one on.
  const [real, outer] = [fromArchive, fromGit].map((project) => {
    const text = readFileSync(installed(project, 'package.json'), 'utf8');
    const { description, files, type, ...rest } = JSON.parse(
      text.replaceAll('clients/typescript/', ''),
    );
    return rest;
  });
  assert.deepEqual(outer, real);
  const watcher = start(['node', join(fromGit, 'probe.mjs'), 'watch', (await signUp('Ana')).id]);
  assert.deepEqual(await watcher.ends(), ['unknown_match']);
  assert.equal((await get('/server')).version, real.version);
});

testBehaviour((name, ...words) => ['node', join(fromArchive, `${name}.mjs`), ...words]);
