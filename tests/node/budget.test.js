import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFetch, createRetry, failureInfo, retryBudget } from 'respite';
import { serve } from '../support/server.js';
import {
  assertBetween,
  failure,
  quick,
  rejection,
  script,
  sleep,
  turn,
  virtualClock,
} from './helpers.js';

function setUp(t, options) {
  const clock = virtualClock(t);
  const budget = retryBudget(options);
  const retry = createRetry({ ...quick, budget, maxRetries: 100 });
  /** How many retries a call that always fails is allowed. */
  const retries = async (overrides) =>
    failureInfo(await clock.settle(rejection(retry(script(failure()), overrides)))).attempts - 1;
  return { clock, budget, retry, retries };
}

test('in an outage, retries stay at 10% of calls plus the floor', async (t) => {
  const { clock, retry } = setUp(t);
  await clock.settle(
    Promise.allSettled(Array.from({ length: 1000 }, () => retry(script(failure())))),
  );
  assert.equal(retry.stats().retries, 110);
});

test('beyond it a call gives up at once with its own failure, and first attempts still run', async (t) => {
  const { clock, budget, retry } = setUp(t, { floor: 0 });
  const error = failure();
  assert.equal(await clock.settle(rejection(retry(script(error)))), error);
  assert.deepEqual(
    [failureInfo(error).stopReason, clock.now, budget.state, budget.stats().refused],
    ['budget', 0, 'exhausted', 1],
  );
  assert.equal(await retry(() => 'done'), 'done');
});

test('a drained budget refills with time alone', async (t) => {
  const states = [];
  const { clock, budget, retries } = setUp(t, {
    floor: 3,
    window: 5000,
    onChange: ({ state }) => states.push(state),
  });
  assert.deepEqual([await retries(), await retries()], [3, 0]);
  clock.tick(5100);
  assert.equal(budget.state, 'available');
  assert.equal(await retries(), 3);
  await turn();
  assert.deepEqual(states, ['exhausted', 'available', 'exhausted']);
});

test('a drained budget refills with calls', async (t) => {
  const { retry, retries } = setUp(t, { floor: 1, ratio: 0.25 });
  assert.equal(await retries(), 1);
  for (let call = 0; call < 6; call++) await retry(() => {});
  assert.equal(await retries(), 2);
});

test('a budget keeps refilling through a long outage', async (t) => {
  const { clock, retry } = setUp(t);
  const calls = Array.from({ length: 600 }, (_, index) =>
    sleep(index * 100).then(() => retry(script(failure()))),
  );
  await clock.settle(Promise.allSettled(calls));
  // Six windows, each of a hundred calls.
  assertBetween(retry.stats().retries, 100, 140);
});

test('one call that runs out of retries leaves the others theirs', async (t) => {
  const { retries } = setUp(t);
  assert.deepEqual([await retries({ maxRetries: 5 }), await retries({ maxRetries: 5 })], [5, 5]);
});

test('polling and transaction conflicts spend nothing', async (t) => {
  const { clock, retry } = setUp(t, { floor: 0 });
  const fn = script('pending', failure({ code: '40001' }), 'pending', 'done');
  assert.equal(
    await clock.settle(retry(fn, { retryOnResult: ({ result }) => result === 'pending' })),
    'done',
  );
});

test('each key has a budget of its own', async (t) => {
  const { retries } = setUp(t, { floor: 2 });
  assert.deepEqual(
    [await retries({ key: 'a' }), await retries({ key: 'b' }), await retries({ key: 'a' })],
    [2, 2, 0],
  );
});

test('createFetch hands back the response that it could not retry, readable', async (t) => {
  const { url, requests } = await serve(t, { status: 503, body: 'busy' });
  const response = await createFetch({
    ...quick,
    budget: retryBudget({ floor: 1, window: 600_000 }),
  })(url);
  assert.deepEqual(
    [requests.length, failureInfo(response).stopReason, await response.text()],
    [2, 'budget', 'busy'],
  );
});
