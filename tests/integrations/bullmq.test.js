import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import * as latest from 'bullmq';
import oldest from 'bullmq-oldest';
import { circuitBreaker, createRetry, pacer, permanent, presets, retryBudget } from 'respite';
import { retryPolicy } from 'respite/bullmq';
import { eventually, failure, never, quick, script } from './helpers.js';
import { startRedis } from './redis.js';

const connection = await startRedis();
const refused = (status, fields) => failure({ status, ...fields });
const told = (status, milliseconds) =>
  refused(status, { headers: { 'retry-after-ms': `${milliseconds}` } });
let queues = 0;

/** A queue and its worker. Each attempt gets a new policy, so only what is in Redis carries over. */
function setUp(t, { Queue, Worker }, processor, options, workerOptions) {
  const queue = new Queue(`jobs-${++queues}`, { connection });
  const policy = retryPolicy(queue, options);
  const wrapped = (job, token, signal) =>
    retryPolicy(queue, options).wrap((_job, context) => processor(context, job))(
      job,
      token,
      signal,
    );
  const worker = new Worker(queue.name, wrapped, {
    connection,
    ...policy.workerOptions,
    ...workerOptions,
  });
  t.after(() => worker.close(true).then(() => queue.close()));
  const finished = async ({ id }) => {
    await eventually(async () => ['completed', 'failed'].includes(await queue.getJobState(id)));
    return queue.getJob(id);
  };
  const run = async (data, jobOptions) => finished(await queue.add('job', data, jobOptions));
  return { queue, policy, worker, finished, run };
}

describe('a job goes as a call in one process does', () => {
  const small = { seed: 42, baseDelay: 4, maxDelay: 40, maxRetries: 4 };
  const deadline = failure({ code: 4, metadata: new Map() });
  const post = { config: { method: 'post' } };
  const alive = ({ progress }) => {
    progress();
    throw refused(500);
  };
  const cases = {
    'retries run out': [{}, refused(503)],
    'it succeeds at last': [{}, refused(500), refused(502), 'done'],
    'a rejection': [{}, refused(503), refused(404)],
    'permanent()': [{}, permanent(refused(503))],
    'a thrown string': [{ maxRetries: 1 }, () => Promise.reject('no')],
    'a returned response': [{}, () => new Response('', { status: 503 })],
    'a spent quota, stated in the body': [
      {},
      () => Response.json({ error: { type: 'insufficient_quota' } }, { status: 429 }),
    ],
    'an unsafe request': [{}, refused(429, post), refused(503, post)],
    'idempotent: false': [{ idempotent: false }, refused(408), refused(500)],
    'a limit for one kind': [
      { perKind: { throttled: { maxRetries: 2, baseDelay: 9 }, server: { baseDelay: 2 } } },
      ...[429, 503, 500, 429, 503, 500, 429].map((status) => refused(status)),
    ],
    'decorrelated jitter over mixed kinds': [
      { jitter: 'decorrelated', perKind: { server: { baseDelay: 11 } } },
      ...[503, 500, 503, 500].map((status) => refused(status)),
    ],
    'a backoff function': [{ backoff: (retry) => 3 + retry * 5 }, refused(500)],
    'a backoff function that throws': [{ backoff: (retry) => (retry ? -1 : 1) }, refused(500)],
    'Retry-After': [{}, told(429, 60), refused(500), told(503, 30), 'done'],
    'too long a Retry-After': [{ maxRetryAfter: 20 }, told(429, 60)],
    'a wait past retryWindow': [
      { retryWindow: 50_000, backoff: [1, 60_000], maxDelay: 60_000, jitter: 'none' },
      refused(500),
    ],
    'a wait past totalTimeout': [
      { totalTimeout: 50_000, backoff: [1, 60_000], maxDelay: 60_000, jitter: 'none' },
      refused(500),
    ],
    attemptTimeout: [{ attemptTimeout: 5, maxRetries: 2 }, never],
    "gRPC's deadline": [{ idempotent: true }, deadline, refused(503), deadline],
    "gRPC's deadline, overruled": [{ retryOnError: () => true }, deadline],
    polling: [
      {
        retryOnResult: () => ({ retry: true, after: 15 }),
        perKind: { unknown: { maxRetries: 0 } },
      },
      'pending',
    ],
    'a judge that counts': [
      {
        retryOnError: [
          () => {},
          ({ attempt, history }) => ({ retry: attempt + history.length < 5, kind: 'network' }),
        ],
      },
      refused(400),
    ],
    'progress()': [{ maxRetries: 2 }, refused(500), refused(500), alive, refused(500)],
    'more failures than a history keeps': [{ maxRetries: 24, maxDelay: 1 }, refused(500)],
  };
  for (const [name, [given, ...steps]] of Object.entries(cases)) {
    test(name, async (t) => {
      const observed = (log) => {
        const note = ({ attempt, kind, delay, stopReason, history }) =>
          log.push([
            attempt,
            kind,
            delay && Math.ceil(delay),
            stopReason,
            history.map((entry) => [entry.attempt, entry.kind, entry.status]),
          ]);
        return { ...small, ...given, onRetry: note, onGiveUp: note, onSuccess: note };
      };
      const [here, there] = [[], []];
      const retry = createRetry(observed(here));
      let fn;
      const { run } = setUp(t, latest, (context) => fn(context), observed(there));
      // The second job shows that a seed is mixed with the job's number.
      for (let count = 0; count < 2; count++) {
        const local = script(...steps);
        await retry(local).catch(() => {});
        fn = script(...steps);
        const job = await run();
        assert.deepEqual(
          fn.calls.map(({ attempt }) => attempt),
          local.calls.map(({ attempt }) => attempt),
        );
        assert.equal(await job.getState(), here.at(-1)[3] ? 'failed' : 'completed');
      }
      // A call's history has no entry for the failure whose delay could not be had.
      if (here.at(-1)[3] === 'hookFailed') for (const entry of [...here, ...there]) entry.pop();
      assert.deepEqual(there, here);
    });
  }
});

for (const [version, bullmq] of Object.entries({ latest, oldest })) {
  describe(`the ${version} BullMQ`, () => {
    test('a job added with no options is retried after its delay, its data untouched', async (t) => {
      const fn = script(refused(503), 'sent');
      const { run, policy } = setUp(t, bullmq, fn, { baseDelay: 150, jitter: 'none' });
      const job = await run(['any', 'data']);
      assert.deepEqual(
        [job.returnvalue, job.data, job.progress, job.attemptsMade],
        ['sent', ['any', 'data'], 0, 2],
      );
      assert.ok(fn.times[1] - fn.times[0] >= 150);
      assert.equal(fn.calls[1].lastError.message, 'failed');
      assert.equal(await policy.failure(job), undefined);
    });

    test('labels are stored, and permanent failures skip their retries', async (t) => {
      const fn = (_context, job) => Promise.reject(refused(job.data));
      const labels = [{ status: 402, label: 'unpaid' }];
      const { run, policy, worker } = setUp(t, bullmq, fn, { ...quick, maxRetries: 2, labels });
      const errors = [];
      worker.on('failed', (_job, error) => errors.push(error));
      for (const [status, label, attempts] of [
        [409, 'idempotent_violation', 1],
        [422, 'state_machine_violation', 1],
        [503, 'external_unavailable', 3],
        [402, 'unpaid', 1],
      ]) {
        const job = await run(status, { attempts: 50 });
        const stored = await policy.failure(job);
        assert.deepEqual([job.failedReason, job.attemptsMade], [`${label}: failed`, attempts]);
        assert.deepEqual(
          [stored.label, stored.attempts, stored.history.length],
          [label, attempts, attempts],
        );
      }
      assert.deepEqual([errors[0].label, errors[0].cause.status], ['idempotent_violation', 409]);
    });

    test('a failed job that is retried by hand has all its retries again, and its key', async (t) => {
      const fn = script(refused(500));
      const { run, finished, policy } = setUp(t, bullmq, fn, { ...quick, maxRetries: 1 });
      const job = await run();
      await job.retry();
      assert.equal((await policy.failure(await finished(job))).history.length, 2);
      await run();
      assert.deepEqual(
        fn.calls.map(({ attempt }) => attempt),
        [1, 2, 1, 2, 1, 2],
      );
      const keys = fn.calls.map(({ idempotencyKey }) => idempotencyKey);
      assert.deepEqual(
        keys.map((key) => key === keys[0]),
        [true, true, true, true, false, false],
      );
    });

    test('Retry-After pauses the queue, and a shorter one does not end the pause', async (t) => {
      let started = 0;
      const fn = async (_context, job) => {
        started++;
        await eventually(
          async () => started === 2 && (job.data > 1 || (await queue.getDelayedCount())),
        );
        throw told(429, job.data);
      };
      const { queue } = setUp(
        t,
        bullmq,
        fn,
        { maxRetryAfter: 600_000, backoff: [600_000], maxDelay: 600_000, jitter: 'none' },
        { concurrency: 2 },
      );
      await queue.addBulk([1, 600_000].map((data) => ({ name: 'job', data })));
      await eventually(async () => (await queue.getDelayedCount()) === 2);
      await queue.add('job', 1);
      await pause(200);
      assert.ok((await queue.getRateLimitTtl(1)) > 300_000);
      assert.equal(started, 2);
    });

    test("BullMQ's own errors keep their meaning", async (t) => {
      const steps = [
        (job) => job.moveToDelayed(Date.now() + 5, job.token).then(() => new bullmq.DelayedError()),
        () => queue.rateLimit(5).then(() => bullmq.Worker.RateLimitError()),
        () => Object.assign(refused(429), { name: 'RateLimitError' }),
        () => new bullmq.UnrecoverableError('gone'),
      ];
      const attempts = [];
      const fn = async ({ attempt }, job) =>
        Promise.reject(await steps[attempts.push(attempt) - 1](job));
      const { queue, run } = setUp(t, bullmq, fn, quick);
      assert.equal((await run()).failedReason, 'permanent: gone');
      assert.deepEqual(attempts, [1, 1, 1, 2]);
    });

    test('an open circuit puts jobs off, and uses up no attempt', async (t) => {
      const breaker = circuitBreaker();
      breaker.open();
      const fn = script('done');
      const { queue, finished } = setUp(t, bullmq, fn, { breaker, maxRetries: 0 });
      const job = await queue.add('job');
      await eventually(() => queue.getDelayedCount());
      breaker.reset();
      assert.deepEqual([(await finished(job)).returnvalue, fn.calls[0].attempt], ['done', 1]);
    });
  });
}

describe('the stored format', () => {
  const options = { backoff: [1, 2, 3, 4], jitter: 'none', maxRetries: 3 };

  test('is one log line for each failure', async (t) => {
    const { run, queue } = setUp(t, latest, script(refused(500), refused(503)), options);
    const { logs } = await queue.getJobLogs((await run()).id);
    assert.deepEqual(
      logs.map((line) => line.replace(/"started":\d{13},"elapsed":\d+/, 'TIMES')),
      [
        'respite:1 {"attempt":1,"kind":"server","status":500,TIMES,"stalls":0,"delay":1,"spent":"e1"}',
        'respite:1 {"attempt":2,"kind":"unavailable","status":503,TIMES,"stalls":0,"delay":2,"spent":"e1d1"}',
        'respite:1 {"attempt":3,"kind":"unavailable","status":503,TIMES,"stalls":0,"delay":3,"spent":"e1d2"}',
        'respite:1 {"attempt":4,"kind":"unavailable","status":503,TIMES,"stalls":0,"stopReason":"maxRetries","label":"external_unavailable"}',
      ],
    );
  });

  test('has a fixed letter for each sort of retry', async (t) => {
    const kinds =
      'network timeout throttled unavailable server unknown rejected permanent cancelled'.split(
        ' ',
      );
    const fn = script(
      ...kinds.map((kind) => failure({ kind })),
      'pending',
      failure({ code: 4, metadata: new Map() }),
      'done',
    );
    const { run, queue } = setUp(t, latest, fn, {
      ...quick,
      maxRetries: 20,
      idempotent: true,
      retryOnError: ({ error: { kind } }) => kind && { retry: true, kind },
      retryOnResult: ({ result }) => result === 'pending',
    });
    const { logs } = await queue.getJobLogs((await run()).id);
    assert.match(logs.at(-1), /"spent":"a1b1c1d1e1f1g1h1i1y1z1"/);
  });

  test('derives the key from the queue, the id and the timestamp', async () => {
    const queue = { name: 'mail', rateLimit() {}, getJobLogs() {} };
    const job = {
      queueName: 'mail',
      queueQualifiedName: 'bull:mail',
      id: '7',
      timestamp: 1e12,
      attemptsStarted: 1,
    };
    assert.equal(
      await retryPolicy(queue).wrap((_job, context) => context.idempotencyKey)(job),
      '8f34abe8-339d-8fbb-be5b-cfa8d3bb58c0',
    );
  });

  test("is found among the user's lines, and survives keepLogs", async (t) => {
    const fn = async (_context, job) => {
      await Promise.all(Array.from({ length: 120 }, (_, index) => job.log(`step ${index}`)));
      await job.log('respite:1 {"attempt":"many"}');
      throw refused(500);
    };
    const { run, policy } = setUp(t, latest, fn, options);
    assert.equal((await policy.failure(await run())).history.length, 4);
    assert.equal((await policy.failure(await run({}, { keepLogs: 1 }))).attempts, 4);
  });

  test('is absent from a job that succeeds at once', async (t) => {
    const { run, queue } = setUp(t, latest, () => 1);
    assert.deepEqual((await queue.getJobLogs((await run()).id)).logs, []);
  });

  test('puts a job off if it cannot be read, and repeats nothing if it cannot be written', async (t) => {
    const logged = t.mock.method(console, 'error', () => {});
    const down = () => Promise.reject(new Error('Connection is closed.'));
    const steps = script(refused(429), refused(500));
    const fn = (context, job) => {
      if (context.attempt === 2) job.log = down;
      return steps(context);
    };
    const { run, queue } = setUp(t, latest, fn, { ...options, idempotent: false });
    t.mock.method(queue, 'getJobLogs', down, { times: 1 });
    assert.equal((await run({}, { attempts: 9 })).failedReason, 'server: failed');
    assert.deepEqual([steps.calls.length, logged.mock.callCount()], [2, 2]);
  });
});

test("a producer's attempts is one more limit", async (t) => {
  const fn = script(refused(503));
  const { run, policy } = setUp(t, latest, fn, { ...presets.background, ...quick });
  const { attempts, stopReason } = await policy.failure(await run({}, { attempts: 2 }));
  assert.deepEqual([attempts, stopReason, fn.calls.length], [2, 'maxRetries', 2]);
});

for (const limit of ['retryWindow', 'totalTimeout']) {
  test(`no retry starts if a worker gets to it after ${limit}`, async (t) => {
    const fn = script(refused(503));
    const onRetry = () => pause(2100);
    const { run, policy } = setUp(t, latest, fn, { ...quick, [limit]: 2000, onRetry });
    const { attempts, stopReason, label } = await policy.failure(await run());
    assert.deepEqual(
      [attempts, stopReason, label, fn.calls.length],
      [1, limit, 'external_unavailable', 1],
    );
  });
}

test('a wild Retry-After pauses the queue for maxRetryAfter at most, and polling not at all', async (t) => {
  const fn = script('pending', told(503, 86_400_000));
  const retryOnResult = () => ({ retry: true, after: 5 });
  const { run, queue } = setUp(t, latest, fn, { ...quick, retryOnResult });
  const paused = t.mock.method(queue, 'rateLimit');
  await run();
  assert.deepEqual(
    paused.mock.calls.map((call) => call.arguments),
    [[60_000]],
  );
});

test('a worker that lacks workerOptions says so, and loses no job', async (t) => {
  const { queue, worker } = setUp(t, latest, script(refused(503)), quick, { settings: undefined });
  const reported = once(worker, 'error');
  const job = await queue.add('job');
  assert.match((await reported)[0].message, /Unknown backoff strategy respite/);
  assert.equal(await job.getState(), 'active');
});

test('cancelJob aborts the attempt, and leaves the job among the failed', async (t) => {
  const fn = script(never);
  const { queue, worker, finished } = setUp(t, latest, fn);
  const job = await queue.add('job');
  await eventually(() => fn.calls.length);
  worker.cancelJob(job.id, 'not wanted');
  assert.equal((await finished(job)).failedReason, 'aborted: not wanted');
  assert.equal(fn.calls[0].signal.reason, 'not wanted');
});

test('bad input is refused by name', async (t) => {
  const { queue, policy } = setUp(t, latest, never);
  await queue.waitUntilReady();
  assert.throws(() => retryPolicy('mail'), /queue must be a Queue/);
  assert.throws(() => retryPolicy(queue, { maxRetries: -1 }), /maxRetries/);
  assert.throws(() => policy.wrap('processor.js'), /processor must be a function/);
  await assert.rejects(
    policy.wrap(never)({ queueName: 'other' }),
    /is for queue jobs-\d+, not other/,
  );
  const unusable = {
    fallback: never,
    signal: AbortSignal.abort(),
    pacer: pacer(),
    budget: retryBudget(),
    observer: never,
  };
  for (const [name, value] of Object.entries(unusable))
    assert.throws(
      () => retryPolicy(queue, { [name]: value }),
      new RegExp(`${name} cannot be used`),
    );
});
