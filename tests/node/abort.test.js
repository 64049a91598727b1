import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import { failureInfo, retryWithBackoff } from 'respite';
import { collect } from '../support/memory.js';
import {
  deferred,
  failure,
  never,
  quick,
  rejection,
  reply,
  script,
  turn,
  virtualClock,
  watch,
} from './helpers.js';

const listeners = (signal) => getEventListeners(signal, 'abort').length;

test('a signal that has aborted starts nothing', async () => {
  const fn = script('done');
  for (const reason of [failure(), 'text', null])
    assert.equal(
      await rejection(retryWithBackoff(fn, { signal: AbortSignal.abort(reason) })),
      reason,
    );
  assert.equal(fn.calls.length, 0);
});

for (const [moment, step, options] of [
  ['while fn hangs', never],
  ['during a wait', failure()],
  ['during onRetry', failure(), { onRetry: never }],
  ['during retryOnError', failure(), { retryOnError: never }],
  ['during retryOnResult', 'done', { retryOnResult: never }],
  ['during fallback', failure(), { maxRetries: 0, fallback: never }],
  ['during a peek at an error body', () => new Response(new ReadableStream(), { status: 429 })],
]) {
  test(`an abort ${moment} rejects at once, and nothing follows`, async (t) => {
    const clock = virtualClock(t);
    const controller = new AbortController();
    const fn = script(step);
    const call = watch(
      retryWithBackoff(fn, {
        attemptTimeout: 9000,
        totalTimeout: 90_000,
        ...options,
        signal: controller.signal,
      }),
    );
    await turn();
    assert.equal(call.settled, false);
    controller.abort('reason');
    await turn();
    assert.deepEqual(call, { settled: true, error: 'reason' });
    assert.deepEqual(
      [fn.calls.length, clock.countTimers(), listeners(controller.signal)],
      [1, 0, 0],
    );
  });
}

test("an abort reaches the attempt's signal synchronously, with its reason", async () => {
  const controller = new AbortController();
  const fn = script(never);
  const call = rejection(retryWithBackoff(fn, { signal: controller.signal }));
  const { signal } = fn.calls[0];
  controller.abort();
  assert.equal(signal.reason, controller.signal.reason);
  assert.equal(failureInfo(await call).stopReason, 'aborted');
});

test('fn or a hook may abort its own call', async () => {
  for (const place of ['fn', 'onRetry', 'retryOnError']) {
    const controller = new AbortController();
    const abort = () => controller.abort('reason');
    const fn = script(place === 'fn' ? abort : failure());
    const hooks = place === 'fn' ? {} : { [place]: abort };
    assert.equal(
      await rejection(retryWithBackoff(fn, { ...hooks, signal: controller.signal })),
      'reason',
    );
    assert.equal(fn.calls.length, 1);
  }
});

test('after an abort no further judge, onRetry or fallback runs, and onGiveUp does', async (t) => {
  const controller = new AbortController();
  const [unwanted, onGiveUp] = [t.mock.fn(), t.mock.fn()];
  await rejection(
    retryWithBackoff(script(failure()), {
      signal: controller.signal,
      retryOnError: [() => controller.abort(), unwanted],
      onRetry: unwanted,
      fallback: unwanted,
      onGiveUp,
    }),
  );
  await turn();
  assert.equal(unwanted.mock.callCount(), 0);
  assert.deepEqual(
    onGiveUp.mock.calls.map((call) => call.arguments[0].stopReason),
    ['aborted'],
  );
});

test('a result that comes after the abort goes to onDiscard', async (t) => {
  const controller = new AbortController();
  const work = deferred();
  const onDiscard = t.mock.fn();
  const call = rejection(
    retryWithBackoff(() => work.promise, { signal: controller.signal, onDiscard }),
  );
  controller.abort();
  await call;
  work.resolve('connection');
  await turn();
  assert.deepEqual(
    onDiscard.mock.calls.map((call) => call.arguments),
    [['connection']],
  );
});

test('a result that races an abort is either returned or discarded, never lost', async () => {
  for (const judged of [false, true]) {
    for (let ticks = 0; ticks < 12; ticks++) {
      const controller = new AbortController();
      const seen = [];
      const keep = (value) => seen.push(value);
      const options = {
        signal: controller.signal,
        onDiscard: keep,
        retryOnResult: judged ? async () => false : undefined,
      };
      retryWithBackoff(async () => 'connection', options).then(keep, () => {});
      for (let tick = 0; tick < ticks; tick++) await undefined;
      controller.abort();
      await turn();
      assert.deepEqual(
        seen,
        ['connection'],
        `after ${ticks} microtasks${judged ? ', with a judge' : ''}`,
      );
    }
  }
});

test('an abort during a hook releases the response in hand', async (t) => {
  const controller = new AbortController();
  const cancel = t.mock.fn();
  const fn = reply(503, {}, new ReadableStream({ cancel }));
  await rejection(
    retryWithBackoff(fn, { signal: controller.signal, onRetry: () => controller.abort() }),
  );
  assert.equal(cancel.mock.callCount(), 1);
});

test("an abort that is fn's own is cancelled: no retry, and no fallback", async () => {
  const fn = script(() => AbortSignal.abort().throwIfAborted());
  const error = await rejection(retryWithBackoff(fn, { ...quick, fallback: () => 'replaced' }));
  assert.deepEqual([failureInfo(error).kind, fn.calls.length], ['cancelled', 1]);
});

test('a shared signal carries one listener, and aborts every call', async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const steps = [never, failure(), ({ signal }) => signal];
  const calls = Array.from({ length: 300 }, (_, index) =>
    watch(
      retryWithBackoff(script(steps[index % 3]), { signal, jitter: 'none', baseDelay: 30_000 }),
    ),
  );
  await turn();
  assert.equal(listeners(signal), 1);
  await collect();
  controller.abort('reason');
  await turn();
  for (const { error, value } of calls) assert.equal(error ?? value.reason, 'reason');
});

test('a signal is left with no listener once its calls are collected', async () => {
  const { signal } = new AbortController();
  for (let call = 0; call < 100; call++) {
    await retryWithBackoff((context) => (call % 2 ? context.signal.aborted : call), { signal });
    assert.ok(listeners(signal) <= 1);
  }
  await collect();
  assert.equal(listeners(signal), 0);
});

test("the winning attempt's signal follows the caller's, also after garbage collection", async () => {
  for (const fn of [({ signal }) => ({ signal }), (context) => context]) {
    const controller = new AbortController();
    const result = await retryWithBackoff(script(failure(), fn), {
      ...quick,
      signal: controller.signal,
    });
    await collect();
    assert.equal(result.signal.aborted, false);
    controller.abort('reason');
    assert.equal(result.signal.reason, 'reason');
  }
});

test('the link holds through nested calls', async () => {
  const controller = new AbortController();
  const inner = ({ signal }) =>
    retryWithBackoff((context) => ({ signal: context.signal }), { signal });
  const { signal } = await retryWithBackoff(inner, { signal: controller.signal });
  await collect();
  controller.abort('reason');
  assert.equal(signal.reason, 'reason');
});

test('a timeout signal that nobody else holds still ends the call', async () => {
  const call = rejection(
    retryWithBackoff(script(failure()), { maxRetries: Infinity, signal: AbortSignal.timeout(200) }),
  );
  await collect();
  assert.equal((await call).name, 'TimeoutError');
});

test('signal: null is no signal', async () => {
  assert.equal(await retryWithBackoff(({ signal }) => signal.aborted, { signal: null }), false);
});
