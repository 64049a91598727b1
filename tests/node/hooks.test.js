import assert from 'node:assert/strict';
import { test } from 'node:test';
import { failureInfo, permanent, rateLimiter, retryWithBackoff } from 'respite';
import {
  assertBetween,
  failure,
  gaps,
  never,
  quick,
  rejection,
  reply,
  script,
  sleep,
  turn,
  virtualClock,
} from './helpers.js';

const eventsOf = (hook) => hook.mock.calls.map((call) => call.arguments[0]);

for (const [opinion, error, retried] of [
  [true, new TypeError('a bug'), true],
  [false, failure(), false],
  [undefined, failure(), true],
  [undefined, new TypeError('a bug'), false],
  [{ retry: true }, new TypeError('a bug'), true],
  [{ retry: false }, failure(), false],
]) {
  test(`retryOnError answering ${JSON.stringify(opinion)} ${retried ? 'retries' : 'stops at'} a ${error.name}`, async () => {
    const call = retryWithBackoff(script(error, 'done'), {
      ...quick,
      retryOnError: async () => opinion,
    });
    assert.equal(await call.catch((error) => error), retried ? 'done' : error);
  });
}

test('a judge sees the failure, its attempt, its kind and the earlier history', async (t) => {
  const [retryOnError, retryOnResult] = [t.mock.fn(), t.mock.fn()];
  const error = failure({ code: 'ECONNRESET' });
  await retryWithBackoff(script(reply(503), error, 'done'), {
    ...quick,
    retryOnError,
    retryOnResult,
  });
  const summary = ({ attempt, kind, history }) => [attempt, kind, history.map(({ kind }) => kind)];
  assert.deepEqual(eventsOf(retryOnError).map(summary), [[2, 'network', ['unavailable']]]);
  assert.deepEqual(eventsOf(retryOnResult).map(summary), [
    [1, 'unavailable', []],
    [3, undefined, ['unavailable', 'network']],
  ]);
  assert.equal(eventsOf(retryOnError)[0].error, error);
  assert.equal(eventsOf(retryOnResult)[1].result, 'done');
});

test('of a list of judges, the first opinion wins', async () => {
  const error = failure();
  const retryOnError = [() => {}, async () => false, () => assert.fail('asked')];
  assert.equal(await rejection(retryWithBackoff(script(error), { retryOnError })), error);
});

test('retryOnResult polls, and hands back the last result when retries run out', async () => {
  const options = { ...quick, retryOnResult: ({ result }) => result.state === 'pending' };
  assert.deepEqual(
    await retryWithBackoff(script({ state: 'pending' }, { state: 'done' }), options),
    { state: 'done' },
  );
  const last = await retryWithBackoff(({ attempt }) => ({ state: 'pending', attempt }), options);
  assert.deepEqual([last.attempt, failureInfo(last).stopReason], [6, 'maxRetries']);
});

test('false from retryOnResult leaves the built-in rule on; { retry: false } does not', async () => {
  const fn = () => script(reply(401), reply(503), reply(200));
  const retryOnResult = ({ result }) => result.status === 401;
  assert.equal((await retryWithBackoff(fn(), { ...quick, retryOnResult })).status, 200);
  assert.equal(
    (
      await retryWithBackoff(fn(), {
        ...quick,
        retryOnResult: [retryOnResult, () => ({ retry: false })],
      })
    ).status,
    503,
  );
});

test('a judge may set the wait, the kind and a label', async (t) => {
  const onRetry = t.mock.fn();
  const fn = script(failure());
  const retryOnError = () => ({ retry: true, after: 5000, kind: 'throttled', label: 'quota' });
  const perKind = { throttled: { maxRetries: 1 } };
  const error = await virtualClock(t).settle(
    rejection(retryWithBackoff(fn, { retryOnError, onRetry, perKind })),
  );
  assertBetween(gaps(fn.times)[0], 5000, 5500);
  for (const { kind, label } of [eventsOf(onRetry)[0], failureInfo(error)])
    assert.deepEqual([kind, label], ['throttled', 'quota']);
  assert.equal(fn.calls.length, 2);
});

test("a judge cannot shorten the server's wait", async (t) => {
  const fn = script(reply(429, { 'retry-after': '9' }), 'done');
  const retryOnResult = ({ kind }) => kind && { retry: true, after: 1 };
  await virtualClock(t).settle(retryWithBackoff(fn, { retryOnResult }));
  assertBetween(fn.times[1], 9000, 9900);
});

test("a judge's malformed answer ends the call with an error that says so", async () => {
  for (const opinion of [{}, { retry: 1 }, { retry: true, kind: 'odd' }]) {
    await assert.rejects(
      retryWithBackoff(script(failure()), { ...quick, retryOnError: () => opinion }),
      /TypeError.*judge/,
    );
  }
});

test("a judge's unusable wait falls back to the backoff", async (t) => {
  const clock = virtualClock(t);
  for (const after of [NaN, -5]) {
    const fn = script(failure(), 'done');
    await clock.settle(
      retryWithBackoff(fn, { jitter: 'none', retryOnError: () => ({ retry: true, after }) }),
    );
    assert.deepEqual(gaps(fn.times), [1000]);
  }
});

for (const [hook, step] of [
  ['retryOnError', failure()],
  ['retryOnResult', 'done'],
  ['onRetry', failure()],
]) {
  test(`if ${hook} throws or rejects, the call ends with that error`, async () => {
    const error = failure();
    for (const broken of [
      () => {
        throw error;
      },
      () => Promise.reject(error),
    ]) {
      const fn = script(step);
      assert.equal(
        await rejection(retryWithBackoff(fn, { [hook]: broken, fallback: () => 'replaced' })),
        error,
      );
      assert.deepEqual([fn.calls.length, failureInfo(error).stopReason], [1, 'hookFailed']);
    }
  });
}

test('a hook that throws permanent() gives the caller the inner error', async () => {
  const error = failure();
  assert.equal(
    await rejection(
      retryWithBackoff(script(failure()), { onRetry: () => Promise.reject(permanent(error)) }),
    ),
    error,
  );
});

test('onRetry is awaited before the wait, and may read the response', async (t) => {
  const fn = script(reply(503, {}, 'busy'), 'done');
  const seen = [];
  const onRetry = async ({ attempt, kind, delay, result }) => {
    await sleep(300);
    seen.push([attempt, kind, delay, await result.text()]);
  };
  await virtualClock(t).settle(retryWithBackoff(fn, { jitter: 'none', onRetry }));
  assert.deepEqual([seen, fn.times], [[[1, 'unavailable', 1000, 'busy']], [0, 1300]]);
});

test('each call ends with exactly one of onSuccess and onGiveUp', async (t) => {
  const clock = virtualClock(t);
  const error = failure();
  for (const [steps, expected] of [
    [['done'], { hook: 'onSuccess', attempt: 1, result: 'done', elapsed: 0 }],
    [[error, 'done'], { hook: 'onSuccess', attempt: 2, result: 'done', elapsed: 1000 }],
    [
      [error],
      {
        hook: 'onGiveUp',
        attempt: 2,
        error,
        kind: 'unknown',
        elapsed: 1000,
        stopReason: 'maxRetries',
      },
    ],
    [
      [permanent(error)],
      {
        hook: 'onGiveUp',
        attempt: 1,
        error,
        kind: 'permanent',
        elapsed: 0,
        stopReason: 'notRetryable',
      },
    ],
  ]) {
    const seen = [];
    const record =
      (hook) =>
      ({ history, elapsed, ...event }) => {
        const fields = Object.entries({ hook, ...event, elapsed: Math.round(elapsed) });
        seen.push(Object.fromEntries(fields.filter(([, value]) => value !== undefined)));
      };
    const options = {
      jitter: 'none',
      maxRetries: 1,
      onSuccess: record('onSuccess'),
      onGiveUp: record('onGiveUp'),
    };
    await clock.settle(retryWithBackoff(script(...steps), options).catch(() => {}));
    assert.deepEqual(seen, [expected]);
  }
});

test('watching hooks change no outcome, and their errors are logged', async (t) => {
  const clock = virtualClock(t);
  const log = t.mock.method(console, 'error', () => {});
  for (const broken of [() => assert.fail('broken'), async () => assert.fail('broken'), never]) {
    const error = failure();
    const limiter = rateLimiter({ limit: 1 });
    const options = {
      onSuccess: broken,
      onGiveUp: broken,
      onHold: broken,
      onDiscard: broken,
      limiter,
      attemptTimeout: 10,
    };
    assert.equal(
      await clock.settle(
        retryWithBackoff(
          script(() => sleep(20), 'done'),
          { ...options, ...quick },
        ),
      ),
      'done',
    );
    assert.equal(
      await rejection(retryWithBackoff(script(error), { onGiveUp: broken, maxRetries: 0 })),
      error,
    );
  }
  await turn();
  assert.deepEqual(
    log.mock.calls.map((call) => call.arguments.at(-1).message),
    Array(8).fill('broken'),
  );
});

test('fallback replaces a final error, response or timeout', async (t) => {
  const clock = virtualClock(t);
  const options = {
    maxRetries: 0,
    totalTimeout: 100,
    fallback: async ({ stopReason, error, result }) => [stopReason, error?.name ?? result.status],
  };
  assert.deepEqual(await retryWithBackoff(script(failure()), options), ['maxRetries', 'Error']);
  assert.deepEqual(await retryWithBackoff(reply(404), options), ['notRetryable', 404]);
  assert.deepEqual(await clock.settle(retryWithBackoff(never, options)), [
    'totalTimeout',
    'TimeoutError',
  ]);
  assert.equal(await retryWithBackoff(() => 'done', options), 'done');
});

test('fallback may throw, or return the response that it was given', async () => {
  const error = failure();
  assert.equal(
    await rejection(retryWithBackoff(reply(404), { fallback: () => Promise.reject(error) })),
    error,
  );
  const response = await retryWithBackoff(reply(404, {}, 'gone'), {
    fallback: ({ result }) => result,
  });
  assert.equal(await response.text(), 'gone');
});

test('a response that fallback replaces is released', async (t) => {
  const cancel = t.mock.fn();
  await retryWithBackoff(reply(404, {}, new ReadableStream({ cancel })), { fallback: () => null });
  assert.equal(cancel.mock.callCount(), 1);
});

test('hooks may call the library again', async (t) => {
  const nested = () => retryWithBackoff(script(reply(500), undefined), { baseDelay: 0 });
  const fn = script(reply(429), failure({ code: 'ECONNRESET' }), 'done');
  const backoff = (retry) => nested() && 1000 * (retry + 1);
  const kinds = [];
  await virtualClock(t).settle(
    retryWithBackoff(fn, {
      jitter: 'none',
      backoff,
      retryOnError: nested,
      retryOnResult: nested,
      onRetry: ({ kind, delay }) => nested(kinds.push([kind, delay])),
    }),
  );
  assert.deepEqual(kinds, [
    ['throttled', 1000],
    ['network', 2000],
  ]);
});

test('an observer sees the call, each attempt and the end', async () => {
  const seen = [];
  const observer = () => ({
    around(run, attempt) {
      seen.push(attempt);
      return run();
    },
    onRetry: ({ kind }) => seen.push(kind),
    onSuccess: ({ result }) => seen.push(result),
    onGiveUp: ({ stopReason }) => seen.push(stopReason),
  });
  await retryWithBackoff(script(reply(503), 'done'), { ...quick, observer });
  await retryWithBackoff(reply(404), { observer });
  assert.deepEqual(seen, [1, 'unavailable', 2, 'done', 1, 'notRetryable']);
});
