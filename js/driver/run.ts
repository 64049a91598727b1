// Running one attempt.
import { Attempt } from './attempt.js';
import { discard } from './bodies.js';
import type { Call } from './call.js';
import { clearAlarm, setAlarm } from './clock.js';
import { race } from './waits.js';

/** Of a call's latest attempt. */
export enum Phase {
  Ended,
  Running,
  /** Its time ran out first. */
  Expired,
}

/** Starts an attempt. Its promise also resolves, with nothing, if the attempt is cut short. */
export function run(call: Call, time?: number): Promise<unknown> {
  const { fn, ties } = call;
  const attempt = new Attempt(call, ++call.attempts, call.threw ? call.outcome : undefined);
  call.attempt = attempt;
  call.phase = Phase.Running;
  call.tally?.attempted(call.attempts > 1);
  timeAttempt(call, time);
  let pending: Promise<unknown>;
  try {
    pending = Promise.resolve(
      ties?.observer
        ? ties.observer.around(fn.bind(undefined, attempt), call.attempts)
        : fn(attempt),
    );
  } catch (error) {
    pending = Promise.reject(error);
  }
  call.pending = pending;
  return call.interruptible || call.exchange?.hooked ? race(call, pending) : pending;
}

export function timeAttempt(call: Call, time?: number): void {
  const { attemptTimeout, unref } = call.settings.options;
  if (attemptTimeout !== undefined) setAlarm(call, attemptTimeout, unref, time);
}

/** Keeps an attempt's outcome, unless it was cut short. */
export function record(call: Call, threw: boolean, outcome: unknown): void {
  clearAlarm(call);
  if (call.ending || call.phase === Phase.Expired) return;
  call.phase = Phase.Ended;
  call.threw = threw;
  call.outcome = outcome;
}

/** Gives up on an attempt whose outcome, come or to come, the caller will not get. */
export function abandon(call: Call, reason: unknown): void {
  if (call.attempt) Attempt.abort(call.attempt, reason);
  if (call.pending) discard(call.pending, call.settings.options.onDiscard);
  call.pending = undefined;
}
