import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  circuitBreaker,
  createRetry,
  failureInfo,
  QueueFullError,
  rateLimiter,
  TimeoutError,
} from 'respite';
import {
  assertBetween,
  assertTimes,
  deferred,
  failure,
  never,
  quick,
  rejection,
  reply,
  script,
  sleep,
  turn,
  virtualClock,
  watch,
} from './helpers.js';

function setUp(t, options) {
  const clock = virtualClock(t);
  const limiter = rateLimiter(options);
  const run = createRetry({ ...quick, limiter });
  /** When each of these calls, all made now, gets to start. */
  const starts = (calls) =>
    clock.settle(Promise.all(calls.map((overrides) => run(() => Date.now(), overrides))));
  return { clock, limiter, run, starts };
}

const several = (length) => Array(length).fill();

test('a sliding window holds first attempts, and lets them go in order', async (t) => {
  const { starts, limiter } = setUp(t, { limit: 2 });
  assertTimes(await starts(several(5)), [0, 0, 1000, 1000, 2000]);
  assert.deepEqual(limiter.stats(), {
    admitted: 5,
    refused: 0,
    held: 3,
    waiting: 0,
    running: 0,
    keys: 1,
  });
});

test('a token bucket lets a burst through, then spaces the rest', async (t) => {
  const { clock, starts } = setUp(t, { limit: 10, burst: 3 });
  assertTimes(await starts(several(5)), [0, 0, 0, 100, 200]);
  clock.tick(60_000 - clock.now);
  assertTimes(await starts(several(4)), [60_000, 60_000, 60_000, 60_100]);
});

test('no window ever holds more than the limit, retries and uneven costs included', async (t) => {
  const { clock, run } = setUp(t, { limit: 7, interval: 500 });
  const sent = [];
  await clock.settle(
    Promise.all(
      several(300).map(async (_, index) => {
        const cost = 1 + (index % 3);
        await sleep((index * 7919) % 40_000);
        await run(
          ({ attempt }) => {
            sent.push({ time: Date.now(), cost });
            if (attempt === 1 && index % 4 === 0) throw failure();
          },
          { cost },
        );
      }),
    ),
  );
  const costFrom = (start) =>
    sent
      .filter(({ time }) => time >= start && time < start + 500)
      .reduce((sum, { cost }) => sum + cost, 0);
  assert.deepEqual([sent.length, Math.max(...sent.map(({ time }) => costFrom(time)))], [375, 7]);
});

test('a costly call is not overtaken by cheap ones', async (t) => {
  const { starts } = setUp(t, { limit: 3 });
  assertTimes(await starts([{ cost: 1 }, { cost: 3 }, { cost: 1 }]), [0, 1000, 2000]);
});

test('a cost that can never fit is refused at once, unless the limiter ignores cost', async (t) => {
  const { run } = setUp(t, { limit: 3 });
  const error = await rejection(run(assert.fail, { cost: 4 }));
  assert.match(`${error}`, /RangeError.*cost/);
  assert.equal(failureInfo(error).stopReason, 'costTooHigh');
  assert.equal(
    await run(() => 'done', { cost: 4, limiter: rateLimiter({ limit: 1, ignoreCost: true }) }),
    'done',
  );
});

test('concurrency caps running attempts, and a place is passed on at once', async (t) => {
  const { clock, run } = setUp(t, { concurrency: 2 });
  const fn = script(() => sleep(100));
  await clock.settle(Promise.all(several(5).map(() => run(fn))));
  assert.deepEqual(fn.times, [0, 0, 100, 100, 200]);
});

test('a place is given back however the attempt ends, and is not held through a backoff', async (t) => {
  const { clock, limiter, run } = setUp(t, { concurrency: 1 });
  for (const [step, options] of [
    [failure(), { maxRetries: 0 }],
    [failure(), { baseDelay: 5000, maxDelay: 5000, jitter: 'none', maxRetries: 1 }],
    [never, { attemptTimeout: 10, maxRetries: 0 }],
    [never, { totalTimeout: 10 }],
    [failure(), { retryOnError: assert.fail }],
    [failure(), { backoff: assert.fail }],
    [failure(), { onRetry: never }],
    [failure(), { maxRetries: 0, fallback: never }],
  ]) {
    const start = clock.now;
    watch(run(script(step), options));
    assertBetween(await clock.settle(run(() => Date.now() - start)), 0, 10);
    await clock.runAllAsync();
  }
  assert.equal(limiter.stats().running, 0);
});

test("an aborted waiter's place is freed at once", async (t) => {
  const { clock, limiter, run } = setUp(t, { limit: 1, maxQueue: 2 });
  const controller = new AbortController();
  await run(() => {});
  const aborted = watch(run(assert.fail, { signal: controller.signal }));
  const second = run(() => Date.now());
  controller.abort('reason');
  await turn();
  assert.deepEqual([aborted.error, limiter.stats().waiting], ['reason', 1]);
  assertTimes(await clock.settle(Promise.all([second, run(() => Date.now())])), [1000, 2000]);
  assert.equal(clock.countTimers(), 0);
});

test('a waiter that is aborted as its turn comes passes the turn on', async (t) => {
  const { run } = setUp(t, { concurrency: 1 });
  for (let ticks = 0; ticks < 12; ticks++) {
    const [work, controller] = [deferred(), new AbortController()];
    run(() => work.promise);
    watch(run(() => {}, { signal: controller.signal }));
    const last = watch(run(() => 'done'));
    await turn();
    work.resolve();
    for (let tick = 0; tick < ticks; tick++) await undefined;
    controller.abort();
    await turn();
    assert.equal(last.value, 'done');
  }
});

test('a full queue refuses new calls clearly, and never a retry', async (t) => {
  const { clock, limiter, run } = setUp(t, { limit: 1, maxQueue: 1 });
  const calls = [run(script(failure(), 'retried')), run(() => 'waited')];
  const error = await rejection(run(assert.fail));
  assert.ok(error instanceof QueueFullError);
  assert.deepEqual(
    [error.name, failureInfo(error).stopReason, limiter.stats().refused],
    ['QueueFullError', 'queueFull', 1],
  );
  assert.deepEqual(await clock.settle(Promise.all(calls)), ['retried', 'waited']);
});

test('attemptTimeout starts on admission, and totalTimeout covers the wait in line', async (t) => {
  const { clock, run } = setUp(t, { limit: 1 });
  await run(() => {});
  assert.equal(
    await clock.settle(run(() => sleep(40, 'done'), { attemptTimeout: 50, maxRetries: 0 })),
    'done',
  );
  const start = clock.now;
  await assert.rejects(clock.settle(run(assert.fail, { totalTimeout: 200 })), TimeoutError);
  assertBetween(clock.now - start, 0, 200);
});

test('a retry that is still in line at retryWindow gives the last response, readable', async (t) => {
  const { clock, run } = setUp(t, { limit: 1 });
  const response = await clock.settle(run(reply(503, {}, 'busy'), { retryWindow: 300 }));
  assert.deepEqual(
    [failureInfo(response).stopReason, await response.text()],
    ['retryWindow', 'busy'],
  );
  assertBetween(clock.now, 0, 301);
});

test('waiting in line uses no retry, and is reported once by onHold and onChange', async (t) => {
  const states = [];
  const { starts } = setUp(t, { limit: 1, onChange: ({ state }) => states.push(state) });
  const onHold = t.mock.fn();
  await starts(several(4).map(() => ({ onHold, maxRetries: 0 })));
  assert.deepEqual([onHold.mock.callCount(), states], [3, ['limiting', 'idle']]);
});

test('Retry-After pauses every call of that key, for no longer than maxRetryAfter', async (t) => {
  const { clock, limiter, run, starts } = setUp(t, { limit: 100 });
  await run(reply(429, { 'retry-after': '5' }), { maxRetries: 0, key: 'a' });
  assert.equal(limiter.for('a').state, 'paused');
  assertTimes(await starts([{ key: 'b' }, { key: 'a' }]), [0, 5000]);
  const start = clock.now;
  await run(reply(429, { 'retry-after': '2592000' }));
  assertBetween((await starts([{}]))[0] - start, 60_000, 60_001);
});

test("one call's polling interval pauses nobody else", async (t) => {
  const { run, starts } = setUp(t, { limit: 100 });
  await run(() => 'pending', {
    maxRetries: 0,
    retryOnResult: () => ({ retry: true, after: 5000 }),
  });
  assert.deepEqual(await starts([{}]), [0]);
});

test('it slows as RateLimit headers run down, and never meets the 429', async (t) => {
  const { clock, run } = setUp(t, { concurrency: 1 });
  const used = [];
  const times = [];
  const server = () => {
    const window = Math.floor(Date.now() / 10_000);
    used[window] = (used[window] ?? 0) + 1;
    times.push(Date.now());
    const reset = Math.ceil(((window + 1) * 10_000 - Date.now()) / 1000);
    return reply(used[window] > 50 ? 429 : 200, {
      ratelimit: `"api";r=${Math.max(50 - used[window], 0)};t=${reset}`,
    })();
  };
  await clock.settle(Promise.all(several(120).map(() => run(server))));
  assert.equal(run.stats().retries, 0);
  assert.equal(times[30], 0);
  assertBetween(times[45], 1, 9999);
  assertBetween(clock.now, 20_000, 25_000);
});

test('with several limiters each limit holds, and a busy key blocks no other', async (t) => {
  const { starts, limiter } = setUp(t, { limit: 3 });
  const limiters = [rateLimiter({ limit: 1 }), limiter.for('all')];
  const times = await starts([...'aaabcd'].map((key) => ({ key, limiter: limiters })));
  assertTimes(times, [0, 1000, 2000, 0, 0, 1000]);
});

test('limiters listed in opposite orders do not deadlock, and one listed twice counts once', async (t) => {
  const { clock, limiter, run } = setUp(t, { concurrency: 1 });
  const other = rateLimiter({ concurrency: 1 });
  const orders = [
    [limiter, other],
    [other, limiter],
    [limiter, limiter],
  ];
  await clock.settle(
    Promise.all(
      several(12).map((_, index) => run(() => sleep(10), { limiter: orders[index % 3] })),
    ),
  );
  assert.equal(clock.now, 120);
});

test('an open breaker refuses before the limiter is charged, and turns waiters away', async (t) => {
  const { clock, limiter, run } = setUp(t, { limit: 1 });
  const breaker = circuitBreaker();
  await run(() => {});
  const waiter = run(assert.fail, { breaker });
  breaker.open();
  await assert.rejects(run(assert.fail, { breaker }), { name: 'CircuitOpenError' });
  await assert.rejects(clock.settle(waiter), { name: 'CircuitOpenError' });
  assert.equal(limiter.stats().admitted, 1);
});

test("a waiter does not depend on another call's timer", async (t) => {
  const { clock, run } = setUp(t, { limit: 1 });
  await run(() => {});
  run(assert.fail);
  await turn();
  // As Cloudflare Workers do when that call's request ends.
  for (let id = setTimeout(() => {}); clock.countTimers(); id--) clearTimeout(id);
  assertBetween(await clock.settle(run(() => Date.now())), 1000, 5000);
});
