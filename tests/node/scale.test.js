// What must stay bounded. These count memory and timers; speed is the benchmarks' business.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  circuitBreaker,
  createFetch,
  createRetry,
  rateLimiter,
  retryBudget,
  retryWithBackoff,
} from 'respite';
import { collect, memoryInUse } from '../support/memory.js';
import { deferred, failure, quick, script, turn, virtualClock } from './helpers.js';

const MEBIBYTE = 2 ** 20;

/** Fails if running `work` a second time leaves more than a little in memory. */
async function assertSteady(work, warmUp = work) {
  await warmUp();
  const before = await memoryInUse();
  await work();
  const growth = (await memoryInUse()) - before;
  assert.ok(growth < MEBIBYTE, `${growth} bytes stayed in memory`);
}

const repeat = (times, call) => async () => {
  for (let count = 0; count < times; count++) await call();
};

test('a million distinct keys stay within maxKeys', async () => {
  const parts = {
    breaker: circuitBreaker(),
    budget: retryBudget(),
    limiter: rateLimiter({ limit: 5 }),
  };
  const retry = createRetry(parts);
  let key = 0;
  const call = () => retry(() => {}, { key: key++ });
  await assertSteady(repeat(970_000, call), repeat(30_000, call));
  for (const part of Object.values(parts)) assert.equal(part.stats().keys, 10_000);
});

test('eviction strands no waiter, and forgets idle keys before an open circuit or a spent limit', async (t) => {
  const clock = virtualClock(t);
  const limiter = rateLimiter({ limit: 1, concurrency: 1, maxKeys: 1000 });
  const breaker = circuitBreaker({ maxKeys: 1000, consecutiveFailures: 1, openFor: 600_000 });
  const retry = createRetry({ limiter, breaker, maxRetries: 0 });
  await retry(script(failure()), { key: 'broken' }).catch(() => {});
  const work = deferred();
  const busy = Array.from(
    { length: 20 },
    (_, key) => [retry(() => work.promise, { key }), retry(() => Date.now(), { key })][1],
  );
  for (let key = 1000; key < 6000; key++) await retry(() => {}, { key });
  assert.ok(limiter.stats().keys < 1010);
  assert.deepEqual([limiter.stats().waiting, breaker.for('broken').state], [20, 'open']);
  work.resolve();
  for (const time of await clock.settle(Promise.all(busy))) assert.ok(time >= 1000 && time <= 1001);
});

test('100,000 waiters go in order, a third of them aborted, with few timers each', async () => {
  const { setTimeout } = globalThis;
  let timers = 0;
  globalThis.setTimeout = (...parameters) => ++timers && setTimeout(...parameters);
  const limiter = rateLimiter({ concurrency: 1, maxQueue: Infinity });
  const retry = createRetry({ limiter });
  const [gate, controller] = [deferred(), new AbortController()];
  const abortable = retry.with({ signal: controller.signal });
  const order = [];
  retry(() => gate.promise);
  const calls = Array.from({ length: 100_000 }, (_, index) =>
    (index % 3 ? retry : abortable)(() => order.push(index)).catch(() => {}),
  );
  await turn();
  assert.equal(limiter.stats().waiting, 100_000);
  controller.abort();
  await turn();
  assert.equal(limiter.stats().waiting, 66_666);
  gate.resolve();
  await Promise.all(calls);
  globalThis.setTimeout = setTimeout;
  assert.equal(order.length, 66_666);
  assert.ok(order.every((index, place) => !place || index > order[place - 1]));
  assert.ok(timers < 200_000, `${timers} timers`);
});

test('endless retries do not grow memory', async () => {
  const { setTimeout } = globalThis;
  // A real timer would take a millisecond for each retry.
  globalThis.setTimeout = (fire) => setImmediate(fire) && 0;
  const readings = [];
  await retryWithBackoff(
    async ({ attempt, signal }) => {
      if (attempt === 5000 || attempt === 50_000) readings.push(await memoryInUse());
      if (attempt < 50_000) throw failure({ signal });
    },
    { ...quick, maxRetries: Infinity, signal: new AbortController().signal, onRetry() {} },
  );
  globalThis.setTimeout = setTimeout;
  assert.ok(readings[1] - readings[0] < MEBIBYTE, `${readings}`);
});

test('calls leave nothing on a long-lived signal', async () => {
  const { signal } = new AbortController();
  const api = createFetch({ fetch: async () => new Response('done') });
  const round = repeat(2000, () =>
    Promise.all([
      retryWithBackoff((context) => context.signal, { signal }),
      api('http://127.0.0.1/', { signal }),
    ]),
  );
  await assertSteady(
    repeat(5, () => round().then(collect)),
    round,
  );
});

test('options and shared objects that are dropped leave nothing in the engine', async () => {
  let count = 0;
  const round = repeat(5000, () =>
    retryWithBackoff(script(failure()), {
      maxRetries: 0,
      baseDelay: count++,
      breaker: circuitBreaker(),
      limiter: rateLimiter({ limit: 1 }),
    }).catch(() => {}),
  );
  await assertSteady(
    repeat(5, () => round().then(collect)),
    round,
  );
});

test('a shared object that only a waiting call holds survives garbage collection', async () => {
  const gate = deferred();
  const calls = ((limiter) =>
    [() => gate.promise, () => 'done'].map((fn) => retryWithBackoff(fn, { limiter })))(
    rateLimiter({ concurrency: 1 }),
  );
  await collect();
  gate.resolve();
  assert.equal(await calls[1], 'done');
});

test('a settled call keeps none of its function, errors or result alive', async () => {
  const retry = createRetry({
    ...quick,
    signal: new AbortController().signal,
    totalTimeout: 600_000,
    limiter: rateLimiter({ limit: 100 }),
  });
  const references = await (async () => {
    const [error, result] = [failure(), {}];
    const fn = script(error, ({ signal }) => signal && result);
    await retry(fn);
    return [fn, error, result].map((value) => new WeakRef(value));
  })();
  await collect();
  assert.deepEqual(
    references.map((reference) => reference.deref()),
    [undefined, undefined, undefined],
  );
  assert.equal(retry.stats().successes, 1);
});
