import assert from 'node:assert/strict';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { findProgram, root } from '../../scripts/dependencies.js';
import { assertRetries } from './network-suite.js';
import { execute, freshProject, scratch } from './project.js';

/** A repository of the checkout as it is now, so that uncommitted work is tested too. */
async function snapshot() {
  const folder = scratch();
  const { stdout } = await execute(root, 'git', ['ls-files', '-z', '-co', '--exclude-standard']);
  for (const file of stdout.split('\0').filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(folder, file));
  }
  const settings = ['user.name=test', 'user.email=test@localhost', 'commit.gpgsign=false'];
  for (const command of [['init'], ['add', '.'], ['commit', '--no-verify', '-m', 'Snapshot']]) {
    await execute(folder, 'git', [...settings.flatMap((setting) => ['-c', setting]), ...command]);
  }
  return folder;
}

test('a git install works on a machine with no Rust', async (t) => {
  const PATH = scratch();
  for (const name of ['node', 'npm', 'git', 'sh', 'env', 'dirname', 'basename', 'sed', 'uname']) {
    symlinkSync(findProgram(name), join(PATH, name));
  }
  await assert.rejects(execute(PATH, 'cargo', ['--version'], { PATH }), /ENOENT/);

  const source = `git+${pathToFileURL(await snapshot())}`;
  const project = await freshProject({ source, env: { PATH } });
  await assertRetries(t, (question) => project.probe(process.execPath, [], question));
  for (const file of ['types/index.d.ts', 'respite.component.wasm']) {
    assert.ok(existsSync(project.path('node_modules/respite/dist', file)), file);
  }
});
