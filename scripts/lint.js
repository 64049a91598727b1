// `npm run lint`: every check that needs no test. It changes nothing in pkg/.
import { join } from 'node:path';
import { runChecks } from './checks.js';
import { install, root, run, tool } from './dependencies.js';
import { staleBuilds } from './inputs.js';

function checkFresh() {
  const stale = staleBuilds().map((build) => `pkg/${build}`);
  if (stale.length)
    throw new Error(`Stale: ${stale.join(', ')}. Run \`npm run build\` and commit.`);
}

const clippy = (...flags) =>
  run('cargo', ['clippy', '--quiet', '--locked', ...flags, '--', '-Dwarnings']);

const tsc = (project) =>
  run(join(root, 'node_modules', '.bin', 'tsc'), ['--project', project, '--strict', '--noEmit']);

function checkDemo() {
  install('demo');
  tsc('demo');
}

run(process.execPath, ['scripts/setup.js', 'rust']);
runChecks([
  ['pkg/ matches its source', checkFresh],
  ['rustfmt', () => run('cargo', ['fmt', '--all', '--check'])],
  [
    'rustfmt: fuzz',
    () => run('cargo', ['fmt', '--check', '--manifest-path', 'tests/fuzz/Cargo.toml']),
  ],
  ['clippy: native', () => clippy('--workspace', '--all-targets', '--features', 'simulator')],
  ...['core', 'simulator', 'component'].map((feature) => [
    `clippy: wasm, ${feature}`,
    () => clippy('--target', 'wasm32-unknown-unknown', '--features', feature),
  ]),
  ['biome', () => run(tool('biome'), ['ci', '--error-on-warnings'])],
  ['tsc: js', () => tsc('js')],
  ['tsc: demo', checkDemo],
]);
