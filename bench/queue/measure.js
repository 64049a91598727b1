// One run of run.js: prints its CPU milliseconds, and the bytes in use at the peak and once idle.
import assert from 'node:assert/strict';
import { setImmediate as turn } from 'node:timers/promises';
import { createQueue } from 'respite/queue';

const [scenario, jobs] = [process.argv[2], Number(process.argv[3])];
const unavailable = Object.assign(new Error('unavailable'), { status: 503 });
const recovery = Promise.withResolvers();
let waiting = 0;

const scenarios = {
  healthy: { fails: () => false },
  flaky: { fails: (number) => number % 10 === 0 },
  // Every job fails once, and none comes back before all have: the most that a queue can hold.
  outage: {
    fails: () => true,
    onRetry() {
      if (++waiting === jobs) {
        peak = memory();
        recovery.resolve();
      }
      return recovery.promise;
    },
  },
};

function cpu() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

let collecting = 0;

/** WebAssembly's memory is in `external`. The forced collection is left out of the time. */
function memory() {
  const started = cpu();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  collecting += cpu() - started;
  return heapUsed + external;
}

const { fails, onRetry } = scenarios[scenario];
const queue = createQueue(
  async (number, { attempt }) => {
    await turn();
    if (attempt === 1 && fails(number)) throw unavailable;
  },
  { maxSize: jobs, baseDelay: 10, onRetry },
);
let succeeded = 0;
queue.on('succeeded', () => succeeded++);

const before = memory();
const started = cpu() - collecting;
for (let number = 0; number < jobs; number++) queue.add(number, { id: `job-${number}` });
let peak = memory();
await queue.onIdle();
const time = cpu() - collecting - started;
const left = memory() - before;

assert.deepEqual([succeeded, queue.size], [jobs, 0]);
console.log(JSON.stringify({ time, peak: peak - before, left }));
