import { join } from 'node:path';
import { test } from 'node:test';

import { testBehaviour } from './behaviour.mjs';
import { testCompetitionGuide } from './competition.mjs';
import { run } from './harness.mjs';
import {
  assertHasLicences,
  assertSameFiles,
  checkout,
  newProject,
  release,
  repository,
} from './installing.mjs';

const builder = join(checkout, 'target/tools/python-build/bin/python');
const project = newProject('python', '.py');
const python = join(project, 'venv/bin/python');
const QUIETLY = ['--disable-pip-version-check', '--no-compile'];

test('the package installs from its archive and from a git URL, alike', async () => {
  const source = join(repository, 'clients/python');
  const wheel = join(project, `edgewise-${release}-py3-none-any.whl`);
  const url = `git+file://${repository}#subdirectory=clients/python`;
  const fromGit = join(project, 'from-git');
  const alone = ['--no-deps', '--no-build-isolation', '--target', fromGit];
  await Promise.all([
    // The wheel is built from the source archive, so both must be whole.
    run(builder, ['-m', 'build', '--no-isolation', '--outdir', project, source]),
    run(builder, ['-m', 'venv', '--without-pip', join(project, 'venv')]),
    run(builder, ['-m', 'pip', 'install', ...QUIETLY, ...alone, url]),
  ]);
  await run(builder, ['-m', 'pip', '--python', python, 'install', ...QUIETLY, wheel]);

  const { stdout } = await run(python, ['-c', 'import edgewise; print(*edgewise.__path__)']);
  for (const copy of [stdout.trim(), join(fromGit, 'edgewise')]) {
    await assertSameFiles(join(source, 'src/edgewise'), copy);
    assertHasLicences(`${copy}-${release}.dist-info/licenses`);
  }
});

testBehaviour((name, ...words) => [python, join(project, `${name}.py`), ...words]);
testCompetitionGuide(join(project, 'venv/bin'));
