// One scenario played twice: by the simulator, and by the real `createFetch` in the outcome benchmark.
import { circuitBreaker, createFetch, rateLimiter, retryBudget } from 'respite';
import { simulate } from 'respite/simulate';
import { measure } from '../outcomes/measure.js';

const herd = { type: 'herd', clients: 1000, outage: 2000, capacity: 200 };
const outage = {
  type: 'outage',
  rate: 100,
  duration: 25_000,
  outage: 10_000,
  capacity: 200,
  processes: 4,
};
const flaky = { type: 'flaky', rate: 100, duration: 20_000, failureRate: 0.3, capacity: 400 };
const limited = { type: 'rateLimit', clients: 600, limit: 30, processes: 2 };

/** Each policy is a function, since every process needs shared objects of its own. */
export const cases = [
  ['herd', herd, () => ({})],
  ['herd, totalTimeout', herd, () => ({ totalTimeout: 6000 })],
  ['outage', outage, () => ({})],
  ['outage, no pacer', outage, () => ({ pacer: false })],
  [
    'outage, breaker',
    outage,
    () => ({
      pacer: false,
      maxRetries: 2,
      breaker: circuitBreaker({ openFor: 500, maxOpenFor: 1000 }),
    }),
  ],
  ['flaky', flaky, () => ({})],
  ['flaky, budget', flaky, () => ({ budget: retryBudget() })],
  ['flaky, attemptTimeout', flaky, () => ({ pacer: false, maxRetries: 3, attemptTimeout: 25 })],
  ['rate limit', limited, () => ({})],
  ['rate limit, limiter', limited, () => ({ limiter: rateLimiter({ limit: 20, concurrency: 5 }) })],
].map(([name, scenario, policy]) => ({ name, scenario, policy }));

/** The scenario as the outcome benchmark states it, with the simulator's documented defaults. */
function translate({ type, clients, rate, duration, processes, ...server }) {
  const { capacity, outage, failureRate, limit } = server;
  return {
    batch: clients,
    rate,
    duration,
    processes: processes ?? (type === 'herd' ? clients : 1),
    server:
      type === 'rateLimit'
        ? { model: 'fixedWindow', capacity: limit, window: 1000, retryAfter: true }
        : {
            capacity,
            burst: capacity / 4,
            refusalCost: 0.2,
            failureRate,
            outage: outage && { start: type === 'herd' ? 0 : 5000, length: outage },
          },
  };
}

const FEWEST_RUNS = 10;
const MOST_RUNS = 2000;

/**
 * The two sides draw different random numbers, so only their means can agree. This plays seed after
 * seed until the standard error of each mean is within `precision` of it.
 */
async function means(precision, play) {
  const sums = {};
  for (let runs = 1; ; runs++) {
    const { calls, succeeded, requests, wasted, waited } = await play(runs);
    const figures = {
      successRate: succeeded / calls,
      requestsPerCall: requests / calls,
      wastedPerCall: wasted / calls,
      meanLatency: waited / succeeded,
    };
    let settled = runs >= FEWEST_RUNS;
    for (const [name, value] of Object.entries(figures)) {
      const [sum, squares] = sums[name] ?? [0, 0];
      sums[name] = [sum + value, squares + value ** 2];
      const [mean, meanSquare] = sums[name].map((total) => total / runs);
      settled &&= (meanSquare - mean ** 2) / (runs - 1) <= (precision * mean) ** 2;
      figures[name] = mean;
    }
    if (settled || runs === MOST_RUNS) return figures;
  }
}

export function real({ scenario, policy }) {
  return means(0.01, async (seed) => {
    const total = { succeeded: 0, requests: 0, wasted: 0, waited: 0 };
    const hooks = {
      onSuccess({ attempt, elapsed }) {
        total.succeeded++;
        total.waited += elapsed;
        total.wasted += Math.max(attempt - 2, 0);
      },
      onGiveUp({ attempt }) {
        total.wasted += Math.max(attempt - 1, 0);
      },
    };
    const { calls } = await measure(
      { ...translate(scenario), seed },
      () => createFetch({ ...policy(), ...hooks }),
      () => total.requests++,
    );
    return { ...total, calls };
  });
}

export function simulated({ scenario, policy }) {
  // The benchmark stops two minutes after its last call began.
  const timeLimit = (scenario.duration ?? 0) + 120_000;
  return means(0.005, async (seed) => {
    const report = await simulate({ ...scenario, timeLimit }, policy(), { seed, timelines: 0 });
    return {
      ...report,
      wasted: report.wastedRetries,
      waited: report.latency.mean * report.succeeded,
    };
  });
}
