import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  CircuitOpenError,
  circuitBreaker,
  createFetch,
  createRetry,
  failureInfo,
  permanent,
} from 'respite';
import { serve } from '../support/server.js';
import {
  assertBetween,
  deferred,
  failure,
  never,
  rejection,
  reply,
  script,
  sleep,
  turn,
  virtualClock,
  watch,
} from './helpers.js';

function setUp(t, options) {
  const breaker = circuitBreaker(options);
  const run = createRetry({ breaker, maxRetries: 0 });
  const repeat =
    (step) =>
    async (times = 1, overrides) => {
      for (let count = 0; count < times; count++)
        await run(script(step), overrides).catch(() => {});
    };
  return { clock: virtualClock(t), breaker, run, fail: repeat(failure()), pass: repeat('done') };
}

/** A breaker that has opened, and whose time is up. */
async function halfOpen(t, options) {
  const made = setUp(t, { consecutiveFailures: 1, ...options });
  await made.fail();
  made.clock.tick(6001);
  assert.equal(made.breaker.state, 'half-open');
  return made;
}

test('it needs a minimum volume before a failure rate opens it', async (t) => {
  const { breaker, fail } = setUp(t);
  await fail(9);
  assert.equal(breaker.state, 'closed');
  await fail();
  assert.equal(breaker.state, 'open');
});

test('it opens when failureRate of the window has failed', async (t) => {
  const { breaker, fail, pass } = setUp(t, { failureRate: 0.25, minimumCalls: 4 });
  await pass(9);
  await fail(2);
  assert.equal(breaker.state, 'closed');
  await fail();
  assert.equal(breaker.state, 'open');
});

test('failures age out of the window', async (t) => {
  const { breaker, clock, fail } = setUp(t, { window: 1000 });
  await fail(9);
  clock.tick(1001);
  await fail(9);
  assert.equal(breaker.state, 'closed');
});

test('consecutiveFailures counts a run, which a success ends', async (t) => {
  const { breaker, fail, pass } = setUp(t, { consecutiveFailures: 3 });
  await fail(2);
  await pass();
  await fail(2);
  assert.equal(breaker.state, 'closed');
  await fail();
  assert.equal(breaker.state, 'open');
});

test('slow successes and timeouts count as failures', async (t) => {
  const { breaker, clock, run } = setUp(t, { slowCall: 100, consecutiveFailures: 2 });
  for (const delay of [99, 99, 101])
    assert.equal(await clock.settle(run(() => sleep(delay, 'done'))), 'done');
  assert.equal(breaker.state, 'closed');
  await clock.settle(rejection(run(never, { attemptTimeout: 10 })));
  assert.equal(breaker.state, 'open');
});

test('while open it rejects at once, says for how long, and lets fallback answer', async (t) => {
  const { breaker, run, fail } = setUp(t, { consecutiveFailures: 1 });
  await fail();
  const fn = script('done');
  const error = await rejection(run(fn, { maxRetries: 5 }));
  assert.ok(error instanceof CircuitOpenError);
  const { stopReason, attempts, retryAfter } = failureInfo(error);
  assert.deepEqual([error.name, stopReason, attempts], ['CircuitOpenError', 'circuitOpen', 0]);
  assertBetween(retryAfter, 4999, 6000);
  assert.equal(await run(fn, { fallback: () => 'cached' }), 'cached');
  assert.equal(fn.calls.length, 0);
  assert.deepEqual(breaker.stats(), {
    admitted: 1,
    refused: 2,
    held: 0,
    waiting: 0,
    running: 0,
    keys: 1,
  });
});

test('a call whose retry would meet the open circuit stops now, with its failure as the cause', async (t) => {
  const { clock, run } = setUp(t, { consecutiveFailures: 1 });
  const cause = failure();
  const error = await clock.settle(rejection(run(script(cause), { maxRetries: 5 })));
  assert.deepEqual([error.name, error.cause === cause, clock.now], ['CircuitOpenError', true, 0]);
});

test('a retry that waits longer than the circuit is open becomes the probe', async (t) => {
  const { breaker, clock, run } = setUp(t, { consecutiveFailures: 1, openFor: 100 });
  assert.equal(
    await clock.settle(run(script(failure(), 'done'), { maxRetries: 1, jitter: 'none' })),
    'done',
  );
  assert.equal(breaker.state, 'closed');
});

test('half-open, it admits `probes` attempts, and closes when all have succeeded', async (t) => {
  const { breaker, run } = await halfOpen(t, { probes: 2 });
  const work = [deferred(), deferred()];
  const probes = work.map(({ promise }) => run(() => promise));
  await assert.rejects(run(assert.fail), CircuitOpenError);
  for (const [index, state] of ['half-open', 'closed'].entries()) {
    work[index].resolve();
    await probes[index];
    assert.equal(breaker.state, state);
  }
});

test('each failed probe doubles the open time, with jitter, up to maxOpenFor', async (t) => {
  const { clock, run, fail, pass } = setUp(t, {
    consecutiveFailures: 1,
    openFor: 1000,
    maxOpenFor: 5000,
  });
  const stretches = new Set();
  const expectOpenFor = async (span) => {
    await fail();
    const { retryAfter } = failureInfo(await rejection(run(assert.fail)));
    assertBetween(retryAfter, span - 0.001, span * 1.2);
    stretches.add((retryAfter / span).toFixed(4));
    clock.tick(Math.ceil(retryAfter) + 1);
  };
  for (const span of [1000, 2000, 4000, 5000, 5000]) await expectOpenFor(span);
  await pass();
  await expectOpenFor(1000);
  assert.ok(stretches.size > 2);
});

test('a hung probe makes room for another after probeTimeout', async (t) => {
  const { breaker, clock, run } = await halfOpen(t, { probeTimeout: 500 });
  run(never);
  clock.tick(499);
  await assert.rejects(run(assert.fail), CircuitOpenError);
  clock.tick(2);
  await run(() => 'done');
  assert.equal(breaker.state, 'closed');
});

test('a probe that shows nothing gives up its place at once', async (t) => {
  const { breaker, run, pass } = await halfOpen(t);
  const controller = new AbortController();
  const aborted = rejection(run(never, { signal: controller.signal }));
  controller.abort();
  await aborted;
  assert.equal((await run(reply(404))).status, 404);
  await assert.rejects(
    run(() => 'done', { retryOnResult: () => assert.fail('broken') }),
    /broken/,
  );
  assert.equal(breaker.state, 'half-open');
  await pass();
  assert.equal(breaker.state, 'closed');
});

test("an old call's result does not move a later state", async (t) => {
  const { breaker, clock, run, fail, pass } = setUp(t, { consecutiveFailures: 1 });
  const old = Array.from({ length: 4 }, deferred);
  for (const { promise } of old) watch(run(() => promise));
  const expectAfter = async (settle, state) => {
    settle(failure());
    await turn();
    assert.equal(breaker.state, state);
  };
  await fail();
  await expectAfter(old[0].resolve, 'open');
  clock.tick(6001);
  await expectAfter(old[1].resolve, 'half-open');
  await expectAfter(old[2].reject, 'half-open');
  await pass();
  await expectAfter(old[3].reject, 'closed');
});

test("aborts, the caller's own faults, polling, a 401 refresh and conflicts do not open it", async (t) => {
  const { breaker, clock, run } = setUp(t, { consecutiveFailures: 1 });
  for (const [step, options] of [
    [never, { signal: AbortSignal.timeout(20) }],
    [AbortSignal.abort().reason],
    [reply(404)],
    [new TypeError('a bug')],
    [permanent(failure())],
    ['pending', { retryOnResult: () => true }],
    [reply(401), { retryOnResult: () => true }],
    [failure({ code: '40001' })],
  ]) {
    const call = run(script(step), { maxRetries: 2, ...options }).catch(() => {});
    if (step === never) while (!options.signal.aborted) await turn();
    await clock.settle(call);
    assert.equal(breaker.state, 'closed');
  }
  assert.equal(breaker.stats().running, 0);
});

test('a step of the wall clock neither holds it open nor cuts it short', async (t) => {
  const { breaker, clock, fail } = setUp(t, { consecutiveFailures: 1 });
  clock.setSystemTime(1e12);
  await fail();
  clock.setSystemTime(2e12);
  assert.equal(breaker.state, 'open');
  clock.setSystemTime(0);
  clock.tick(6001);
  assert.equal(breaker.state, 'half-open');
});

test('open() holds for every key until reset(), which forgets failures', async (t) => {
  const { breaker, clock, run, fail } = setUp(t, { consecutiveFailures: 2 });
  await fail();
  breaker.open();
  clock.tick(1e9);
  for (const key of [undefined, 'new'])
    await assert.rejects(run(assert.fail, { key }), CircuitOpenError);
  breaker.reset();
  await fail();
  assert.equal(breaker.state, 'closed');
});

test('each key has a circuit of its own', async (t) => {
  const { breaker, run, fail } = setUp(t, { consecutiveFailures: 1 });
  await fail(1, { key: 7 });
  breaker.for('by hand').open();
  for (const key of ['7', 7n, 'by hand'])
    await assert.rejects(run(assert.fail, { key }), CircuitOpenError);
  await assert.rejects(run(assert.fail, { breaker: breaker.for(7), key: 8 }), CircuitOpenError);
  for (const key of [8, '', '七', undefined])
    assert.equal(await run(() => 'done', { key }), 'done');
  assert.deepEqual(
    [breaker.state, breaker.for(7).state, breaker.for(8).state, breaker.for('unseen').state],
    ['open', 'open', 'closed', 'closed'],
  );
  assert.equal(await run(() => 'done', { key: 7, breaker: false }), 'done');
});

test('onChange reports each change once, with its key', async (t) => {
  const changes = [];
  const { breaker, clock, run, fail } = setUp(t, {
    consecutiveFailures: 1,
    onChange: ({ state, key }) => changes.push(`${key} ${state}`),
  });
  await fail(3, { key: 'a' });
  clock.tick(6001);
  await run(turn, { key: 'a' });
  await turn();
  breaker.for('b').open();
  breaker.for('b').open();
  await turn();
  assert.deepEqual(changes, ['a open', 'a half-open', 'a closed', 'b open']);
});

test('in createFetch it is kept per origin, or per key', async (t) => {
  const [broken, healthy] = [await serve(t, 503), await serve(t, 200)];
  const breaker = circuitBreaker({ consecutiveFailures: 1, openFor: 600_000 });
  const api = createFetch({ breaker, maxRetries: 0 });
  await api(`${broken.url}/one`);
  await assert.rejects(api(`${broken.url}/two`), CircuitOpenError);
  assert.equal((await api(healthy.url)).status, 200);
  assert.equal(breaker.for(broken.url).state, 'open');
  await api.with({ key: (url, init) => `${init.method} ${url.pathname}` })(`${broken.url}/three`, {
    method: 'PUT',
  });
  assert.equal(breaker.for('PUT /three').state, 'open');
});
