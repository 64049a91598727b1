import assert from 'node:assert/strict';
import { AsyncLocalStorage } from 'node:async_hooks';
import { test } from 'node:test';
import { hedge, permanent, retryWithBackoff } from 'respite';
import { hang, serve } from '../support/server.js';
import {
  failure,
  gaps,
  never,
  quick,
  rejection,
  reply,
  script,
  sleep,
  turn,
  virtualClock,
} from './helpers.js';

const after = (delay, step) => () => sleep(delay).then(script(step));
const aborted = (fn) => fn.calls.map(({ signal }) => signal.aborted);

test('a quick operation runs once, and leaves no timer', async (t) => {
  const clock = virtualClock(t);
  const fn = script(after(99, 'done'));
  assert.equal(await clock.settle(hedge(fn, { delay: 100 })()), 'done');
  assert.deepEqual([aborted(fn), clock.countTimers()], [[false], 0]);
});

test('a slow one gets one second copy; the first to succeed wins, and the loser is aborted', async (t) => {
  const clock = virtualClock(t);
  for (const [first, winner, signals] of [
    [900, 'second', [true, false]],
    [300, 'first', [false, true]],
  ]) {
    const fn = script(after(first, 'first'), after(500, 'second'));
    assert.equal(await clock.settle(hedge(fn, { delay: 100 })()), winner);
    assert.deepEqual([gaps(fn.times), aborted(fn)], [[100], signals]);
    assert.equal(fn.calls[0].idempotencyKey, fn.calls[1].idempotencyKey);
  }
});

test('a copy that fails leaves the race to the other; if both fail, the last failure stands', async (t) => {
  const clock = virtualClock(t);
  for (const step of [failure(), reply(503), failure({ config: { method: 'post' } })])
    assert.equal(
      await clock.settle(hedge(script(after(150, step), after(200, 'done')), { delay: 100 })()),
      'done',
    );
  const last = failure();
  assert.equal(
    await clock.settle(rejection(hedge(script(after(500, last), failure()), { delay: 100 })())),
    last,
  );
});

test('a failure that no copy could mend ends the race', async (t) => {
  const clock = virtualClock(t);
  const error = failure();
  const race = (step) => clock.settle(hedge(script(never, step), { delay: 100 })());
  assert.equal(await rejection(race(permanent(error))), error);
  assert.equal((await race(reply(404))).status, 404);
});

test('a failure before the delay starts no copy', async (t) => {
  const clock = virtualClock(t);
  const fn = script(failure());
  await rejection(hedge(fn, { delay: 100 })());
  assert.deepEqual([fn.calls.length, clock.countTimers()], [1, 0]);
});

test("the loser's late result goes to onDiscard, and a late response is released", async (t) => {
  const clock = virtualClock(t);
  const [cancel, onDiscard] = [t.mock.fn(), t.mock.fn()];
  const late = new Response(new ReadableStream({ cancel }));
  await clock.settle(hedge(script(after(500, late), 'done'), { delay: 100, onDiscard })());
  await clock.runAllAsync();
  assert.deepEqual(
    [onDiscard.mock.calls.map((call) => call.arguments[0] === late), cancel.mock.callCount()],
    [[true], 1],
  );
});

test('by default it hedges at the 95th percentile, once latencies are known', async (t) => {
  const clock = virtualClock(t);
  const steps = Array.from({ length: 20 }, (_, index) => after(200 - index * 10, 'done'));
  const fn = script(...steps, never, 'copy');
  const hedged = hedge(fn);
  for (const _ of steps) await clock.settle(hedged());
  assert.equal(await clock.settle(hedged()), 'copy');
  assert.ok([190, 191].includes(gaps(fn.times).at(-1)));
});

test('second copies are budgeted', async (t) => {
  const clock = virtualClock(t);
  const fn = script(after(500, 'done'));
  const hedged = hedge(fn, { delay: 100 });
  await clock.settle(Promise.all(Array.from({ length: 200 }, () => hedged())));
  assert.equal(fn.calls.length, 200 + 20 + 10);
});

test('inside retryWithBackoff, each attempt is hedged and its timeout ends both copies', async (t) => {
  const clock = virtualClock(t);
  const fn = script(never, never, never, 'done');
  assert.equal(
    await clock.settle(
      retryWithBackoff(hedge(fn, { delay: 100 }), { ...quick, attemptTimeout: 300 }),
    ),
    'done',
  );
  assert.deepEqual(
    [fn.calls.map(({ attempt }) => attempt), aborted(fn)],
    [
      [1, 1, 2, 2],
      [true, true, true, false],
    ],
  );
});

test("an abort ends both copies with the caller's reason, and starts no more", async (t) => {
  const clock = virtualClock(t);
  for (const [wait, copies] of [
    [50, 1],
    [150, 2],
  ]) {
    const controller = new AbortController();
    const fn = script(never);
    const call = rejection(
      retryWithBackoff(hedge(fn, { delay: 100 }), { signal: controller.signal }),
    );
    await clock.tickAsync(wait);
    controller.abort('reason');
    assert.equal(await call, 'reason');
    await turn();
    assert.deepEqual(
      [fn.calls.map(({ signal }) => signal.reason), clock.countTimers()],
      [Array(copies).fill('reason'), 0],
    );
  }
});

test("the second copy runs in the caller's async context, under fake timers too", async (t) => {
  const clock = virtualClock(t);
  const storage = new AsyncLocalStorage();
  const hedged = hedge(
    script(never, () => storage.getStore()),
    { delay: 100 },
  );
  assert.equal(await clock.settle(storage.run('caller', hedged)), 'caller');
});

test('a real request that hangs is overtaken, and its connection closed', async (t) => {
  const { url, requests } = await serve(t, hang, { status: 200, body: 'done' });
  const response = await hedge(({ signal }) => fetch(url, { signal }), { delay: 20 })();
  assert.equal(await response.text(), 'done');
  await requests[0].closed;
});
