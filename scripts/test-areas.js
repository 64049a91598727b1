// A test area is a folder of tests/ that holds node:test files.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { install, root, run, tool } from './dependencies.js';

export function testFiles(area) {
  return readdirSync(join(root, 'tests', area))
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => join('tests', area, name));
}

export function testAreas() {
  return readdirSync(join(root, 'tests'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && testFiles(entry.name).length)
    .map((entry) => entry.name);
}

/** Installs the area's own dependencies, and runs its tests under Node 24. */
export function runArea(area, { flags = [], files = testFiles(area) } = {}) {
  const folder = join('tests', area);
  if (existsSync(join(root, folder, 'package.json'))) install(folder);
  const node = tool('node');
  // One file at a time, because packing can rebuild dist/. The timeout only ends a hang.
  const runner = [
    '--test',
    '--test-reporter=spec',
    '--test-concurrency=1',
    '--test-timeout=900000',
  ];
  run(node, [...flags, ...runner, ...files], {
    env: { ...process.env, PATH: `${dirname(node)}${delimiter}${process.env.PATH}` },
  });
}
