// Shows that the queue's time and memory grow in step with its jobs. Each size runs in a fresh process.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { tool } from '../../scripts/dependencies.js';

const SIZES = [25_000, 50_000, 100_000, 200_000];
const RUNS = 3;
/** The cost of a job at the largest size may be this many times that at the smallest. Quadratic is 8. */
const MOST_GROWTH = 2;

const script = fileURLToPath(new URL('measure.js', import.meta.url));

function measure(scenario, jobs) {
  const parameters = ['--expose-gc', script, scenario, `${jobs}`];
  const runs = Array.from({ length: RUNS }, () =>
    JSON.parse(execFileSync(tool('node'), parameters)),
  );
  return runs.sort((one, other) => one.time - other.time)[RUNS >> 1];
}

for (const scenario of ['healthy', 'flaky', 'outage']) {
  const results = SIZES.map((jobs) => ({ jobs, ...measure(scenario, jobs) }));
  console.log(`\n${scenario}`);
  console.table(
    results.map(({ jobs, time, peak, left }) => ({
      jobs,
      'CPU ms': Math.round(time),
      'µs a job': +((time * 1000) / jobs).toFixed(1),
      'peak MB': +(peak / 1e6).toFixed(1),
      'bytes a job': Math.round(peak / jobs),
      'MB when idle': +(left / 1e6).toFixed(1),
    })),
  );
  for (const cost of ['time', 'peak']) {
    const [first, last] = [results[0], results.at(-1)].map((result) => result[cost] / result.jobs);
    const linear = last / first <= MOST_GROWTH;
    console.log(
      `${cost} a job, largest over smallest: ${(last / first).toFixed(2)}${linear ? '' : ' NOT LINEAR'}`,
    );
    if (!linear) process.exitCode = 1;
  }
}
