// Interleavings too rare for a few hundred seeds to be sure of meeting.
import assert from 'node:assert/strict';
import { afterEach, beforeEach, mock, test } from 'node:test';
import { setImmediate as turn } from 'node:timers/promises';
import FakeTimers from '@sinonjs/fake-timers';
import { rateLimiter, retryWithBackoff } from 'respite';

let clock;
beforeEach(() => {
  clock = FakeTimers.install({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
});
afterEach(() => clock.uninstall());

async function settle(promise) {
  const [[{ value, reason }]] = await Promise.all([
    Promise.allSettled([promise]),
    clock.runAllAsync(),
  ]);
  return value ?? reason;
}

/** Aborts the whole call as soon as one of its attempts is aborted. */
function chain(signal, controller) {
  signal.addEventListener('abort', () => controller.abort('stop'));
}

test('no judge is asked when a timed-out attempt aborts its own call', async () => {
  const controller = new AbortController();
  const judge = mock.fn();
  const call = retryWithBackoff(({ signal }) => new Promise(() => chain(signal, controller)), {
    signal: controller.signal,
    attemptTimeout: 10,
    retryOnError: judge,
    retryOnResult: judge,
  });
  assert.equal(await settle(call), 'stop');
  assert.equal(judge.mock.callCount(), 0);
});

test('onGiveUp and the caller agree when giving up aborts the call', async () => {
  const controller = new AbortController();
  const onGiveUp = mock.fn();
  const call = retryWithBackoff(({ signal }) => new Promise(() => chain(signal, controller)), {
    signal: controller.signal,
    totalTimeout: 10,
    onGiveUp,
  });
  assert.equal(await settle(call), onGiveUp.mock.calls[0].arguments[0].error);
});

test('a slow onRetry does not carry a retry past retryWindow', async () => {
  const fn = mock.fn(() => new Response('busy', { status: 503 }));
  const onRetry = () => new Promise((resolve) => setTimeout(resolve, 500));
  const response = await settle(retryWithBackoff(fn, { baseDelay: 10, retryWindow: 100, onRetry }));
  assert.equal(fn.mock.callCount(), 1);
  assert.equal(await response.text(), 'busy');
});

for (const [status, body] of [
  [202, 'pending'],
  [503, 'long'.repeat(10_000)],
]) {
  test(`a ${status} is readable when retryWindow ends its retry's wait in line`, async () => {
    const call = retryWithBackoff(() => new Response(body, { status }), {
      baseDelay: 10,
      retryWindow: 100,
      limiter: rateLimiter({ limit: 1 }),
      retryOnResult: () => true,
    });
    await turn();
    assert.equal(await (await settle(call)).text(), body);
  });
}
