// `npm test`: sets up, builds from source, and runs the Rust tests and every area of tests/.
// `npm test -- node browser` runs only those; `--no-build` tests what is built already.
import { parseArgs } from 'node:util';
import { runChecks } from './checks.js';
import { run } from './dependencies.js';
import { runArea, testAreas } from './test-areas.js';

// The matrix is slow, and has a command of its own.
const areas = testAreas().filter((area) => area !== 'matrix');
const suites = {
  rust: () => run('cargo', ['test', '--locked', '--features', 'simulator']),
  ...Object.fromEntries(areas.map((area) => [area, () => runArea(area)])),
  fallback: () => runArea('node', { flags: ['--import', 'respite/no-wasm'] }),
};

const { values, positionals } = parseArgs({
  options: { 'no-build': { type: 'boolean' } },
  allowPositionals: true,
});
const wanted = positionals.length ? positionals : Object.keys(suites);
const unknown = wanted.find((name) => !Object.hasOwn(suites, name));
if (unknown)
  throw new Error(`Unknown area ${unknown}: choose from ${Object.keys(suites).join(', ')}`);

run(process.execPath, ['scripts/setup.js', 'rust', 'tests']);
if (!values['no-build']) run('npm', ['run', '--silent', 'build']);
runChecks(wanted.map((name) => [name, suites[name]]));
