import { Call, type CallOptions } from './driver/call.js';
import { Tally } from './driver/tally.js';
import { Scope } from './engine/codes.js';
import { merge, Settings } from './engine/options.js';
import type { Operation } from './types/events.js';
import type { Retry, RetryOptions } from './types/options.js';

let defaults: Settings<CallOptions> | undefined;

/** Checked settings from a user's options. */
export function retrySettings(options?: object): Settings<CallOptions> {
  defaults ??= new Settings(Scope.Retry, {});
  if (options === undefined) return defaults;
  return new Settings(Scope.Retry, merge<CallOptions>(undefined, options), defaults);
}

function start(
  fn: Operation<unknown>,
  settings: Settings<CallOptions>,
  tally?: Tally,
): Promise<unknown> {
  if (typeof fn !== 'function') throw new TypeError('respite: fn must be a function');
  return new Call(fn, settings, tally).start();
}

/**
 * Calls `fn` until it succeeds or it is time to give up. The promise then settles with the last
 * result or the last error, unchanged.
 */
export function retryWithBackoff<Result, Fallback = never>(
  fn: Operation<Result>,
  options?: RetryOptions<Result, Fallback>,
): Promise<Result | Fallback> {
  try {
    return start(fn, retrySettings(options)) as Promise<Result>;
  } catch (error) {
    return Promise.reject(error);
  }
}

/** `retryWithBackoff` with its options checked once and bound. */
export function createRetry<Fallback = never>(
  options?: RetryOptions<unknown, Fallback>,
): Retry<Fallback> {
  return bind(retrySettings(options), new Tally()) as Retry<Fallback>;
}

function bind(settings: Settings<CallOptions>, tally: Tally): unknown {
  const retry = (fn: Operation<unknown>, overrides?: CallOptions) => {
    try {
      return start(fn, settings.with(overrides), tally);
    } catch (error) {
      return Promise.reject(error);
    }
  };
  retry.with = (overrides: CallOptions) => bind(settings.with(overrides), tally);
  retry.stats = () => tally.stats();
  return retry;
}
