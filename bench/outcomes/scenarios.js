// Try changes on `tuning`. The figures in docs/outcomes.md come from the other sets.

/** A server with a quarter of a second of slack, for which a refusal is a fifth of the work. */
const sized = (capacity, more) => ({ capacity, burst: capacity / 4, refusalCost: 0.2, ...more });

const some = (processes) => (processes === 1 ? '1 process' : `${processes} processes`);

export const flaky = (rate, processes, more) => ({
  kind: 'flaky',
  label: `${rate}/s, ${some(processes)}`,
  rate,
  processes,
  duration: 6e6 / rate,
  server: sized(3 * rate + 100, { failureRate: 0.1 }),
  ...more,
});

export function outage(seconds, rate, processes, { status, headroom = 2, server, ...more } = {}) {
  const period = { start: 5000, length: seconds * 1000, status };
  return {
    kind: seconds < 10 ? 'blip' : 'outage',
    label: `${seconds} s, ${rate}/s, ${some(processes)}${status === 0 ? ', refused' : ''}`,
    rate,
    processes,
    duration: 15_000 + 2 * period.length,
    server: sized(headroom * rate, { outage: period, ...server }),
    ...more,
  };
}

export const limited = (batch, capacity, processes, server) => ({
  kind: 'batch',
  label: `${batch} at ${capacity}/s, ${some(processes)}${server.model ? ', fixed window' : ''}${server.retryAfter ? ', Retry-After' : ''}`,
  batch,
  processes,
  server: { capacity, burst: capacity, refusalCost: 0.1, status: 429, ...server },
});

export const separate = (clients, capacity, seconds) => ({
  kind: 'separate',
  label: `${clients} clients, ${capacity}/s, down ${seconds} s`,
  batch: clients,
  processes: clients,
  server: sized(capacity, { outage: { start: 0, length: seconds * 1000 } }),
});

export const broken = (rate, brokenShare, processes, path) => ({
  kind: 'broken',
  label: `${brokenShare * 100}% of ${rate}/s, ${some(processes)}, ${path} paths`,
  rate,
  processes,
  brokenShare,
  path,
  routes: ['items', 'users'],
  duration: 40_000,
  server: sized(4 * rate, { burst: rate * 2, failureRate: 0.01 }),
});

const slowing = (seconds, factor, rate, gatewayTimeout) => ({
  kind: 'slowing',
  label: `${factor}× slower for ${seconds} s, ${rate}/s, 504 after ${gatewayTimeout / 1000} s`,
  rate,
  processes: 3,
  duration: 60_000,
  server: {
    model: 'queue',
    capacity: 2 * rate,
    slowdown: { start: 5000, length: seconds * 1000, factor },
    gatewayTimeout,
  },
});

const quiet = (gap, seconds, failureRate) => ({
  kind: 'quiet',
  label: `a call every ${gap} s, ${failureRate * 100}% fail, down ${seconds} s`,
  // Forty independent clients, so that a mean is more than a handful of calls.
  rate: 40 / gap,
  processes: 40,
  duration: 120_000,
  server: sized(2000, { failureRate, outage: { start: 30_000, length: seconds * 1000 } }),
});

const lossy = (rate, failureRate) => ({
  ...flaky(rate, 1),
  kind: 'lossy',
  label: `${failureRate * 100}% of ${rate}/s`,
  server: sized(10 * rate, { failureRate }),
});

/** A batch that meets an outage of a server which also fails at random, whatever its load. */
export const mixed = (batch, capacity, failureRate, failureStatus) => ({
  kind: 'mixed',
  label: `${batch} at ${capacity}/s, down 3 s, ${failureRate * 100}% fail with ${failureStatus}`,
  batch,
  server: sized(capacity, { failureRate, failureStatus, outage: { start: 0, length: 3000 } }),
});

const withSeeds = (first, scenarios) =>
  scenarios.map((scenario, index) => ({ seed: first + index, ...scenario }));

export const tuning = withSeeds(100, [
  flaky(100, 4),
  flaky(10, 1),
  outage(10, 100, 4),
  outage(15, 200, 8, { status: 0, path: 'ids' }),
  outage(20, 50, 2, { latency: 100, server: { refusalCost: 0.1 } }),
  outage(28, 120, 3, { server: { service: 40, burst: 240 } }),
  outage(1, 200, 4),
  outage(1.5, 100, 2, { status: 0 }),
  outage(2, 300, 6, { latency: 60 }),
  limited(1000, 50, 1, { retryAfter: 1 }),
  limited(400, 20, 1, { refusalCost: 0 }),
  limited(2000, 100, 4, { burst: 20 }),
  limited(600, 30, 2, { model: 'fixedWindow', window: 1000, retryAfter: true }),
  separate(2000, 200, 2),
  separate(3000, 1000, 5),
  separate(2000, 400, 0),
  broken(100, 0.2, 2, 'ids'),
  broken(40, 0.5, 4, 'slugs'),
  slowing(10, 5, 80, 2000),
  quiet(5, 15, 0.1),
]);

export const reporting = withSeeds(200, [
  flaky(200, 5),
  flaky(25, 2, { latency: 80 }),
  outage(12, 200, 4),
  outage(18, 80, 6, { status: 0, path: 'slugs', latency: 50 }),
  outage(24, 150, 10, { path: 'ids', headroom: 2.2, server: { refusalCost: 0.3 } }),
  outage(30, 100, 5, { server: { service: 20 } }),
  outage(1.2, 250, 5, { path: 'ids' }),
  outage(1.6, 150, 3, { latency: 40 }),
  outage(2, 120, 4, { status: 0 }),
  limited(1200, 60, 1, { retryAfter: 1 }),
  limited(500, 25, 1, { burst: 10 }),
  limited(3000, 120, 3, { refusalCost: 0.05, retryAfter: 2 }),
  limited(800, 40, 1, { model: 'fixedWindow', window: 1000, retryAfter: true }),
  separate(2500, 300, 3),
  separate(4000, 800, 1),
  separate(3000, 500, 8),
  broken(150, 0.1, 3, 'plain'),
  broken(60, 0.3, 2, 'ids'),
  broken(80, 0.25, 4, 'slugs'),
  slowing(15, 4, 100, 3000),
  slowing(8, 10, 60, 30_000),
  quiet(2, 20, 0.05),
  quiet(20, 10, 0.2),
  lossy(100, 0.3),
  outage(1.5, 2000, 8, { latency: 30 }),
  limited(10_000, 1000, 2, { burst: 500, retryAfter: 1 }),
  limited(100, 5, 1, {}),
  mixed(1500, 120, 0.08, 500),
  mixed(3000, 2000, 0.15, 429),
]);

/** nginx's `limit_req` is a bucket whose refusals cost nothing. The outage stops nginx itself. */
export const real = withSeeds(300, [
  outage(12, 100, 4, { status: 0, duration: 30_000 }),
  { ...limited(600, 30, 1, {}), latency: 0 },
]);
