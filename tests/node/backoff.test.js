import assert from 'node:assert/strict';
import { test } from 'node:test';
import { backoffSchedule, createRetry, failureInfo, retryWithBackoff } from 'respite';
import { assertBetween, failure, gaps, rejection, reply, script, virtualClock } from './helpers.js';

const schedule = (options) => [...backoffSchedule(options)];

for (const [name, options, expected] of [
  [
    'the defaults double from 1 s up to 30 s',
    { maxRetries: 7 },
    [1000, 2000, 4000, 8000, 16_000, 30_000, 30_000],
  ],
  ['exponential follows factor', { baseDelay: 10, factor: 3 }, [10, 30, 90, 270, 810]],
  ['linear', { backoff: 'linear', baseDelay: 10 }, [10, 20, 30, 40, 50]],
  ['constant', { backoff: 'constant', baseDelay: 10 }, [10, 10, 10, 10, 10]],
  ['fibonacci', { backoff: 'fibonacci', baseDelay: 10 }, [10, 10, 20, 30, 50]],
  ['a list repeats its last entry', { backoff: [5, 1, 9] }, [5, 1, 9, 9, 9]],
  ['a function counts from 0', { backoff: (retry) => retry * 7 + 1 }, [1, 8, 15, 22, 29]],
  ['maxDelay caps a list', { backoff: [5, 500], maxDelay: 50, maxRetries: 2 }, [5, 50]],
  ['maxDelay caps a function', { backoff: () => 500, maxDelay: 50, maxRetries: 1 }, [50]],
]) {
  test(`backoff: ${name}`, async (t) => {
    const fn = script(failure());
    await virtualClock(t).settle(rejection(retryWithBackoff(fn, { ...options, jitter: 'none' })));
    assert.deepEqual(gaps(fn.times), expected);
    assert.deepEqual(schedule({ ...options, jitter: 'none' }), expected);
  });
}

for (const [jitter, maxDelay, least, most] of [
  [undefined, 5000, 0, 1000],
  ['full', 1000, 0, 1000],
  ['equal', 1000, 500, 1000],
  [0.3, 5000, 700, 1300],
  [0.3, 1000, 700, 1000],
  ['decorrelated', 5000, 1000, 5000],
]) {
  test(`jitter ${jitter} under a cap of ${maxDelay} fills ${least} to ${most}`, () => {
    const delays = schedule({ backoff: 'constant', jitter, maxDelay, maxRetries: 1000, seed: 3 });
    const margin = (most - least) / 20;
    assertBetween(Math.min(...delays), least, least + margin);
    assertBetween(Math.max(...delays), most - margin, most);
    assert.ok(new Set(delays).size > 200, 'callers pile up on one delay');
  });
}

test('no delay overflows, however many retries', () => {
  for (const backoff of ['exponential', 'fibonacci', 'linear']) {
    const options = { backoff, factor: 10, jitter: 'none', maxRetries: 1600 };
    assert.equal(schedule(options).at(-1), 30_000);
    assert.equal(schedule({ ...options, baseDelay: 0 }).at(-1), 0);
    const uncapped = schedule({ ...options, maxDelay: Infinity });
    assert.ok(
      uncapped.every(
        (delay, index) => Number.isFinite(delay) && delay >= (uncapped[index - 1] ?? 0),
      ),
    );
  }
});

test('a schedule is lazy, can be read twice, and is empty with no retries', () => {
  const endless = backoffSchedule({ maxRetries: Infinity, jitter: 'none' });
  for (let pass = 0; pass < 2; pass++) {
    const [first, second] = endless;
    assert.deepEqual([first, second], [1000, 2000]);
  }
  assert.deepEqual(schedule({ maxRetries: 0, backoff: assert.fail }), []);
});

async function delaysOf(clock, retry, options) {
  const delays = [];
  await clock.settle(
    rejection(retry(script(failure()), { ...options, onRetry: ({ delay }) => delays.push(delay) })),
  );
  return delays;
}

test('a seed fixes the delays, and the schedule predicts them', async (t) => {
  const clock = virtualClock(t);
  for (const jitter of ['full', 'equal', 'decorrelated', 0.5])
    assert.deepEqual(
      await delaysOf(clock, retryWithBackoff, { seed: 42, jitter }),
      schedule({ seed: 42, jitter }),
    );
  assert.notDeepEqual(schedule({ seed: 42 }), schedule({ seed: 43 }));
});

test('without a seed, calls wait differently', async (t) => {
  const clock = virtualClock(t);
  assert.notDeepEqual(
    await delaysOf(clock, retryWithBackoff),
    await delaysOf(clock, retryWithBackoff),
  );
});

test("an instance's calls differ from each other, and repeat with its seed", async (t) => {
  const clock = virtualClock(t);
  const twoCalls = async (retry) => [await delaysOf(clock, retry), await delaysOf(clock, retry)];
  const delays = await twoCalls(createRetry({ seed: 7 }));
  assert.notDeepEqual(delays[0], delays[1]);
  assert.deepEqual(await twoCalls(createRetry({ seed: 7 })), delays);
});

test('a backoff function that returns no delay, or throws, ends the call', async () => {
  for (const delay of [NaN, -1, '5', undefined, Promise.resolve(1)]) {
    await assert.rejects(
      retryWithBackoff(script(failure()), { backoff: () => delay }),
      /RangeError.*backoff/,
    );
  }
  const error = await rejection(
    retryWithBackoff(script(failure()), { backoff: () => assert.fail('broken') }),
  );
  assert.deepEqual([error.message, failureInfo(error).stopReason], ['broken', 'hookFailed']);
});

test('perKind gives a kind its own delays', async (t) => {
  const fn = script(reply(429), reply(503), reply(429), reply(503), reply(500), 'done');
  const perKind = { throttled: { baseDelay: 5000 }, server: { backoff: () => 77 } };
  await virtualClock(t).settle(retryWithBackoff(fn, { jitter: 'none', baseDelay: 10, perKind }));
  assert.deepEqual(gaps(fn.times), [5000, 10, 10_000, 20, 77]);
});

test('perKind gives a kind its own limit', async (t) => {
  const clock = virtualClock(t);
  const options = {
    maxRetries: 1,
    perKind: { unknown: { maxRetries: 0 }, throttled: { maxRetries: 3 } },
  };
  for (const [step, attempts] of [
    [failure(), 1],
    [reply(429), 4],
    [reply(503), 2],
  ]) {
    const fn = script(step);
    await clock.settle(retryWithBackoff(fn, options).catch(() => {}));
    assert.equal(fn.calls.length, attempts);
  }
});
