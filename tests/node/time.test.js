import assert from 'node:assert/strict';
import { test } from 'node:test';
import { failureInfo, retryWithBackoff, TimeoutError } from 'respite';
import {
  assertBetween,
  deferred,
  failure,
  gaps,
  never,
  quick,
  rejection,
  reply,
  runModule,
  script,
  sleep,
  turn,
  virtualClock,
  watch,
} from './helpers.js';

const steady = { backoff: 'constant', baseDelay: 100, jitter: 'none' };
const failAfter = (delay) => () => sleep(delay).then(() => Promise.reject(failure()));

test('attemptTimeout aborts a hung attempt, and the next gets a fresh signal', async (t) => {
  const kinds = [];
  const fn = script(
    ({ signal }) => never(signal),
    ({ signal }) => signal.aborted,
  );
  const onRetry = ({ kind }) => kinds.push(kind);
  assert.equal(
    await virtualClock(t).settle(retryWithBackoff(fn, { ...steady, attemptTimeout: 50, onRetry })),
    false,
  );
  assert.deepEqual([kinds, fn.times], [['timeout'], [0, 150]]);
  assert.equal(fn.calls[0].signal.reason.name, 'TimeoutError');
  assert.ok(fn.calls[1].lastError instanceof TimeoutError);
});

test('an abort that attemptTimeout caused is a timeout, whatever fn makes of it', async (t) => {
  const fn = script(
    ({ signal }) =>
      new Promise((_, reject) => {
        signal.onabort = () => reject(new DOMException('stopped', 'AbortError'));
      }),
  );
  const error = await virtualClock(t).settle(
    rejection(retryWithBackoff(fn, { attemptTimeout: 50, maxRetries: 2 })),
  );
  assert.ok(error instanceof TimeoutError);
  assert.deepEqual([failureInfo(error).kind, fn.calls.length], ['timeout', 3]);
});

test('a signal that is first read after the timeout is already aborted', async (t) => {
  const fn = script(never, 'done');
  await virtualClock(t).settle(retryWithBackoff(fn, { attemptTimeout: 50 }));
  assert.deepEqual(
    fn.calls.map(({ signal }) => signal.aborted),
    [true, false],
  );
});

test("a timed-out attempt's late result goes to onDiscard, and its late error nowhere", async (t) => {
  const clock = virtualClock(t);
  const discarded = [];
  const fn = script(
    () => sleep(200, 'late'),
    failAfter(200),
    () => sleep(40, 'in time'),
  );
  const onDiscard = (value) => discarded.push(value);
  assert.equal(
    await clock.settle(retryWithBackoff(fn, { ...steady, attemptTimeout: 50, onDiscard })),
    'in time',
  );
  await clock.runAllAsync();
  assert.deepEqual(discarded, ['late']);
});

test('a late response is released', async (t) => {
  const clock = virtualClock(t);
  const cancel = t.mock.fn();
  const fn = script(() => sleep(80, new Response(new ReadableStream({ cancel }))), 'done');
  await clock.settle(retryWithBackoff(fn, { ...steady, attemptTimeout: 50 }));
  assert.equal(cancel.mock.callCount(), 1);
});

test('totalTimeout ends a hung attempt, with the last failure as its cause', async (t) => {
  const clock = virtualClock(t);
  const cause = failure();
  const fn = script(cause, never);
  const error = await clock.settle(
    rejection(retryWithBackoff(fn, { ...steady, totalTimeout: 500 })),
  );
  assert.ok(error instanceof TimeoutError);
  assert.equal(error.cause, cause);
  assert.equal(fn.calls[1].signal.reason, error);
  assert.deepEqual([clock.now, failureInfo(error).stopReason], [500, 'totalTimeout']);
});

test('totalTimeout fails at once when the next wait would outlast it', async (t) => {
  const clock = virtualClock(t);
  const error = await clock.settle(
    rejection(retryWithBackoff(script(reply(503)), { ...steady, totalTimeout: 250 })),
  );
  assert.deepEqual([error.name, error.cause.status, clock.now], ['TimeoutError', 503, 200]);
});

for (const hook of ['onRetry', 'retryOnError']) {
  test(`totalTimeout ends a hung ${hook}`, async (t) => {
    const clock = virtualClock(t);
    const cause = failure();
    const error = await clock.settle(
      rejection(retryWithBackoff(script(cause), { ...steady, totalTimeout: 500, [hook]: never })),
    );
    assert.deepEqual([error.name, clock.now], ['TimeoutError', 500]);
    assert.equal(error.cause, cause);
  });
}

test('totalTimeout: 0 starts nothing, and Infinity is no limit', async (t) => {
  const clock = virtualClock(t);
  const fn = script('done');
  await assert.rejects(retryWithBackoff(fn, { totalTimeout: 0 }), TimeoutError);
  assert.equal(fn.calls.length, 0);
  const limits = { totalTimeout: Infinity, attemptTimeout: Infinity, retryWindow: Infinity };
  assert.equal(
    await clock.settle(
      retryWithBackoff(
        script(failure(), () => sleep(1e9, 'done')),
        limits,
      ),
    ),
    'done',
  );
});

test('no retry starts after retryWindow, and a running attempt is left alone', async (t) => {
  const clock = virtualClock(t);
  const options = { ...steady, retryWindow: 250 };
  const fn = script(failure());
  const error = await clock.settle(rejection(retryWithBackoff(fn, options)));
  assert.deepEqual(
    [fn.times, clock.now, failureInfo(error).stopReason],
    [[0, 100, 200], 200, 'retryWindow'],
  );
  assert.equal(
    await clock.settle(
      retryWithBackoff(
        script(failure(), () => sleep(900, 'slow')),
        options,
      ),
    ),
    'slow',
  );
});

test('a slow onRetry does not carry a retry past retryWindow', async (t) => {
  const fn = script(reply(503, {}, 'busy'));
  const response = await virtualClock(t).settle(
    retryWithBackoff(fn, { ...steady, retryWindow: 250, onRetry: () => sleep(1000) }),
  );
  assert.deepEqual(
    fn.times.filter((time) => time > 250),
    [],
  );
  assert.equal(await response.text(), 'busy');
});

test('progress() restarts attemptTimeout', async (t) => {
  const fn = script(async ({ progress }) => {
    for (let chunk = 0; chunk < 10; chunk++) progress(await sleep(40));
    return 'done';
  });
  assert.equal(await virtualClock(t).settle(retryWithBackoff(fn, { attemptTimeout: 50 })), 'done');
  assert.equal(fn.calls.length, 1);
});

test('progress() restarts the backoff and the retry count', async (t) => {
  const alive = ({ progress }) => Promise.reject(failure(progress()));
  const fn = script(failure(), failure(), alive, failure());
  await virtualClock(t).settle(rejection(retryWithBackoff(fn, { maxRetries: 2, jitter: 'none' })));
  assert.deepEqual(gaps(fn.times), [1000, 2000, 1000, 2000]);
});

test('progress() from an attempt that is over does nothing', async (t) => {
  const clock = virtualClock(t);
  const fn = script(never);
  const onRetry = () => fn.calls.forEach(({ progress }) => void progress());
  await clock.settle(
    rejection(retryWithBackoff(fn, { ...steady, attemptTimeout: 50, maxRetries: 2, onRetry })),
  );
  fn.calls[2].progress();
  assert.deepEqual([fn.times, clock.countTimers()], [[0, 150, 300], 0]);
});

test('a zero delay lets timers run', async () => {
  let fired = false;
  setTimeout(() => {
    fired = true;
  }, 5);
  const fn = () => fired || Promise.reject(failure());
  assert.equal(await retryWithBackoff(fn, { baseDelay: 0, maxRetries: 10_000 }), true);
});

test('a real wait is never cut short', async () => {
  const times = [];
  await rejection(
    retryWithBackoff(() => Promise.reject(failure(times.push(performance.now()))), {
      ...steady,
      baseDelay: 2.9,
      maxRetries: 100,
    }),
  );
  assertBetween(Math.min(...gaps(times)), 2.9, Infinity);
});

test('waits and timeouts past 2³¹ ms are right', async (t) => {
  const clock = virtualClock(t);
  const long = 2 ** 33 + 5;
  const fn = script(failure(), never, 'done');
  await clock.settle(
    retryWithBackoff(fn, {
      ...steady,
      baseDelay: long,
      maxDelay: Infinity,
      attemptTimeout: long,
      totalTimeout: long * 4,
    }),
  );
  assert.deepEqual(gaps(fn.times), [long, long * 2]);
});

test('a real wait past 2³¹ ms does not fire at once', async () => {
  const controller = new AbortController();
  const fn = script(failure());
  const options = {
    ...steady,
    baseDelay: 2 ** 31,
    maxDelay: Infinity,
    totalTimeout: 2 ** 40,
    signal: controller.signal,
  };
  const call = watch(retryWithBackoff(fn, options));
  await sleep(30);
  assert.deepEqual([fn.calls.length, call.settled], [1, false]);
  controller.abort();
});

test('fake timers that leave the clock alone still drive waits and limits', async (t) => {
  const clock = virtualClock(t, ['setTimeout', 'clearTimeout']);
  const fn = script(failure());
  const error = await clock.settle(
    rejection(retryWithBackoff(fn, { ...steady, baseDelay: 20_000, retryWindow: 59_000 })),
  );
  assert.deepEqual(
    [fn.calls.length, clock.now, failureInfo(error).stopReason],
    [3, 40_000, 'retryWindow'],
  );
});

test("node:test's mock timers drive a wait with one exact tick", async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const call = watch(retryWithBackoff(script(failure(), 'done'), { jitter: 'none' }));
  await turn();
  t.mock.timers.tick(1000);
  await turn();
  assert.equal(call.value, 'done');
});

test('a step of the wall clock moves no limit', async (t) => {
  const clock = virtualClock(t);
  const fn = script(() => Promise.reject(failure(clock.setSystemTime(1e12))), 'done');
  assert.equal(
    await clock.settle(retryWithBackoff(fn, { retryWindow: 5000, totalTimeout: 5000 })),
    'done',
  );
});

test('a settled call leaves no timer', async (t) => {
  const clock = virtualClock(t);
  const options = { ...quick, maxRetries: 1, attemptTimeout: 1000, totalTimeout: 9000 };
  for (const steps of [
    ['done'],
    [failure(), 'done'],
    [failure()],
    [never],
    [reply(429, {}, 'slow down')],
  ]) {
    await clock.settle(retryWithBackoff(script(...steps), options).catch(() => {}));
    assert.equal(clock.countTimers(), 0);
  }
});

test('a wait keeps the process alive, unless unref is set', async () => {
  const run = (options) =>
    runModule(`
    import { retryWithBackoff } from 'respite';
    retryWithBackoff(({ attempt }) => (attempt > 1 ? console.log('retried') : Promise.reject()), ${JSON.stringify(options)});`);
  const patient = { ...steady, baseDelay: 20_000, totalTimeout: 1e6, unref: true };
  assert.deepEqual(await Promise.all([run(steady), run(patient)]), ['retried', '']);
});

/** Stands in for a browser's connectivity; the browser suite has the real one. */
function goOffline(t) {
  const window = new EventTarget();
  const navigator = { onLine: false };
  const listening = deferred();
  const globals = {
    navigator,
    addEventListener: (...parameters) => listening.resolve(window.addEventListener(...parameters)),
    removeEventListener: window.removeEventListener.bind(window),
  };
  for (const [name, value] of Object.entries(globals)) {
    const before = Object.getOwnPropertyDescriptor(globalThis, name);
    Object.defineProperty(globalThis, name, { value, configurable: true });
    t.after(() =>
      before ? Object.defineProperty(globalThis, name, before) : delete globalThis[name],
    );
  }
  return async () => {
    await listening.promise;
    navigator.onLine = true;
    window.dispatchEvent(new Event('online'));
  };
}

test('offline, a network failure waits without using retries, and wakes when online', async (t) => {
  const clock = virtualClock(t);
  const goOnline = goOffline(t);
  const fn = script(() =>
    navigator.onLine ? 'done' : Promise.reject(new TypeError('Failed to fetch')),
  );
  const call = watch(retryWithBackoff(fn, { maxRetries: 1 }));
  await clock.tickAsync(200_000);
  assert.ok(fn.calls.length > 3);
  for (const gap of gaps(fn.times)) assertBetween(gap, 30_000, 60_000);
  await goOnline();
  await clock.tickAsync(1);
  assert.deepEqual([call.value, clock.countTimers()], ['done', 0]);
});

test('offline, the time limits and other kinds of failure go on as before', async (t) => {
  const clock = virtualClock(t);
  goOffline(t);
  const lost = () => script(new TypeError('Failed to fetch'));
  await assert.rejects(
    clock.settle(retryWithBackoff(lost(), { totalTimeout: 5000 })),
    TimeoutError,
  );
  assert.equal(clock.now, 5000);
  await assert.rejects(clock.settle(retryWithBackoff(lost(), { retryWindow: 5000 })), TypeError);
  assertBetween(clock.now, 5000, 10_001);
  const fn = script(reply(503), 'done');
  await clock.settle(retryWithBackoff(fn, steady));
  assert.deepEqual(gaps(fn.times), [100]);
});
