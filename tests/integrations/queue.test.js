import assert from 'node:assert/strict';
import { AsyncLocalStorage } from 'node:async_hooks';
import { getEventListeners } from 'node:events';
import { describe, test } from 'node:test';
import {
  circuitBreaker,
  createFetch,
  createRetry,
  ensureOk,
  pacer,
  permanent,
  QueueFullError,
  rateLimiter,
} from 'respite';
import { createQueue } from 'respite/queue';
import { collect } from '../support/memory.js';
import { serve } from '../support/server.js';
import {
  assertTimes,
  failure,
  never,
  quick,
  script,
  sleep,
  turn,
  virtualClock,
  watch,
} from './helpers.js';

const steady = { backoff: 'constant', baseDelay: 1000, jitter: 'none' };
/** A queue whose payloads are their own handlers. */
const queueOf = (options) => createQueue((run, context) => run(context), options);
const refused = (status, headers) => failure({ status, headers });

function record(queue) {
  const events = { succeeded: [], failed: [] };
  for (const name in events) queue.on(name, (event) => events[name].push(event));
  return events;
}

describe('running', () => {
  test('add returns before the job runs, and the outcome is an event', async () => {
    const job = script(refused(500), 'sent');
    const queue = queueOf(quick);
    const events = record(queue);
    assert.equal(queue.add(job, { id: 'a' }), true);
    assert.deepEqual([job.calls.length, queue.size], [0, 1]);
    await queue.onIdle();
    assert.deepEqual(events, {
      succeeded: [{ id: 'a', payload: job, attempts: 2, result: 'sent' }],
      failed: [],
    });
    assert.deepEqual(
      job.calls.map(({ id, attempt, lastError }) => [id, attempt, lastError?.status]),
      [
        ['a', 1, undefined],
        ['a', 2, 500],
      ],
    );
    assert.equal(queue.size, 0);
  });

  test('jobs start in order, and retries too stay within concurrency', async (t) => {
    const clock = virtualClock(t);
    const order = [];
    let running = 0;
    let most = 0;
    const queue = createQueue(
      async (number, { attempt }) => {
        if (attempt === 1) order.push(number);
        most = Math.max(most, ++running);
        await sleep(100 + (number % 7) * 30);
        running--;
        if (attempt <= number % 3) throw refused(500);
      },
      { concurrency: 3, seed: 1 },
    );
    const events = record(queue);
    const numbers = Array.from({ length: 60 }, (_, index) => index);
    for (const number of numbers) queue.add(number);
    await clock.settle(queue.onIdle());
    assert.deepEqual([order, most, events.succeeded.length], [numbers, 3, 60]);
  });

  test('a job that waits to retry holds no worker, and then goes ahead of the backlog', async (t) => {
    const clock = virtualClock(t);
    const log = [];
    const queue = createQueue(
      async (name, { attempt }) => {
        log.push(`${name} ${Date.now()}`);
        if (name === 'a' && attempt === 1) throw refused(500);
        await sleep(600);
      },
      { ...steady, concurrency: 1 },
    );
    for (const name of 'abcd') queue.add(name);
    await clock.settle(queue.onIdle());
    assert.deepEqual(log, ['a 0', 'b 0', 'c 600', 'a 1200', 'd 1800']);
  });

  test('time in the backlog counts toward no time limit', async (t) => {
    const clock = virtualClock(t);
    const queue = createQueue(() => sleep(900), {
      concurrency: 1,
      attemptTimeout: 1000,
      totalTimeout: 1000,
    });
    const events = record(queue);
    for (const number of [1, 2, 3]) queue.add(number);
    await clock.settle(queue.onIdle());
    assert.equal(events.succeeded.length, 3);
  });

  test('attemptTimeout frees the worker of a handler that hangs', async (t) => {
    const clock = virtualClock(t);
    const queue = queueOf({ concurrency: 1, attemptTimeout: 50, maxRetries: 0 });
    const events = record(queue);
    queue.add(never);
    queue.add(() => 1);
    await clock.settle(queue.onIdle());
    assert.deepEqual([events.failed[0].label, events.succeeded.length], ['timeout', 1]);
  });

  test('Retry-After pauses every job', async (t) => {
    const clock = virtualClock(t);
    const other = script('done');
    const queue = queueOf({ concurrency: 1 });
    queue.add(script(refused(429, { 'retry-after': '5' }), 'done'));
    queue.add(other);
    await clock.settle(queue.onIdle());
    assertTimes(other.times, [5000]);
  });

  test("a backlog longer than a limiter's own queue loses no job to it", async (t) => {
    const clock = virtualClock(t);
    const queue = createQueue(() => {}, { limiter: rateLimiter({ limit: 2, maxQueue: 1 }) });
    const events = record(queue);
    for (let number = 0; number < 30; number++) queue.add(number);
    await clock.settle(queue.onIdle());
    assert.deepEqual([events.succeeded.length, events.failed.length], [30, 0]);
    assert.ok(Date.now() >= 14_000);
  });

  test('an open circuit holds the backlog instead of failing it', async (t) => {
    const clock = virtualClock(t);
    const breaker = circuitBreaker({ consecutiveFailures: 1, openFor: 5000 });
    const gaveUp = [];
    const queue = queueOf({
      breaker,
      concurrency: 1,
      maxRetries: 0,
      onGiveUp: (event) => gaveUp.push(event.stopReason),
    });
    const events = record(queue);
    const later = script('done');
    queue.add(script(refused(503)));
    for (let count = 0; count < 20; count++) queue.add(later);
    await clock.settle(queue.onIdle());
    assert.deepEqual([events.succeeded.length, gaveUp], [20, ['maxRetries']]);
    assert.ok(later.times[0] >= 5000);
  });

  test('jobs that a pacer holds through an outage all get through', async (t) => {
    const clock = virtualClock(t);
    const queue = createQueue(
      async () => {
        await sleep(10);
        if (Date.now() < 10_000) throw refused(503);
      },
      { pacer: pacer(), maxRetries: 20 },
    );
    const events = record(queue);
    for (let number = 0; number < 200; number++) queue.add(number);
    await clock.settle(queue.onIdle());
    assert.equal(events.succeeded.length, 200);
  });

  test('a seed gives the nth job the delays of the nth call', async (t) => {
    const clock = virtualClock(t);
    const delays = { retry: [], queue: [] };
    const options = (list) => ({ seed: 7, onRetry: ({ delay }) => list.push(delay) });
    const retry = createRetry(options(delays.retry));
    const queue = queueOf(options(delays.queue));
    for (let count = 0; count < 2; count++) {
      await clock.settle(retry(script(refused(500), refused(500), 1)));
      queue.add(script(refused(500), refused(500), 1));
      await clock.settle(queue.onIdle());
    }
    assert.equal(delays.queue.length, 4);
    assert.deepEqual(delays.queue, delays.retry);
  });

  test('each job and its outcome run in the async context that added it', async () => {
    const tenant = new AsyncLocalStorage();
    const seen = [];
    const queue = createQueue(
      (name, { attempt }) => {
        seen.push([name, tenant.getStore()]);
        if (attempt === 1) throw refused(500);
      },
      { ...quick, concurrency: 1 },
    );
    queue.on('succeeded', ({ payload }) => seen.push([payload, tenant.getStore()]));
    for (const name of 'abc') tenant.run(name, () => queue.add(name));
    await queue.onIdle();
    assert.equal(seen.length, 9);
    for (const [name, store] of seen) assert.equal(store, name);
  });

  test('a listener that throws is logged, and one that was removed hears nothing', async (t) => {
    const logged = t.mock.method(console, 'error', () => {});
    const queue = createQueue(() => {});
    queue.on('succeeded', () => assert.fail('boom'));
    queue.on('succeeded', () => assert.fail('removed'))();
    const events = record(queue);
    queue.add(1);
    await queue.onIdle();
    assert.deepEqual([events.succeeded.length, logged.mock.callCount()], [1, 1]);
  });

  test('a job that succeeded leaves its payload to the collector', async () => {
    const queue = createQueue(() => {});
    const reference = new WeakRef({});
    queue.add(reference.deref(), { id: 1 });
    await queue.onIdle();
    await collect();
    assert.equal(reference.deref(), undefined);
    assert.equal(queue.add({}, { id: 1 }), false);
  });
});

describe('size', () => {
  test('a full queue refuses, and counts a job that waits to retry', async (t) => {
    const clock = virtualClock(t);
    const queue = queueOf({ ...steady, maxSize: 1 });
    queue.add(script(refused(500), 1));
    await turn();
    assert.throws(() => queue.add(never, { id: 'b' }), {
      name: 'QueueFullError',
      message: /maxSize of 1/,
    });
    await clock.settle(queue.onIdle());
    assert.equal(
      queue.add(() => {}, { id: 'b' }),
      true,
    );
  });

  test('addWhenReady holds producers back, in order, and loses nothing', async () => {
    const ran = [];
    const queue = createQueue(
      async (number) => {
        assert.ok(queue.size <= 2);
        ran.push(number);
        await turn();
      },
      { maxSize: 2, maxRetries: 0 },
    );
    const numbers = Array.from({ length: 50 }, (_, index) => index);
    for (const number of numbers) queue.addWhenReady(number);
    await queue.onIdle();
    assert.deepEqual(ran, numbers);
  });

  test('a waiting producer whose job became a duplicate passes its place on', async () => {
    const queue = createQueue(() => turn(), { maxSize: 1 });
    const added = ['a', 'b', 'b', 'c'].map((id) => queue.addWhenReady(0, { id }));
    assert.deepEqual(await Promise.all(added), [true, true, false, true]);
  });

  test('failures are never dropped: at maxFailures, new jobs are refused', async () => {
    const queue = queueOf({ maxFailures: 2 });
    for (const id of [1, 2, 3]) queue.add(script(refused(400)), { id });
    await queue.onIdle();
    assert.equal(queue.failures().length, 3);
    assert.throws(() => queue.add(never), { name: 'QueueFullError', message: /maxFailures/ });
    await assert.rejects(queue.addWhenReady(never), QueueFullError);
    assert.equal(queue.dismiss(queue.failures().slice(1)), 2);
    assert.equal(
      queue.add(() => {}),
      true,
    );
  });
});

describe('ids', () => {
  test('an id that is pending, running, waiting or done does not run again', async (t) => {
    const clock = virtualClock(t);
    const job = script(() => sleep(10).then(() => Promise.reject(refused(500))), 'done');
    const queue = queueOf(steady);
    queue.add(job, { id: 7 });
    for (const step of [0, 5, 500, 1000]) {
      assert.equal(queue.add(job, { id: '7' }), false);
      await clock.tickAsync(step);
    }
    assert.deepEqual([queue.add(job, { id: 7n }), queue.size, job.calls.length], [false, 0, 2]);
  });

  test('a success is remembered for 24 hours, with no timer', async (t) => {
    const clock = virtualClock(t);
    const queue = createQueue(() => {});
    queue.add(0, { id: 'a' });
    await queue.onIdle();
    assert.equal(clock.countTimers(), 0);
    clock.tick(24 * 3_600_000 - 1);
    assert.equal(queue.add(0, { id: 'a' }), false);
    clock.tick(2);
    assert.equal(queue.add(0, { id: 'a' }), true);
  });

  test('past maxIds the oldest is forgotten, and dedupeFor 0 remembers none', async () => {
    const queues = [createQueue(() => {}, { maxIds: 2 }), createQueue(() => {}, { dedupeFor: 0 })];
    const addAll = (queue) => [1, 2, 3].map((id) => queue.add(0, { id }));
    for (const queue of queues) {
      addAll(queue);
      await queue.onIdle();
    }
    assert.deepEqual(queues.map(addAll), [
      [true, false, false],
      [true, true, true],
    ]);
  });

  test('a failed id can be added again, keeps its key, and is then not redriven too', async () => {
    const job = script(refused(400), 'done');
    const queue = queueOf();
    queue.add(job, { id: 'a' });
    await queue.onIdle();
    assert.equal(queue.add(job, { id: 'a' }), true);
    assert.equal(queue.redrive(), 0);
    await queue.onIdle();
    assert.equal(job.calls.length, 2);
    assert.equal(job.calls[0].idempotencyKey, job.calls[1].idempotencyKey);
  });

  test('the key is the same through retries and redrives, and differs between jobs', async () => {
    const [first, second] = [script(refused(500)), script(1)];
    const queue = queueOf({ ...quick, maxRetries: 1 });
    queue.add(first);
    queue.add(second);
    await queue.onIdle();
    const [{ idempotencyKey }] = queue.failures();
    queue.redrive();
    await queue.onIdle();
    assert.match(idempotencyKey, /^[\da-f-]{36}$/);
    assert.deepEqual(
      first.calls.map((context) => context.idempotencyKey),
      Array(4).fill(idempotencyKey),
    );
    assert.notEqual(second.calls[0].idempotencyKey, idempotencyKey);
  });
});

describe('failures', () => {
  for (const [how, finish] of [
    ['thrown', ensureOk],
    ['returned', (response) => response],
  ]) {
    test(`409, 422 and 503 get their labels when the response is ${how}`, async (t) => {
      const { url, requests } = await serve(t, (request) => ({
        status: +request.url.slice(1),
        body: 'why',
      }));
      const queue = createQueue(
        async (status, { idempotencyKey }) => {
          const headers = { 'Idempotency-Key': idempotencyKey };
          return finish(await fetch(`${url}/${status}`, { method: 'POST', headers }));
        },
        { ...quick, maxRetries: 2 },
      );
      const events = record(queue);
      for (const status of [409, 422, 503, 404]) queue.add(status, { id: status });
      await queue.onIdle();
      const failures = queue.failures().sort((one, other) => one.id - other.id);
      assert.deepEqual(
        failures.map(({ payload, label, attempts, stopReason, history }) => [
          payload,
          label,
          attempts,
          stopReason,
          history.length,
        ]),
        [
          [404, 'rejected', 1, 'notRetryable', 1],
          [409, 'idempotent_violation', 1, 'notRetryable', 1],
          [422, 'state_machine_violation', 1, 'notRetryable', 1],
          [503, 'external_unavailable', 3, 'maxRetries', 3],
        ],
      );
      assert.deepEqual([requests.length, events.succeeded.length, events.failed.length], [6, 0, 4]);
      assert.equal(await (failures[3].result ?? failures[3].error.response).text(), 'why');
    });
  }

  test("a judge's label comes first, then users' rules, then the built-in ones", async (t) => {
    const logged = t.mock.method(console, 'error', () => {});
    const queue = queueOf({
      maxRetries: 0,
      retryOnError: ({ error }) => (error.fraud ? { retry: false, label: 'fraud' } : undefined),
      labels: [
        { status: 409, label: 'duplicate' },
        { kind: 'server', when: ({ error }) => error.database.down, label: 'database' },
      ],
    });
    for (const fields of [
      { status: 409, fraud: true },
      { status: 409 },
      { status: 422 },
      { status: 500, database: { down: true } },
      { status: 500 },
    ]) {
      queue.add(script(failure(fields)));
      await queue.onIdle();
    }
    assert.deepEqual(
      queue.failures().map(({ label }) => label),
      ['fraud', 'duplicate', 'state_machine_violation', 'database', 'server'],
    );
    assert.equal(logged.mock.callCount(), 1);
  });

  const boom = () => assert.fail('boom');
  for (const [name, handler, options] of [
    ['throws undefined', () => Promise.reject(undefined)],
    ['throws permanent()', () => Promise.reject(permanent('no'))],
    ['is aborted by a signal of its own', () => AbortSignal.abort().throwIfAborted()],
    ['polls until its retries run out', () => 'pending', { retryOnResult: () => true }],
    ['outlasts totalTimeout', never, { totalTimeout: 5 }],
    [
      'costs more than its limiter allows',
      () => {},
      { cost: 2, limiter: rateLimiter({ limit: 1 }) },
    ],
    ['has a judge that throws', () => {}, { retryOnResult: boom }],
    ['has an onRetry that throws', boom, { onRetry: boom }],
  ]) {
    test(`a job that ${name} is a failure, and never done`, async () => {
      const queue = createQueue(handler, { ...quick, maxRetries: 1, ...options });
      const events = record(queue);
      queue.add(0, { id: 'a' });
      await queue.onIdle();
      assert.deepEqual([events.succeeded.length, events.failed.length], [0, 1]);
      assert.equal(typeof events.failed[0].label, 'string');
      assert.equal(queue.add(0, { id: 'a' }), true);
      await queue.close();
    });
  }

  test('a POST that createFetch would not repeat is not repeated by the queue', async (t) => {
    const { url, requests } = await serve(t, 502);
    const post = () => createFetch()(url, { method: 'POST' });
    const queue = queueOf(quick);
    queue.add(post);
    queue.add(() => post().then(ensureOk));
    await queue.onIdle();
    assert.deepEqual(
      queue.failures().map(({ stopReason }) => stopReason),
      ['unsafe', 'unsafe'],
    );
    assert.equal(requests.length, 2);
  });

  test('redrive runs the chosen failures, each once', async () => {
    const jobs = [script(refused(400), 'done'), script(refused(404))];
    const queue = queueOf();
    for (const job of jobs) queue.add(job);
    await queue.onIdle();
    const chosen = queue.failures().filter(({ payload }) => payload === jobs[0]);
    assert.equal(queue.redrive([...chosen, ...chosen]), 1);
    await queue.onIdle();
    assert.deepEqual(
      jobs.map((job) => job.calls.length),
      [2, 1],
    );
    assert.deepEqual(
      queue.failures().map(({ payload }) => payload),
      [jobs[1]],
    );
  });
});

describe('close', () => {
  test('running jobs finish, and all the rest are handed back', async (t) => {
    const clock = virtualClock(t);
    const queue = queueOf({ ...steady, concurrency: 3 });
    const events = record(queue);
    const later = (error) => () => sleep(100).then(() => error && Promise.reject(error));
    const waiting = script(refused(500));
    const jobs = {
      waiting,
      succeeds: later(),
      fails: later(refused(400)),
      retries: later(refused(500)),
      pending: never,
    };
    for (const id in jobs) queue.add(jobs[id], { id });
    await turn();
    const unfinished = await clock.settle(queue.close());
    assert.deepEqual(
      unfinished.map(({ id, attempts }) => [id, attempts]),
      [
        ['waiting', 1],
        ['retries', 1],
        ['pending', 0],
      ],
    );
    assert.deepEqual(
      [events.succeeded, events.failed].map((list) => list.map(({ id }) => id)),
      [['succeeds'], ['fails']],
    );
    assert.deepEqual([Date.now(), clock.countTimers(), queue.size], [100, 0, 0]);
    assert.deepEqual(await queue.close(), unfinished);
    assert.throws(() => queue.add(never), /closed/);
    assert.throws(() => queue.redrive(), /closed/);

    const next = createQueue((_payload, { idempotencyKey }) => idempotencyKey);
    const resumed = record(next);
    const [{ payload, id, idempotencyKey }] = unfinished;
    next.add(payload, { id, idempotencyKey });
    await next.onIdle();
    assert.equal(resumed.succeeded[0].result, waiting.calls[0].idempotencyKey);
  });

  test('a job added in the same tick is handed back, not run', async () => {
    const job = script(1);
    const queue = queueOf();
    queue.add(job);
    assert.deepEqual([(await queue.close()).length, job.calls.length], [1, 0]);
  });

  test('its signal aborts running jobs, even one that ignores it', async () => {
    const job = script(never);
    const queue = queueOf();
    const controller = new AbortController();
    queue.add(job);
    await turn();
    const closing = queue.close({ signal: controller.signal });
    const state = watch(closing);
    await turn();
    assert.equal(state.settled, false);
    controller.abort('shutdown');
    assert.deepEqual(
      [(await closing).length, queue.failures(), job.calls[0].signal.reason],
      [1, [], 'shutdown'],
    );
    assert.equal(getEventListeners(controller.signal, 'abort').length, 0);
  });

  test('the signal option closes the queue, and close() still hands back its jobs', async () => {
    const controller = new AbortController();
    const queue = createQueue(never, { signal: controller.signal, concurrency: 1 });
    for (const number of [1, 2]) queue.add(number);
    await turn();
    controller.abort();
    await queue.onIdle();
    assert.deepEqual(
      (await queue.close()).map(({ payload }) => payload),
      [1, 2],
    );
    assert.throws(() => createQueue(never, { signal: controller.signal }).add(1), /closed/);
  });

  test('a waiting producer is told, and jobs behind an open circuit are handed back', async (t) => {
    const clock = virtualClock(t);
    const breaker = circuitBreaker();
    breaker.open();
    const queue = createQueue(never, { breaker, maxSize: 1 });
    queue.add(1);
    const waiting = assert.rejects(queue.addWhenReady(2), /closed/);
    await clock.tickAsync(3500);
    assert.deepEqual(
      (await queue.close()).map(({ payload }) => payload),
      [1],
    );
    await waiting;
    assert.equal(clock.countTimers(), 0);
  });

  test('whenever it comes, each job is done, failed or handed back, exactly once', async (t) => {
    const clock = virtualClock(t);
    for (let round = 0; round < 60; round++) {
      const finished = new Set();
      const queue = createQueue(
        async (number, { attempt }) => {
          await sleep((number * 37 + attempt * 11) % 90);
          if ((number + attempt) % 3) throw refused(number % 5 ? 503 : 400);
          finished.add(number);
        },
        {
          concurrency: 1 + (round % 4),
          baseDelay: 50,
          maxRetries: 1,
          seed: round,
          breaker: round % 3 === 0 && circuitBreaker({ consecutiveFailures: 3, openFor: 100 }),
        },
      );
      const events = record(queue);
      const numbers = Array.from({ length: 25 }, (_, index) => index);
      for (const number of numbers) queue.add(number);
      await clock.tickAsync(round * 17);
      const unfinished = await clock.settle(
        queue.close({ signal: round % 2 ? AbortSignal.abort() : undefined }),
      );
      const all = [...events.succeeded, ...queue.failures(), ...unfinished].map(
        ({ payload }) => payload,
      );
      assert.deepEqual(
        all.sort((one, other) => one - other),
        numbers,
      );
      assert.ok(events.succeeded.every(({ payload }) => finished.has(payload)));
    }
  });
});

test('bad input is refused by name', async () => {
  for (const [options, name, message] of [
    [{ concurrency: 0 }, 'RangeError', /concurrency must be a whole number, 1 or more/],
    [{ maxSize: '5' }, 'TypeError', /maxSize/],
    [{ maxFailures: 1.5 }, 'RangeError', /maxFailures/],
    [{ dedupeFor: Number.NaN }, 'RangeError', /dedupeFor/],
    [{ maxIds: -1 }, 'RangeError', /maxIds/],
    [{ retries: 3 }, 'TypeError', /use maxRetries/],
    [{ fallback() {} }, 'TypeError', /fallback.*failure as done/],
    [{ signal: {} }, 'TypeError', /signal/],
    [{ labels: {} }, 'TypeError', /labels must be a list/],
    [{ labels: [{ status: 400 }] }, 'TypeError', /labels\[0\]\.label/],
    [{ labels: [{ label: 'a', kind: 'nope' }] }, 'TypeError', /labels\[0\]\.kind/],
    [{ labels: [{ label: 'a', retry: true }] }, 'TypeError', /unknown option labels\[0\]\.retry/],
  ])
    assert.throws(() => createQueue(never, options), { name, message });
  assert.throws(() => createQueue(), /handler must be a function/);
  const queue = createQueue(never, { concurrency: Infinity, maxSize: Infinity });
  for (const id of [{}, null, Number.NaN]) assert.throws(() => queue.add(0, { id }), /id must be/);
  assert.throws(() => queue.add(0, 'a'), /options must be an object/);
  assert.throws(() => queue.add(0, { jobId: 'a' }), /unknown option jobId/);
  assert.throws(() => queue.on('completed', never), /succeeded and failed/);
  assert.throws(() => queue.redrive({}), /failures must be a list/);
  await assert.rejects(queue.close(AbortSignal.abort()), /options must be an object/);
  assert.equal(queue.size, 0);
});
