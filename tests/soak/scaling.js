// The CPU time of a call that waits in line, fails and backs off, at ten times the concurrency.
// Any code slows when more of it is alive at once, so a bare loop is measured alongside.
import assert from 'node:assert/strict';
import { circuitBreaker, createRetry, rateLimiter } from 'respite';
import { runTasks } from './rounds.js';

const CALLS = 200_000;
const CONCURRENCY = 2000;
/** As a multiple of the bare loop's growth. Work that grew with the crowd would make it ten. */
const MOST_GROWTH = 1.5;

const failure = new Error('failed');
const failOnce = async ({ attempt }) => (attempt > 1 ? 1 : Promise.reject(failure));

const subjects = {
  respite: createRetry({
    baseDelay: 4,
    signal: new AbortController().signal,
    breaker: circuitBreaker({ minimumCalls: Infinity }),
    limiter: rateLimiter({ concurrency: 100, maxQueue: Infinity }),
  }),
  async bare(fn) {
    try {
      return await fn({ attempt: 1 });
    } catch {
      await new Promise((resolve) => setTimeout(resolve, Math.ceil(Math.random() * 4)));
      return fn({ attempt: 2 });
    }
  },
};

async function microsecondsPerCall(retry, concurrency) {
  const start = process.cpuUsage();
  await runTasks(0, CALLS, concurrency, () => retry(failOnce));
  const { user, system } = process.cpuUsage(start);
  return (user + system) / CALLS;
}

const growth = {};
for (const [name, retry] of Object.entries(subjects)) {
  let [few, many] = [Infinity, Infinity];
  for (let run = 0; run < 5; run++) {
    few = Math.min(few, await microsecondsPerCall(retry, CONCURRENCY));
    many = Math.min(many, await microsecondsPerCall(retry, CONCURRENCY * 10));
  }
  growth[name] = many / few;
  console.log(
    `${name}: ${few.toFixed(1)} µs, then ${many.toFixed(1)}: ×${growth[name].toFixed(2)}`,
  );
}
assert.ok(growth.respite <= growth.bare * MOST_GROWTH, 'the cost of a call grows with concurrency');
