import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { jitlessSuite, loadingSuite } from '../package/loading-suite.js';
import { networkSuite } from '../package/network-suite.js';
import { matrixProject, program, tools } from './tools.js';

const project = await matrixProject();

// 20.18 is the last that cannot `require` an ES module. tests/package covers Node 24.
for (const version of ['20.18', '20', '22']) {
  const node = join(tools, 'node_modules', `node-${version}`, 'bin', 'node');
  describe(`Node ${version}`, () => {
    test('it is that version', async () => {
      assert.ok((await project.run(node, ['--version'])).stdout.startsWith(`v${version}.`));
    });
    networkSuite((question) => project.probe(node, [], question));
    loadingSuite(project, node);
    jitlessSuite(project, node);
  });
}

describe('Node 24, with the optional peers', () => loadingSuite(project, process.execPath));

for (const [title, name, flags] of [
  ['Bun', 'bun', ['--no-install']],
  ['Deno', 'deno', ['run', '--allow-net=127.0.0.1', '--allow-read']],
]) {
  describe(title, () => {
    networkSuite((question) => project.probe(program(name), flags, question));
    loadingSuite(project, program(name), flags);
  });
}
