import assert from 'node:assert/strict';
import { AsyncLocalStorage } from 'node:async_hooks';
import { test } from 'node:test';
import { createFetch, createRetry, rateLimiter, retryWithBackoff } from 'respite';
import { failure, never, quick, rejection, sleep, turn } from './helpers.js';

const storage = new AsyncLocalStorage();

test("every attempt and hook runs in its caller's context, also after waiting in line", async () => {
  const retry = createRetry({ ...quick, maxRetries: 2, limiter: rateLimiter({ concurrency: 1 }) });
  const places = new Set();
  const strays = [];
  const call = (id) => {
    const check = (place) => () => {
      places.add(place);
      if (storage.getStore() !== id) strays.push(place);
    };
    const names = [
      'onRetry',
      'onHold',
      'onSuccess',
      'onGiveUp',
      'retryOnError',
      'retryOnResult',
      'fallback',
    ];
    const fn = async ({ attempt }) => {
      check('fn')();
      await turn();
      if (id % 2 || attempt < 3) throw failure();
    };
    return retry(fn, Object.fromEntries(names.map((name) => [name, check(name)])));
  };
  await Promise.all([1, 2, 3, 4].map((id) => storage.run(id, call, id)));
  assert.deepEqual([strays, places.size], [[], 8]);
});

test("hooks keep the caller's context when another context aborts the call", async () => {
  const controller = new AbortController();
  const seen = [];
  const record = () => seen.push(storage.getStore());
  const late = storage.run('other', sleep, 5);
  const call = storage.run('caller', () =>
    rejection(
      retryWithBackoff(() => late, {
        signal: controller.signal,
        onGiveUp: record,
        onDiscard: record,
      }),
    ),
  );
  storage.run('other', () => controller.abort());
  await Promise.all([call, late]);
  await turn();
  assert.deepEqual(seen, ['caller', 'caller']);
});

async function failLater() {
  await turn();
  throw new Error('failed');
}

for (const [name, options] of Object.entries({
  'the first attempt': { maxRetries: 0 },
  'a retry': { maxRetries: 2 },
  'a first attempt with a signal': { maxRetries: 0, signal: new AbortController().signal },
  'a retry with timeouts': { maxRetries: 2, attemptTimeout: 60_000, totalTimeout: 600_000 },
  'a retry through a limiter': { maxRetries: 2, limiter: rateLimiter({ limit: 1, interval: 10 }) },
})) {
  test(`the caller is in the async stack trace of ${name}`, async () => {
    async function theCaller() {
      await retryWithBackoff(failLater, { ...quick, ...options });
    }
    async function theFetcher() {
      await createFetch({ ...quick, ...options, fetch: failLater })('http://127.0.0.1/');
    }
    assert.match((await rejection(theCaller())).stack, /theCaller/);
    assert.match((await rejection(theFetcher())).stack, /theFetcher/);
  });
}

for (const option of ['attemptTimeout', 'totalTimeout']) {
  test(`the caller is in the stack trace of the error of ${option}`, async () => {
    async function theCaller() {
      await retryWithBackoff(never, { maxRetries: 0, [option]: 1 });
    }
    assert.match((await rejection(theCaller())).stack, /theCaller/);
  });
}
