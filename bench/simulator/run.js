// `npm run bench:simulator -- [speed|fidelity]`. It fails if a target is missed.
import { run, tool } from '../../scripts/dependencies.js';
import { cases, real, simulated } from './agreement.js';
import { cells, meanWrites } from './aws.js';

const sizes = [
  { calls: 10_000, runs: 21, milliseconds: 30 },
  { calls: 1_000_000, runs: 1, milliseconds: 3000 },
];
/** What a run may add to the process. */
const MEGABYTES = 300;
const TOLERANCE = 0.05;

function scenarios(calls) {
  const herd = { type: 'herd', clients: calls, outage: 2000, capacity: calls / 5 };
  const steady = { rate: calls / 60, duration: 60_000, processes: 100 };
  return {
    herd,
    'herd, 100 processes': { ...herd, processes: 100 },
    outage: { type: 'outage', ...steady, outage: 10_000, capacity: calls / 30 },
    flaky: { type: 'flaky', ...steady, failureRate: 0.1 },
    rateLimit: { type: 'rateLimit', clients: calls, limit: calls / 10 },
  };
}

function show(rows) {
  console.table(rows);
  if (rows.some(({ met }) => !met)) process.exitCode = 1;
}

function speed() {
  const output = { stdio: ['ignore', 'pipe', 'inherit'] };
  for (const { calls, runs, milliseconds } of sizes) {
    console.log(`${calls} calls. Targets: a median of ${milliseconds} ms, ${MEGABYTES} MB added.`);
    const rows = Object.entries(scenarios(calls)).map(([name, scenario]) => {
      const command = ['bench/simulator/subject.js', JSON.stringify(scenario), runs];
      const { times, cpu, requests, idle, peak } = JSON.parse(run(tool('node'), command, output));
      const median = times.toSorted((a, b) => a - b)[runs >> 1];
      const added = (peak - idle) / 1e6;
      return {
        scenario: name,
        requests,
        'first ms': Math.round(times[0]),
        'median ms': Math.round(median),
        'CPU ms a run': Math.round(cpu / runs),
        'added MB': Math.round(added),
        'process MB': Math.round(peak / 1e6),
        met: median < milliseconds && added < MEGABYTES,
      };
    });
    show(rows);
  }
}

function compare(expected, actual) {
  const difference = actual === expected ? 0 : actual / expected - 1;
  return {
    expected: +expected.toPrecision(4),
    simulated: +actual.toPrecision(4),
    'difference %': +(100 * difference).toFixed(1),
    met: Math.abs(difference) <= TOLERANCE,
  };
}

async function fidelity() {
  console.log("Writes, against AWS's contention experiment.");
  const writes = [];
  for (const { aws, ...cell } of cells)
    writes.push({ ...cell, ...compare(aws, await meanWrites(cell)) });
  show(writes);

  console.log('Against the real createFetch.');
  const rows = [];
  for (const example of cases) {
    const [expected, actual] = [await real(example), await simulated(example)];
    for (const figure in expected)
      rows.push({ scenario: example.name, figure, ...compare(expected[figure], actual[figure]) });
  }
  show(rows);
}

const parts = { speed, fidelity };
const wanted = process.argv.slice(2);
for (const name of wanted.length ? wanted : Object.keys(parts)) {
  if (!Object.hasOwn(parts, name))
    throw new Error(`Unknown part ${name}: choose speed or fidelity`);
  await parts[name]();
}
