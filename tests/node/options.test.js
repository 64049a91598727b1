import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as respite from 'respite';
import { rejection, script } from './helpers.js';

const {
  backoffSchedule,
  circuitBreaker,
  createFetch,
  createRetry,
  hedge,
  pacer,
  rateLimiter,
  retryBudget,
  retryWithBackoff,
} = respite;

function assertRefused(make, name, values, type) {
  for (const value of values) {
    assert.throws(
      () => make({ [name]: value }),
      (error) => error instanceof type && error.message.includes(name),
      `${name}: ${String(value)}`,
    );
  }
}

const time = [
  ['5', null, 5n, {}],
  [NaN, -1],
];
const count = [
  ['5', true],
  [NaN, -1, 1.5],
];
const positive = [['5'], [NaN, -1, 0]];
const callback = [['text', {}, null], []];
const keyed = { maxKeys: positive, onChange: callback };
const budgeted = { ratio: time, floor: time, window: positive };
const calls = {
  maxRetries: count,
  baseDelay: [time[0], [NaN, -1, Infinity]],
  factor: [['2'], [NaN, 0.5, Infinity]],
  maxDelay: time,
  backoff: [
    [5, ['5'], {}],
    ['cubic', '', [], [-1], [NaN], Array(1001).fill(1)],
  ],
  jitter: [
    [true, () => 1],
    ['some', 1.1, -0.1, NaN],
  ],
  seed: [['1'], [NaN, 1.5, Infinity]],
  retryWindow: time,
  attemptTimeout: time,
  totalTimeout: time,
  maxRetryAfter: time,
  idempotent: [[1, 'true'], []],
  signal: [[{}, new AbortController()], []],
  unref: [[1], []],
  retryOnError: [[true, [true]], []],
  retryOnResult: [[true, [null]], []],
  perKind: [
    [5, [], { odd: {} }, { server: 5 }, { server: { signal: null } }],
    [{ server: { baseDelay: -1 } }],
  ],
  onRetry: callback,
  onSuccess: callback,
  onGiveUp: callback,
  onHold: callback,
  onDiscard: callback,
  fallback: callback,
  observer: callback,
  breaker: [[{}, true, retryBudget(), circuitBreaker], []],
  budget: [[{}, pacer()], []],
  pacer: [[true, rateLimiter({ limit: 1 })], []],
  limiter: [[{}, [circuitBreaker()]], []],
  key: [[{}, null], [NaN]],
  cost: time,
};

for (const [subject, make, options] of [
  ['createRetry', createRetry, calls],
  [
    'createFetch',
    createFetch,
    {
      ...calls,
      fetch: callback,
      beforeAttempt: callback,
      idempotencyKey: [[1], []],
      idempotentMethods: [['GET', [1]], []],
      retryStatuses: [
        [503, ['503']],
        [[99], [600], [500.5]],
      ],
    },
  ],
  [
    'circuitBreaker',
    circuitBreaker,
    {
      ...keyed,
      failureRate: [['1'], [0, 50]],
      minimumCalls: positive,
      window: positive,
      slowCall: positive,
      consecutiveFailures: positive,
      openFor: time,
      maxOpenFor: time,
      probes: positive,
      probeTimeout: positive,
    },
  ],
  ['retryBudget', retryBudget, { ...keyed, ...budgeted }],
  [
    'rateLimiter',
    (options) => rateLimiter({ limit: 1, ...options }),
    {
      ...keyed,
      limit: positive,
      interval: positive,
      burst: positive,
      concurrency: positive,
      maxQueue: count,
      ignoreCost: [[1], []],
    },
  ],
  [
    'hedge',
    (options) => hedge(() => {}, options),
    { ...budgeted, delay: time, quantile: [['1'], [0, 95]], onDiscard: callback },
  ],
]) {
  test(`${subject} refuses a bad value, and names the option`, () => {
    for (const [name, [wrongType, outOfRange]] of Object.entries(options)) {
      assertRefused(make, name, wrongType, TypeError);
      assertRefused(make, name, outOfRange, RangeError);
      make({ [name]: undefined });
    }
  });

  test(`${subject} refuses an unknown option, and options that are no object`, () => {
    for (const name of ['maxRetrys', 'MAXRETRIES', 'constructor', 'ünknown'])
      assertRefused(make, name, [1], TypeError);
    if (subject !== 'rateLimiter')
      for (const options of [3, 'text', null, []])
        assert.throws(() => make(options), /TypeError.*options/);
  });
}

test('retryWithBackoff and overrides reject before the first attempt', async () => {
  const fn = script('done');
  await assert.rejects(retryWithBackoff(fn, { maxRetries: -1 }), /RangeError.*maxRetries/);
  await assert.rejects(createRetry()(fn, { maxRetries: -1 }), /RangeError.*maxRetries/);
  assert.equal(fn.calls.length, 0);
});

test('.with() and backoffSchedule check their options at once', () => {
  for (const make of [createRetry().with, createFetch().with, backoffSchedule])
    assertRefused(make, 'maxDelay', [-1], RangeError);
});

test('an options object is checked again after it has changed', async () => {
  const options = { maxRetries: 1 };
  await retryWithBackoff(() => {}, options);
  options.maxRetries = -1;
  await assert.rejects(
    retryWithBackoff(() => {}, options),
    RangeError,
  );
});

test("a peer's spelling is answered with ours", async () => {
  for (const [theirs, ours] of Object.entries({
    retries: 'maxRetries',
    minTimeout: 'baseDelay',
    maxTimeout: 'maxDelay',
    onFailedAttempt: 'onRetry',
  })) {
    const { message } = await rejection(retryWithBackoff(() => {}, { [theirs]: 1 }));
    assert.match(message, new RegExp(`${theirs}.*${ours}`));
  }
});

test("createFetch's own options are unknown elsewhere", () => {
  for (const name of ['fetch', 'beforeAttempt'])
    assertRefused(createRetry, name, [() => {}], TypeError);
});

test('an option inside perKind is named by its path', () => {
  assert.throws(
    () => createRetry({ perKind: { throttled: { factor: 0 } } }),
    /perKind\.throttled\.factor/,
  );
});

test('fn must be a function', async () => {
  await assert.rejects(retryWithBackoff(Promise.resolve()), /TypeError.*fn/);
  await assert.rejects(createRetry()(), /TypeError.*fn/);
  assert.throws(() => hedge({}), /TypeError.*fn/);
});

test('a limiter needs a limit to go with burst or interval', () => {
  for (const name of ['burst', 'interval']) assertRefused(rateLimiter, name, [5], TypeError);
});

test('the package exports its documented names and no others', () => {
  assert.deepEqual(Object.keys(respite), [
    'CircuitOpenError',
    'HttpError',
    'QueueFullError',
    'TimeoutError',
    'backoffSchedule',
    'circuitBreaker',
    'classify',
    'createFetch',
    'createRetry',
    'ensureOk',
    'failureInfo',
    'hedge',
    'pacer',
    'permanent',
    'presets',
    'rateLimiter',
    'retryBudget',
    'retryWithBackoff',
  ]);
});
