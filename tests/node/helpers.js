import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { setImmediate as turn } from 'node:timers/promises';
import { promisify } from 'node:util';
import FakeTimers from '@sinonjs/fake-timers';

export { turn };

/** Retries with no wait to speak of. */
export const quick = { baseDelay: 1, maxDelay: 1 };

/** Fake time for the rest of a test. */
export function virtualClock(t, toFake = ['setTimeout', 'clearTimeout', 'performance', 'Date']) {
  const clock = FakeTimers.install({ toFake });
  t.after(() => clock.uninstall());
  /** Fires timers in order until `promise` settles, and fails if nothing is left that could settle it. */
  clock.settle = async (promise) => {
    const state = watch(promise);
    for (await turn(); !state.settled; await turn()) {
      assert.ok(clock.countTimers(), 'the call hangs, with no timer left');
      clock.next();
    }
    return promise;
  };
  return clock;
}

/** A promise's state, to be read at any time. */
export function watch(promise) {
  const state = { settled: false };
  promise.then(
    (value) => Object.assign(state, { settled: true, value }),
    (error) => Object.assign(state, { settled: true, error }),
  );
  return state;
}

/** What a promise rejects with. */
export function rejection(promise) {
  return promise.then(
    (value) => assert.fail(`expected a rejection, got ${value}`),
    (error) => error,
  );
}

/**
 * An operation that takes each of `steps` in turn; the last repeats. It throws an error, calls a
 * function, and returns anything else. `calls` has each attempt's context, and `times` its `Date.now()`.
 */
export function script(...steps) {
  const fn = async (context) => {
    fn.times.push(Date.now());
    const step = steps[Math.min(fn.calls.push(context), steps.length) - 1];
    if (step instanceof Error) throw step;
    return typeof step === 'function' ? step(context) : step;
  };
  return Object.assign(fn, { calls: [], times: [] });
}

export const gaps = (times) => times.slice(1).map((time, index) => time - times[index]);
export const never = () => new Promise(() => {});
export const sleep = (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value));
export const failure = (fields) => Object.assign(new Error('failed'), fields);
export const reply = (status, headers, body) => () => new Response(body, { status, headers });

export function deferred() {
  const result = {};
  result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
  return result;
}

export function assertBetween(value, least, most) {
  assert.ok(value >= least && value <= most, `${value} is not between ${least} and ${most}`);
}

/** A wait in line ends on a whole millisecond, so each may add one. */
export function assertTimes(times, expected) {
  const close = (time, index) => time >= expected[index] && time <= expected[index] + index + 1;
  assert.deepEqual(
    times.map((time, index) => (close(time, index) ? expected[index] : time)),
    expected,
  );
}

/** Runs a module in a process of its own, with this one's engine, and returns what it prints. */
export async function runModule(source) {
  const preload = process.execArgv.some((flag) => flag.includes('no-wasm'))
    ? ['--import', 'respite/no-wasm']
    : [];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [...preload, '--input-type=module', '--eval', source],
    { cwd: new URL('.', import.meta.url), timeout: 60_000 },
  );
  return stdout.trim();
}
