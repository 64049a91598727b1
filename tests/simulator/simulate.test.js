import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { backoffSchedule, circuitBreaker, pacer, presets, rateLimiter, retryBudget } from 'respite';
import { simulate } from 'respite/simulate';

const herd = { type: 'herd', clients: 500, outage: 2000, capacity: 200 };
const outage = { type: 'outage', rate: 100, duration: 20_000, outage: 10_000, capacity: 200 };
const down = { type: 'herd', clients: 10, outage: 3_600_000 };
const healthy = { type: 'herd', clients: 100, outage: 0, processes: 1 };
const run = (scenario, policy, options) => simulate(scenario, policy, { seed: 1, ...options });
const sum = (counts) => counts.reduce((total, count) => total + count, 0);
const delays = ({ attempts }) => attempts.map(({ delay }) => delay);

describe('the report', () => {
  test('counts a herd whose every step is known', async () => {
    const policy = { backoff: 'constant', baseDelay: 1000, jitter: 'none', maxRetries: 5 };
    const report = await run({ type: 'herd', clients: 50, outage: 2500, latency: 2 }, policy);
    const { calls, succeeded, successRate, unfinished, requests, wastedRetries, gaveUp } = report;
    assert.deepEqual(
      { calls, succeeded, successRate, unfinished, requests, wastedRetries, gaveUp },
      {
        calls: 50,
        succeeded: 50,
        successRate: 1,
        unfinished: 0,
        requests: 200,
        wastedRetries: 100,
        gaveUp: {},
      },
    );
    assert.equal(report.peakLoad, 500);
    // Three waits, and four round trips of 1 to 3 ms.
    assert.ok(report.latency.p50 > 3004 && report.latency.max < 3012);
    assert.equal(report.duration, report.latency.max);
    assert.equal(report.timeToRecover, report.duration - 2500);
    const { interval, served, refused, failed } = report.load;
    assert.deepEqual([served, refused, failed].map(sum), [50, 0, 150]);
    assert.equal(failed[1000 / interval], 50);
    const answers = report.timelines[0].attempts.map(({ answer }) => answer);
    assert.deepEqual(answers, ['down', 'down', 'down', 'served']);
  });

  test('has the percentiles of its timelines', async () => {
    const { latency, timelines } = await run(herd, { maxRetries: 50 }, { timelines: 500 });
    const times = timelines.map(({ start, end }) => end - start).sort((a, b) => a - b);
    const [p50, p90, p99, max] = [249, 449, 494, 499].map((rank) => times[rank]);
    assert.deepEqual(latency, { mean: sum(times) / 500, p50, p90, p99, max });
  });

  test('has no latency if nothing succeeded, and says why calls gave up', async () => {
    const report = await run(down, { maxRetries: 2 });
    assert.equal(report.latency, undefined);
    assert.deepEqual(report.gaveUp, { maxRetries: 10 });
    assert.equal(report.timelines[0].stopReason, 'maxRetries');
  });

  test('leaves calls unfinished at the time limit, and keeps their first 100 attempts', async () => {
    const report = await run(
      { ...down, timeLimit: 60_000 },
      { maxRetries: Infinity, baseDelay: 0 },
    );
    assert.equal(report.unfinished, 10);
    assert.equal(report.duration, 60_000);
    assert.equal(report.timeToRecover, undefined);
    assert.equal(report.timelines[0].end, undefined);
    assert.equal(report.timelines[0].attempts.length, 100);
  });

  test('keeps the load of a day in 2048 buckets, and loses no request', async () => {
    const { load, requests } = await run({
      type: 'flaky',
      rate: 0.1,
      duration: 86e6,
      failureRate: 0.2,
    });
    assert.ok(load.served.length > 1024 && load.served.length <= 2048);
    assert.equal(sum(load.served) + sum(load.failed), requests);
  });

  test('samples timelines evenly', async () => {
    const sampled = async (timelines) =>
      (await run(healthy, {}, { timelines })).timelines.map(({ call }) => call);
    assert.deepEqual(await sampled(4), [0, 25, 50, 75]);
    assert.deepEqual(await sampled(0), []);
    assert.equal((await sampled(1000)).length, 100);
  });

  test('is repeated by its seed, which is random unless given', async () => {
    const [first, second] = [await simulate(outage), await simulate(outage)];
    assert.notDeepEqual(first.load, second.load);
    assert.deepEqual(await simulate(outage, {}, { seed: first.seed }), first);
  });

  test('is plain data that a worker can post', async () => {
    const report = await run(outage);
    assert.deepEqual(structuredClone(report), report);
  });
});

describe('scenarios', () => {
  test('a herd without jitter swamps the server that one with jitter gets through', async () => {
    const policy = { baseDelay: 1000, factor: 2, maxRetries: 6 };
    const together = await run(herd, { ...policy, jitter: 'none' });
    const spread = await run(herd, { ...policy, jitter: 'full' });
    assert.ok(together.successRate < 0.7 && spread.successRate > 0.99);
    assert.ok(together.peakLoad > 5 * spread.peakLoad);
  });

  test('an outage fails just the requests that fall within it', async () => {
    const { load } = await run({ ...outage, outageStart: 3000 });
    assert.equal(load.failed.findIndex(Boolean) * load.interval >= 3000, true);
    assert.equal(load.failed.findLastIndex(Boolean) * load.interval < 13_000, true);
    assert.ok(sum(load.failed) > 900);
  });

  test('a flaky server loses the share of calls that probability predicts', async () => {
    const flaky = { type: 'flaky', rate: 1000, duration: 100_000, failureRate: 0.3 };
    const report = await run(flaky, { maxRetries: 1, pacer: false });
    assert.ok(Math.abs(report.successRate - (1 - 0.3 ** 2)) < 0.003);
    assert.equal(report.timeToRecover, undefined);
  });

  test("a rate limit's Retry-After is obeyed, up to maxRetryAfter", async () => {
    const limited = { type: 'rateLimit', clients: 10, limit: 5, interval: 30_000 };
    const [delay] = (await run(limited, { pacer: false })).timelines
      .flatMap(delays)
      .filter(Boolean);
    assert.ok(delay >= 30_000 && delay <= 33_000);
    assert.deepEqual((await run(limited, { maxRetryAfter: 29_000 })).gaveUp, { maxRetryAfter: 5 });
  });
});

describe('production options', () => {
  test('a seeded policy waits exactly as backoffSchedule says, in every process', async () => {
    const policy = { seed: 42, jitter: 'decorrelated' };
    const { timelines } = await run(down, policy, { defaults: 'retryWithBackoff' });
    const expected = [...[...backoffSchedule(policy)].map(Math.ceil), undefined];
    assert.deepEqual(timelines.map(delays), Array(10).fill(expected));
  });

  test('lists and perKind apply', async () => {
    const perKind = { unavailable: { backoff: [7, 11], maxRetries: 3 } };
    const { timelines } = await run(down, { jitter: 'none', perKind });
    assert.deepEqual(delays(timelines[0]), [7, 11, 11, undefined]);
  });

  test('retryStatuses and idempotent apply', async () => {
    assert.deepEqual((await run(down, { retryStatuses: [500] })).gaveUp, { notRetryable: 10 });
    assert.deepEqual((await run(down, { idempotent: false })).gaveUp, { unsafe: 10 });
  });

  test('presets are policies', async () => {
    assert.equal((await run(down, presets.interactive)).requests, 30);
  });

  test('attemptTimeout cuts an attempt short', async () => {
    const slow = { ...healthy, latency: 1000 };
    const [{ attempts }] = (await run(slow, { attemptTimeout: 400, maxRetries: 0 })).timelines;
    assert.deepEqual(attempts, [
      { start: 0, end: 400, answer: 'timeout', held: 0, delay: undefined },
    ]);
  });

  test('totalTimeout ends a call that is running, in line or yet to start', async () => {
    const running = await run({ ...healthy, latency: 1000 }, { totalTimeout: 400 });
    assert.deepEqual([running.gaveUp, running.duration], [{ totalTimeout: 100 }, 400]);
    const inLine = await run(healthy, { totalTimeout: 1500, limiter: rateLimiter({ limit: 10 }) });
    assert.deepEqual([inLine.gaveUp, inLine.duration], [{ totalTimeout: 80 }, 1500]);
    assert.equal((await run(healthy, { totalTimeout: 0 })).requests, 0);
  });

  test("createFetch's defaults have a pacer, and retryWithBackoff's have none", async () => {
    const wasted = async (policy, defaults) =>
      (await run(outage, policy, { defaults })).wastedRetries;
    assert.ok(5 * (await wasted({})) < (await wasted({ pacer: false })));
    const plain = await wasted({}, 'retryWithBackoff');
    assert.ok(5 * (await wasted({ pacer: pacer() }, 'retryWithBackoff')) < plain);
  });

  test('a breaker and a budget act by their own options', async () => {
    const breaker = circuitBreaker({ consecutiveFailures: 1, openFor: 3_600_000 });
    assert.deepEqual((await run(down, { breaker })).gaveUp, { circuitOpen: 10 });
    const budget = retryBudget({ ratio: 0, floor: 3 });
    assert.equal((await run({ ...down, processes: 1 }, { budget, pacer: false })).requests, 13);
  });

  test('each process has its own limiter, which shows as time held', async () => {
    const policy = { limiter: rateLimiter({ limit: 10 }) };
    const lastHeld = async (processes) =>
      (await run({ ...healthy, processes }, policy, { timelines: 100 })).timelines[99].attempts[0]
        .held;
    assert.equal(Math.floor((await lastHeld(1)) / 1000), 9);
    assert.equal(Math.floor((await lastHeld(5)) / 1000), 1);
  });

  test('a limiter that is listed twice limits as it does once', async () => {
    const limiter = rateLimiter({ limit: 10 });
    assert.deepEqual(
      await run(healthy, { limiter: [limiter, limiter] }),
      await run(healthy, { limiter }),
    );
  });

  test('the real shared objects are neither read nor changed', async () => {
    const breaker = circuitBreaker();
    breaker.open();
    assert.equal((await run(healthy, { breaker })).successRate, 1);
    assert.equal(breaker.stats().admitted, 0);
  });
});
