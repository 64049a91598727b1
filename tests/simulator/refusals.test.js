import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circuitBreaker, createFetch, rateLimiter } from 'respite';
import { simulate, tune } from 'respite/simulate';

const herd = { type: 'herd', clients: 10, outage: 1000 };
const flaky = { type: 'flaky', rate: 10, duration: 1000, failureRate: 0.1 };
const cyclic = {};
cyclic.self = cyclic;

const scenarios = [
  [undefined, TypeError, 'scenario.type must be herd, outage, flaky, rateLimit or contention'],
  [{ type: 'stampede' }, TypeError, 'scenario.type must be herd'],
  [null, TypeError, 'scenario must be an object'],
  ['herd', TypeError, 'scenario must be an object'],
  [{ type: 'herd', outage: 0 }, TypeError, 'scenario.clients must be a number'],
  ...['10', 10n, null, cyclic, () => 10, Symbol(), new Array(2 ** 32 - 1)].map((clients) => [
    { ...herd, clients },
    TypeError,
    'scenario.clients must be a number',
  ]),
  ...[0, -1, NaN, Infinity, 1_000_001].map((clients) => [
    { ...herd, clients },
    RangeError,
    'scenario.clients must be from 1 to 1000000',
  ]),
  [{ ...herd, clients: 1.5 }, RangeError, 'scenario.clients must be a whole number'],
  [{ ...herd, capacity: 0 }, RangeError, 'scenario.capacity must be at least 0.001'],
  [{ ...herd, latency: 0 }, RangeError, 'scenario.latency must be from 1 to'],
  [{ ...herd, timeLimit: Infinity }, RangeError, 'scenario.timeLimit must be from 1 to 86400000'],
  [{ ...herd, rate: 5 }, TypeError, 'scenario.rate is unknown; the fields are type, outage'],
  [{ ...herd, 'größe😀\ud800': 1 }, TypeError, 'scenario.größe😀\ufffd is unknown'],
  [{ ...flaky, failureRate: 10 }, RangeError, 'scenario.failureRate must be from 0 to 1'],
  [{ ...flaky, rate: 1e9 }, RangeError, 'must make from 1 to 1000000 calls'],
  [{ type: 'contention', clients: 5001 }, RangeError, 'scenario.clients must be from 1 to 5000'],
];

function refuses(promise, type, words) {
  return assert.rejects(promise, (error) => {
    assert.equal(error.constructor, type, error.message);
    assert.ok(
      error.message.startsWith('respite: ') && error.message.includes(words),
      error.message,
    );
    return true;
  });
}

test('a bad or oversized scenario is refused by field', async () => {
  for (const [scenario, type, words] of scenarios) {
    await refuses(simulate(scenario), type, words);
    await refuses(tune(scenario), type, words);
  }
});

test('a field that is undefined is absent', async () => {
  assert.equal((await simulate({ ...herd, capacity: undefined, rate: undefined })).calls, 10);
});

test('a bad policy gets the error that it gets in production', async () => {
  for (const policy of [{ retries: 3 }, { baseDelay: -1 }, { jitter: 'some' }, { breaker: {} }]) {
    const error = await (async () => createFetch(policy))().catch((error) => error);
    await refuses(simulate(herd, policy), error.constructor, error.message);
  }
  await refuses(simulate(herd, 3), TypeError, 'policy must be an object');
  const run = simulate(herd, { retryStatuses: [500] }, { defaults: 'retryWithBackoff' });
  await refuses(run, TypeError, 'unknown option retryStatuses');
});

test('every option that holds a function is named, and none is called', async () => {
  const never = () => assert.fail('called');
  const policy = {
    onRetry: never,
    retryOnError: [never, never],
    perKind: { throttled: { backoff: never } },
    key: never,
    breaker: circuitBreaker({ onChange: never }),
  };
  const words =
    'functions cannot be simulated; leave out onRetry, retryOnError, perKind.throttled.backoff, key, breaker.onChange';
  await refuses(simulate(herd, policy), TypeError, words);
  await refuses(tune(herd, {}, { policy }), TypeError, words);
});

test('a bad run option is refused by name', async () => {
  for (const [options, type, words] of [
    [{ seed: 1.5 }, RangeError, 'options.seed must be a whole number'],
    [{ seed: NaN }, RangeError, 'options.seed must be'],
    [{ seed: '1' }, TypeError, 'options.seed must be a number'],
    [{ timelines: 1001 }, RangeError, 'options.timelines must be from 0 to 1000'],
    [{ defaults: 'fetch' }, TypeError, 'options.defaults must be createFetch or retryWithBackoff'],
    [{ signal: {} }, TypeError, 'options.signal must be an AbortSignal'],
    [{ onProgress: 1 }, TypeError, 'options.onProgress must be a function'],
    [{ maxRetries: 1 }, TypeError, 'options.maxRetries is unknown'],
  ])
    await refuses(simulate(herd, {}, options), type, words);
});

test('too many shared objects for the crowd are refused', async () => {
  const limiter = Array.from({ length: 10 }, () => rateLimiter());
  const run = simulate({ ...herd, clients: 1e6 }, { limiter });
  await refuses(run, RangeError, '1000000 calls with 11 shared objects each are too many');
});

test('bad goals and searches are refused by name', async () => {
  const many = Array.from({ length: 200 }, (_, index) => index);
  await refuses(
    tune(herd, { successRate: 99 }),
    RangeError,
    'goals.successRate must be from 0 to 1',
  );
  await refuses(tune(herd, { p95: 1 }), TypeError, 'goals.p95 is unknown');
  await refuses(tune({ ...herd, clients: 1e6 }), RangeError, '1000000 calls allow at most 50');
  for (const [search, type, words] of [
    [{ factor: [2] }, TypeError, 'search.factor is unknown'],
    [{ baseDelay: 100 }, TypeError, 'search.baseDelay must be a list'],
    [{ baseDelay: [] }, TypeError, 'search.baseDelay must be a list'],
    [{ baseDelay: [-1] }, RangeError, 'each of search.baseDelay must be a finite number'],
    [{ maxRetries: ['3'] }, TypeError, 'each of search.maxRetries must be a whole number'],
    [{ baseDelay: many, maxDelay: many }, RangeError, 'allow at most 10000'],
  ])
    await refuses(tune(herd, {}, { search }), type, words);
});
