import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import {
  createRetry,
  ensureOk,
  failureInfo,
  HttpError,
  permanent,
  presets,
  retryWithBackoff,
  TimeoutError,
} from 'respite';
import {
  failure,
  gaps,
  never,
  quick,
  rejection,
  reply,
  script,
  sleep,
  virtualClock,
} from './helpers.js';

test('a call that succeeds runs once and gives its value', async () => {
  for (const value of [1, undefined, null, false, new Error('returned, not thrown')]) {
    const fn = script(() => value);
    assert.equal(await retryWithBackoff(fn), value);
    assert.equal(fn.calls.length, 1);
  }
});

test('fn may be synchronous, throw synchronously or return a thenable', async () => {
  const fn = ({ attempt }) => {
    if (attempt === 1) throw failure();
    // biome-ignore lint/suspicious/noThenProperty: a thenable is the subject
    return { then: (resolve) => resolve(attempt) };
  };
  assert.equal(await retryWithBackoff(fn, quick), 2);
  assert.equal(await retryWithBackoff(() => 'plain'), 'plain');
});

test('the first attempt starts before retryWithBackoff returns', async () => {
  const fn = script('done');
  const call = retryWithBackoff(fn);
  assert.equal(fn.calls.length, 1);
  await call;
});

test('attempts count from 1, and see what the one before threw', async () => {
  const [first, second] = [failure(), failure()];
  const fn = script(first, second, reply(503), 'done');
  await retryWithBackoff(fn, quick);
  assert.deepEqual(
    fn.calls.map(({ attempt }) => attempt),
    [1, 2, 3, 4],
  );
  for (const [index, error] of [undefined, first, second, undefined].entries())
    assert.equal(fn.calls[index].lastError, error);
});

test('the idempotency key is one random UUID a call, whatever the seed', async () => {
  const keys = [];
  for (let call = 0; call < 2; call++) {
    await retryWithBackoff(
      ({ idempotencyKey, attempt }) => {
        keys.push(idempotencyKey);
        if (attempt === 1) throw failure();
      },
      { ...quick, seed: 1 },
    );
  }
  assert.match(keys[0], /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  assert.deepEqual(keys, [keys[0], keys[0], keys[2], keys[2]]);
  assert.notEqual(keys[0], keys[2]);
});

test('a 409 is retried only if the call read its idempotency key', async () => {
  const keyed = script(({ idempotencyKey }) => idempotencyKey && reply(409)(), reply(200));
  assert.equal((await retryWithBackoff(keyed, quick)).status, 200);
  assert.equal((await retryWithBackoff(script(reply(409), reply(200)), quick)).status, 409);
});

for (const [maxRetries, attempts] of [
  [undefined, 6],
  [0, 1],
  [1, 2],
  [7, 8],
]) {
  test(`maxRetries: ${maxRetries} makes ${attempts} attempts`, async (t) => {
    const fn = script(failure());
    await virtualClock(t).settle(rejection(retryWithBackoff(fn, { maxRetries })));
    assert.equal(fn.calls.length, attempts);
  });
}

test('the caller gets the last error itself, unchanged', async () => {
  const last = failure();
  const before = Object.getOwnPropertyDescriptors(last);
  const error = await rejection(
    retryWithBackoff(script(failure(), last), { ...quick, maxRetries: 1 }),
  );
  assert.equal(error, last);
  assert.deepEqual(Object.getOwnPropertyDescriptors(last), before);
});

test('the caller gets the last response, still readable', async () => {
  for (const status of [503, 429]) {
    const fn = script(({ attempt }) => new Response(`try ${attempt}`, { status }));
    const response = await retryWithBackoff(fn, { ...quick, maxRetries: 2 });
    assert.equal(await response.text(), 'try 3');
  }
});

const cyclic = failure();
cyclic.cause = cyclic;
for (const [name, thrown] of Object.entries({
  'a string': 'text',
  undefined: undefined,
  null: null,
  zero: 0,
  'a symbol': Symbol(),
  'a bigint': 1n,
  'a function': () => {},
  'a frozen error': Object.freeze(failure()),
  'an error of another realm': runInNewContext('new Error("far")'),
  'an object with no prototype': Object.create(null),
  'an error that is its own cause': cyclic,
  'an error whose getters throw': Object.defineProperties(failure(), {
    code: { get: assert.fail },
    response: { get: assert.fail },
  }),
  'an error with odd fields': failure({
    code: {},
    headers: 7,
    response: 'x',
    errors: [null],
    message: 1,
  }),
})) {
  test(`${name} may be thrown: it is retried, then handed back`, async () => {
    let attempts = 0;
    const fn = () => {
      attempts++;
      throw thrown;
    };
    const [error] = await retryWithBackoff(fn, { ...quick, maxRetries: 2 }).then(
      assert.fail,
      (error) => [error],
    );
    assert.ok(error === thrown);
    assert.equal(attempts, 3);
  });
}

test('permanent() stops the call with the inner error, over any judge', async () => {
  for (const inner of [failure(), 'text', undefined]) {
    const fn = script(permanent(permanent(inner)));
    assert.equal(
      await rejection(retryWithBackoff(fn, { ...quick, retryOnError: () => true })),
      inner,
    );
    assert.equal(fn.calls.length, 1);
  }
});

test('what an inner call marked permanent stops the outer call too, even when wrapped', async () => {
  const cause = failure();
  const inner = () => retryWithBackoff(script(permanent(cause)), quick);
  const wrapped = () => inner().catch((cause) => Promise.reject(new Error('outer', { cause })));
  for (const fn of [script(inner), script(wrapped)]) {
    const error = await rejection(retryWithBackoff(fn, quick));
    assert.equal(fn.calls.length, 1);
    assert.equal(failureInfo(error).kind, 'permanent');
  }
});

test('ensureOk lets fetching and parsing share one attempt', async () => {
  const send = script(reply(503), reply(200, {}, '{"cut'), reply(200, {}, '{"id":1}'));
  assert.deepEqual(await retryWithBackoff(async () => ensureOk(await send()).json(), quick), {
    id: 1,
  });
});

test("ensureOk's last error carries a readable response", async () => {
  const fn = script(() => ensureOk(new Response('gone', { status: 404 })));
  const error = await rejection(retryWithBackoff(fn, quick));
  assert.ok(error instanceof HttpError);
  assert.deepEqual([error.name, error.status, fn.calls.length], ['HttpError', 404, 1]);
  assert.equal(await error.response.text(), 'gone');
});

test('failureInfo tells how a call ended', async (t) => {
  const fn = script(failure({ code: 'ECONNRESET' }), reply(429, { 'retry-after': '7' }));
  const response = await virtualClock(t).settle(
    retryWithBackoff(fn, { maxRetries: 1, jitter: 'none' }),
  );
  const info = JSON.parse(
    JSON.stringify(failureInfo(response), (_, value) =>
      typeof value === 'number' ? Math.round(value) : value,
    ),
  );
  assert.deepEqual(info, {
    stopReason: 'maxRetries',
    kind: 'throttled',
    attempts: 2,
    elapsed: 1000,
    retryAfter: 7000,
    history: [
      { attempt: 1, kind: 'network', elapsed: 0, delay: 1000 },
      { attempt: 2, kind: 'throttled', status: 429, elapsed: 1000 },
    ],
  });
});

test('failureInfo knows nothing of what ended no call', async () => {
  const success = await retryWithBackoff(script(failure(), reply(200)), quick);
  for (const value of [success, failure(), 'text', undefined])
    assert.equal(failureInfo(value), undefined);
});

test('the history keeps the latest 20 failures', async (t) => {
  const error = await virtualClock(t).settle(
    rejection(retryWithBackoff(script(failure()), { maxRetries: 49 })),
  );
  const { history, attempts } = failureInfo(error);
  assert.deepEqual(
    [attempts, history.length, history[0].attempt, history[19].attempt],
    [50, 20, 31, 50],
  );
});

test('idempotent: false retries only what was provably not applied', async () => {
  const options = { ...quick, idempotent: false };
  for (const step of [failure(), failure({ code: 'ECONNRESET' }), reply(503), reply(500)]) {
    const outcome = await retryWithBackoff(script(step, 'again'), options).catch((error) => error);
    assert.equal(failureInfo(outcome)?.stopReason, 'unsafe');
  }
  assert.equal(await retryWithBackoff(script(reply(429), 'again'), options), 'again');
});

test('createRetry binds options, which overrides and .with() lay others over', async () => {
  const retry = createRetry({ ...quick, maxRetries: 1 });
  const attempts = async (run, overrides) =>
    failureInfo(await rejection(run(script(failure()), overrides))).attempts;
  assert.equal(await attempts(retry, { maxRetries: 2 }), 3);
  assert.equal(await attempts(retry, { maxRetries: undefined }), 2);
  assert.equal(await attempts(retry.with({ maxRetries: 3 })), 4);
  assert.equal(await attempts(retry), 2);
});

test('options are read when they are given, so changing the object affects only later calls', async () => {
  const options = { ...quick, maxRetries: 1 };
  const retry = createRetry(options);
  const first = rejection(retryWithBackoff(script(failure()), options));
  options.maxRetries = 3;
  const second = rejection(retryWithBackoff(script(failure()), options));
  const bound = rejection(retry(script(failure())));
  const errors = await Promise.all([first, second, bound]);
  assert.deepEqual(
    errors.map((error) => failureInfo(error).attempts),
    [2, 4, 2],
  );
});

test('many calls with different options each keep their own', async (t) => {
  const clock = virtualClock(t);
  const calls = Array.from({ length: 300 }, async (_, index) => {
    const fn = script(() => sleep(5).then(() => Promise.reject(failure())), 'done');
    await retryWithBackoff(fn, { baseDelay: index + 1, jitter: 'none' });
    assert.deepEqual(gaps(fn.times), [index + 6]);
  });
  await clock.settle(Promise.all(calls));
});

test('stats() totals an instance and those made from it', async () => {
  const retry = createRetry(quick);
  assert.equal(retry.stats().retryRate, 0);
  await retry(script('done'));
  await retry(script(failure(), 'done'));
  await rejection(retry.with({ maxRetries: 1 })(script(failure())));
  const { retryRate, ...totals } = retry.stats();
  assert.deepEqual(totals, { calls: 3, attempts: 5, retries: 2, successes: 2, failures: 1 });
  assert.ok(Math.abs(retryRate - 0.4) < 0.02, `${retryRate}`);
  for (let call = 0; call < 500; call++) await retry(() => {});
  assert.ok(retry.stats().retryRate < 0.01);
});

test('the interactive preset makes two quick retries, and times each attempt', async (t) => {
  const clock = virtualClock(t);
  const fn = script(failure());
  await clock.settle(rejection(retryWithBackoff(fn, presets.interactive)));
  assert.equal(fn.calls.length, 3);
  assert.ok(clock.now <= 1000);
  assert.ok(
    (await clock.settle(rejection(retryWithBackoff(never, presets.interactive)))) instanceof
      TimeoutError,
  );
});

test('the background preset outlasts a hang and five minutes of failure', async (t) => {
  const clock = virtualClock(t);
  const fn = script(never, () => (Date.now() < 300_000 ? Promise.reject(failure()) : 'done'));
  assert.equal(
    await clock.settle(retryWithBackoff(fn, { ...presets.background, seed: 1 })),
    'done',
  );
});
