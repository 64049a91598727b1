// `npm run soak`: runs each part in a process of its own under Node 24, and fails if anything grows.
// `npm run soak -- requests` runs one part.
import { runChecks } from '../../scripts/checks.js';
import { run, tool } from '../../scripts/dependencies.js';

const PARTS = ['calls', 'requests', 'scaling'];
/** Only a hang takes this long. */
const TIMEOUT = 30 * 60_000;

const wanted = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = wanted.find((name) => !PARTS.includes(name));
if (unknown) throw new Error(`Unknown part ${unknown}: choose from ${PARTS.join(', ')}`);

runChecks(
  wanted.map((part) => [
    part,
    () => run(tool('node'), [`tests/soak/${part}.js`], { timeout: TIMEOUT }),
  ]),
);
