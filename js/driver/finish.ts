// The two ends of a call.
import { Detail } from '../engine/codes.js';
import { CircuitOpenError, QueueFullError, TimeoutError, unwrap } from '../errors.js';
import type { StopReason } from '../types/events.js';
import { isResponse, release, responseOf } from './bodies.js';
import type { Call, Ending } from './call.js';
import { clearAlarm } from './clock.js';
import { eventOf, tell } from './events.js';
import { detail, failures } from './facts.js';
import { abandon } from './run.js';
import { leave, waveOut } from './seats.js';
import { isObject } from './signals.js';
import { untie } from './ties.js';

export function succeed(call: Call): unknown {
  const { ties, tally } = call;
  if (call.stamp < 0 ? call.id >= 0 : !waveOut(call)) leave(call, true);
  if (ties || call.exchange) untie(call, call.attempt);
  if (tally) tally.successes++;
  if (ties?.observer || call.settings.options.onSuccess) tell(call, 'onSuccess');
  return call.outcome;
}

export async function giveUp(call: Call): Promise<unknown> {
  const { fallback } = call.settings.options;
  const response = responseOf(call.outcome, call.threw);
  call.outcome = unwrap(call.outcome);
  clearAlarm(call);
  call.ties?.deadline?.clear();
  let ending = call.ending as Ending;
  ending[1] ??= ownError(ending[0], call.threw || call.history ? { cause: call.outcome } : {});
  if (ending[1]) abandon(call, ending[1][0]);
  // The attempt's own abort listeners may have aborted the call.
  ending = call.ending as Ending;
  const [stopReason, replaced] = ending;
  const final = replaced ? replaced[0] : call.outcome;

  const { attempt: attempts, kind, elapsed, label, history } = eventOf(call);
  const retryAfter = call.id < 0 ? undefined : detail(call.id, Detail.After);
  if (isObject(final)) {
    failures.set(final, { stopReason, kind, attempts, elapsed, retryAfter, label, history });
  }
  leave(call, false);
  if (call.tally) call.tally.failures++;
  tell(call, 'onGiveUp');
  let kept = !replaced;
  try {
    if (
      fallback &&
      stopReason !== 'aborted' &&
      stopReason !== 'hookFailed' &&
      kind !== 'cancelled'
    ) {
      kept = false;
      // Only an abort can still change the ending.
      const value = await new Promise((resolve, reject) => {
        call.resume = resolve;
        if (call.ending !== ending) resolve(undefined);
        else Promise.resolve(fallback(eventOf(call))).then(resolve, reject);
      });
      if (call.ending !== ending) throw call.ending?.[1]?.[0];
      kept = isResponse(value) && value.body === response?.body;
      return value;
    }
    if (replaced || call.threw) throw final;
    return final;
  } finally {
    if (!kept) release(response);
    untie(call, replaced ? undefined : call.attempt);
  }
}

/** The error of a reason that the last failure would not explain. */
function ownError(reason: StopReason, options: ErrorOptions): [Error] | undefined {
  if (reason === 'totalTimeout')
    return [new TimeoutError('respite: totalTimeout ran out', options)];
  if (reason === 'circuitOpen')
    return [new CircuitOpenError('respite: the circuit is open', options)];
  if (reason === 'queueFull') return [new QueueFullError("respite: the limiter's queue is full")];
  if (reason === 'costTooHigh')
    return [new RangeError("respite: cost is above a limiter's limit or burst")];
}
