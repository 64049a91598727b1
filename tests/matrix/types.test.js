import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/dependencies.js';
import { entryPoints } from '../package/loading-suite.js';
import { tarball } from '../package/project.js';
import { matrixProject, program } from './tools.js';

const project = await matrixProject('fixtures/types');

test('publint has nothing to say', async () => {
  const { stdout } = await project.run(program('publint'), ['run', await tarball(), '--strict']);
  assert.match(stdout, /All good/);
});

test('@arethetypeswrong/cli finds no problem', async () => {
  const subpaths = entryPoints.map((name) => name.replace('respite', '.'));
  const flags = ['--no-definitely-typed', '--entrypoints', ...subpaths];
  const { stdout } = await project.run(program('attw'), [await tarball(), ...flags]);
  assert.match(stdout, /No problems found/);
});

const source = [
  readFileSync(project.path('use.ts'), 'utf8'),
  ...entryPoints.map((name, index) => `export * as entry${index} from '${name}';`),
].join('\n');
for (const extension of ['ts', 'mts', 'cts']) project.write(`all.${extension}`, source);

for (const [compiler, tsc] of [
  ['TypeScript 5', program('tsc')],
  ['TypeScript 7', join(root, 'node_modules', '.bin', 'tsc')],
]) {
  for (const [moduleResolution, module, files] of [
    ['node16', 'node16', ['all.mts', 'all.cts']],
    ['bundler', 'esnext', ['all.ts']],
  ]) {
    test(`${compiler} checks every entry point's types under ${moduleResolution} resolution`, async () => {
      const compilerOptions = {
        moduleResolution,
        module,
        target: 'es2022',
        strict: true,
        noEmit: true,
        types: [],
      };
      project.write('tsconfig.json', JSON.stringify({ compilerOptions, files }));
      assert.equal((await project.run(tsc, [])).stdout, '');
    });
  }
}
