// What must hold however successes, failures, aborts, timeouts and hooks interleave.
// `SEEDS=5000` plays more crowds of calls, and `FIRST_SEED=123 SEEDS=1` plays one again.
import assert from 'node:assert/strict';
import { AsyncResource } from 'node:async_hooks';
import { getEventListeners } from 'node:events';
import { before, mock, test } from 'node:test';
import FakeTimers from '@sinonjs/fake-timers';
import { CircuitOpenError, QueueFullError, TimeoutError } from 'respite';
import { play } from './world.js';

const worlds = new Map();

before(async () => {
  const first = Number(process.env.FIRST_SEED ?? 1);
  const clock = FakeTimers.install({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  // As real timers do, these keep the context in which they were set.
  mock.method(globalThis, 'setTimeout', (fire, ...rest) =>
    clock.setTimeout(AsyncResource.bind(fire), ...rest),
  );
  // The deadline of a body that was handed over is meant to outlive its call.
  mock.method(AbortSignal, 'timeout', () => new AbortController().signal);
  // Hooks that only watch throw here on purpose, and that is logged.
  mock.method(console, 'error', () => {});
  for (let seed = first; seed < first + Number(process.env.SEEDS ?? 300); seed++) {
    worlds.set(seed, await play(seed, clock));
    clock.runAll();
  }
  mock.restoreAll();
  clock.uninstall();
});

function forEachWorld(title, check) {
  test(title, () => {
    for (const [seed, world] of worlds) {
      try {
        check(world);
      } catch (cause) {
        throw new Error(`seed ${seed}: ${cause.message}`, { cause });
      }
    }
  });
}

function forEachCall(title, check) {
  forEachWorld(title, (world) => {
    for (const call of world.calls) check(call);
  });
}

const named = (call, ...names) => call.hooks.filter((hook) => names.includes(hook.name));
const ending = (call) => named(call, 'onSuccess', 'onGiveUp')[0];
const work = (call) => [
  ...call.attempts,
  ...named(call, 'retryOnError', 'retryOnResult', 'onRetry', 'beforeAttempt'),
];
/** An attempt holds its permit until it ends or is aborted. */
const isLive = (attempt, { order }) =>
  attempt.order <= order && !(attempt.ended?.order < order || attempt.aborted?.order < order);

/** A hedge's two copies are one attempt. */
function attemptsThrough(world, uses) {
  const calls = world.calls.filter((call) => call.options.limiter && uses(call.options));
  return calls.flatMap(({ attempts }) =>
    attempts.filter((it, index) => !it.number || it.number !== attempts[index - 1]?.number),
  );
}

test('the crowds reach every way in which these calls can end', () => {
  const calls = [...worlds.values()].flatMap((world) => world.calls);
  const reasons = new Set(calls.map((call) => ending(call)?.event.stopReason ?? 'success'));
  const expected = `success notRetryable unsafe maxRetries retryWindow totalTimeout budget
    circuitOpen queueFull aborted hookFailed`.split(/\s+/);
  assert.deepEqual(
    expected.filter((reason) => !reasons.has(reason)),
    [],
  );
});

forEachCall('a call settles, after exactly one of onSuccess and onGiveUp', (call) => {
  assert.ok(call.settled);
  assert.equal(named(call, 'onSuccess', 'onGiveUp').length, 1);
  assert.ok(ending(call).order < call.settled.order);
});

forEachCall('nothing starts after a call has ended', (call) => {
  assert.ok(work(call).every(({ order }) => order < ending(call).order));
  assert.ok(call.hooks.every(({ order }) => order < call.settled.order));
});

forEachCall('nothing starts after an abort', (call) => {
  const abort = call.controller?.abortedAt?.order ?? Infinity;
  const late = [...work(call), ...named(call, 'fallback')].filter(({ order }) => order > abort);
  assert.deepEqual(
    late.map(({ name }) => name ?? `an attempt of ${call.via}`),
    [],
  );
});

forEachCall('an abort rejects at once with its reason', ({ controller, ...call }) => {
  if (!(controller?.abortedAt?.order < call.settled.order)) return;
  assert.equal(call.settled.time, Math.max(controller.abortedAt.time, call.started.time));
  if (controller.abortedAt.order > ending(call).order) return;
  assert.ok(call.settled.rejected);
  assert.equal(call.settled.value, controller.signal.reason);
});

forEachCall('the caller gets the last outcome itself, or what stands in for it', (call) => {
  const { value, rejected } = call.settled;
  const { signal } = call.controller ?? {};
  if (call.substitutes.includes(value) || (signal?.aborted && value === signal.reason)) return;
  if ([TimeoutError, CircuitOpenError, QueueFullError].some((own) => value instanceof own)) return;
  const last = call.attempts.slice(call.via === 'hedge' ? -2 : -1);
  assert.ok(last.some((it) => it.ended && it.value === value && !!it.threw === rejected));
});

forEachCall('a call keeps to maxRetries', ({ attempts, options, via }) => {
  if (attempts.some((attempt) => attempt.progressed)) return;
  assert.ok(attempts.length <= (options.maxRetries + 1) * (via === 'hedge' ? 2 : 1));
});

forEachCall('a call keeps to totalTimeout', (call) => {
  assert.ok(ending(call).time - call.started.time <= (call.options.totalTimeout ?? Infinity));
});

forEachCall('no retry starts after retryWindow', ({ attempts, options, started, via }) => {
  // A hedge's copy and a hook of `createFetch` are inside an attempt that has started already.
  if (via !== 'retryWithBackoff' && via !== 'createRetry') return;
  for (const { time } of attempts.slice(1))
    assert.ok(time - started.time <= (options.retryWindow ?? Infinity) + 1);
});

forEachCall('an attempt has ended or is aborted before the next, and before the end', (call) => {
  for (const next of [...(call.via === 'hedge' ? [] : call.attempts), call.settled])
    assert.ok(call.attempts.every((attempt) => attempt === next || !isLive(attempt, next)));
});

forEachCall('a POST is sent again only after a 429, unless a judge says so', (call) => {
  if (call.via !== 'POST' || call.hooks.some((hook) => hook.answer)) return;
  assert.ok(call.attempts.slice(0, -1).every(({ value }) => value?.status === 429));
});

forEachCall('every response is released, but for the one that the caller gets', (call) => {
  for (const { value, released } of call.attempts) {
    if (!(value instanceof Response)) continue;
    if (value !== call.settled.value) assert.ok(released, `${call.via} leaked a ${value.status}`);
    else assert.ok(!value.bodyUsed, `${call.via} returned a ${value.status} that is unreadable`);
  }
});

forEachCall('a result that came too late goes to onDiscard, once', (call) => {
  for (const { value, threw, ended, aborted } of call.attempts) {
    if (!ended || threw) continue;
    const times = call.discarded.filter((discarded) => discarded === value).length;
    if (aborted?.order < ended.order) assert.equal(times, 1, call.via);
    else assert.ok(times <= +(value !== call.settled.value), call.via);
  }
});

forEachCall("attempts and hooks run in their own call's async context", (call) => {
  assert.ok([...call.attempts, ...call.hooks].every(({ context }) => context === call));
});

forEachWorld('no key runs more attempts at once than its concurrency', (world) => {
  for (const key of ['a', 'b']) {
    const uses = (options) => options.key === key && options.limiter.includes(world.parts.narrow);
    const attempts = attemptsThrough(world, uses);
    for (const start of attempts)
      assert.ok(attempts.filter((it) => isLive(it, start)).length <= world.limits.concurrency);
  }
});

forEachWorld('no window holds more attempts than the limit', (world) => {
  const { limit, interval } = world.limits;
  // `beforeAttempt` runs after admission, and may take any time.
  const calls = world.calls.filter((call) => !named(call, 'beforeAttempt').length);
  const uses = ({ limiter }) => limiter.at(-1) !== world.parts.narrow;
  const times = attemptsThrough({ calls }, uses).map(({ time }) => time);
  for (const start of times)
    assert.ok(times.filter((time) => time >= start && time < start + interval).length <= limit);
});

forEachWorld('every permit and every place in line comes back', (world) => {
  for (const part of Object.values(world.parts)) {
    const { running, waiting } = part.stats();
    assert.deepEqual({ running, waiting }, { running: 0, waiting: 0 });
  }
});

forEachWorld('no timer is left, and at most one listener on a signal', (world) => {
  assert.equal(world.strayTimers, 0);
  for (const { signal } of world.controllers)
    assert.ok(getEventListeners(signal, 'abort').length <= 1);
});
