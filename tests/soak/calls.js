// Five million calls of every sort, on real timers. An unhandled rejection ends the process.
import {
  circuitBreaker,
  createFetch,
  createRetry,
  failureInfo,
  hedge,
  pacer,
  permanent,
  rateLimiter,
  retryBudget,
  retryWithBackoff,
} from 'respite';
import { seeded } from '../../bench/outcomes/random.js';
import { assertReached, soak } from './rounds.js';

const random = seeded(1);
const { signal } = new AbortController();
const parts = {
  breaker: circuitBreaker({ consecutiveFailures: 3, openFor: 5, maxOpenFor: 20, onChange() {} }),
  budget: retryBudget({ window: 100 }),
  pacer: pacer({ maxHold: 20 }),
  limiter: rateLimiter({ concurrency: 8, maxQueue: 20, limit: 1000, interval: 10 }),
};
const quick = { baseDelay: 1, maxDelay: 4, maxRetries: 3 };
const plain = createRetry(quick);
const shared = createRetry({ ...quick, ...parts, signal });

const failure = Object.assign(new Error('reset'), { code: 'ECONNRESET' });
const fail = () => Promise.reject(failure);
const flaky = async () => (random() < 0.3 ? fail() : 1);
const hang = (context) => new Promise(() => context.signal);
const late = () => new Promise((resolve) => setTimeout(resolve, 3, 1));
const hedged = hedge(() => (random() < 0.5 ? late() : flaky()), { delay: 1 });
const api = createFetch({
  ...quick,
  pacer: parts.pacer,
  fetch: async () => new Response(null, { status: random() < 0.3 ? 503 : 204 }),
});

function abortSoon(fn, options) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error('stop')), 1);
  return shared(fn, { ...options, signal: controller.signal });
}

/** Each sort of call, with its share of every hundred. */
const SORTS = [
  [20, () => retryWithBackoff(() => 1)],
  [15, () => plain(flaky)],
  [10, (number) => retryWithBackoff(flaky, { ...quick, seed: number, backoff: [1, number % 3] })],
  [10, () => plain(flaky, { signal, totalTimeout: 60_000, attemptTimeout: 30_000 })],
  [15, (number) => shared(flaky, { key: number })],
  [10, (number) => shared(flaky, { key: number % 3 })],
  [3, () => plain((context) => ({ stream: context.signal }), { signal })],
  [2, () => shared(fail, { key: 'down', fallback: () => 0 })],
  [2, () => shared(fail, { key: 'paced', breaker: false, limiter: false })],
  [1, () => plain(hang, { attemptTimeout: 1, maxRetries: 1 })],
  [1, () => shared(late, { key: 'slow', totalTimeout: 2, onDiscard() {} })],
  [1, (number) => abortSoon(number % 2 ? hang : fail, { key: 'slow', baseDelay: 60_000 })],
  [1, () => plain(() => Promise.reject(permanent(new Error('bad'))))],
  [1, () => plain(fail, { onRetry: () => Promise.reject(new Error('hook')) })],
  [2, () => plain(() => plain(flaky), { retryOnResult: async ({ attempt }) => attempt < 2 })],
  [1, () => plain(hedged)],
  [1, () => plain(flaky, { breaker: circuitBreaker(), limiter: rateLimiter({ limit: 9 }) })],
  [4, (number) => api(`http://tenant-${number}.test/users/${number}`, { signal })],
].flatMap(([share, call]) => Array(share).fill(call));

const endings = await soak({
  total: 5_000_000,
  concurrency: 2000,
  task: (number) =>
    SORTS[Math.floor(random() * SORTS.length)](number).then(
      () => 'resolved',
      (error) => {
        const reason = failureInfo(error)?.stopReason;
        if (!reason) throw error;
        return reason;
      },
    ),
  signal,
  parts: Object.values(parts),
  // The load's own timers run out.
  rest: () => new Promise((resolve) => setTimeout(resolve, 50)),
});
assertReached(endings, 'resolved', 'maxRetries', 'notRetryable', 'totalTimeout', 'aborted');
assertReached(endings, 'hookFailed', 'circuitOpen', 'queueFull', 'budget');
