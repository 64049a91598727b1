// `npm run test:matrix`: the built package on every other platform. Name files to run only those:
// `npm run test:matrix -- workerd next`.
import { join } from 'node:path';
import { runChecks } from '../../scripts/checks.js';
import { run } from '../../scripts/dependencies.js';
import { runArea } from '../../scripts/test-areas.js';
import { installTools } from './tools.js';

run(process.execPath, ['scripts/setup.js', 'matrix']);
installTools();
const files = process.argv.slice(2).map((name) => join('tests', 'matrix', `${name}.test.js`));
runChecks([['matrix', () => runArea('matrix', files.length ? { files } : {})]]);
