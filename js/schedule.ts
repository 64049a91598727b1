import { customDelay } from './driver/custom-delay.js';
import { engine, requireEngine } from './engine/instance.js';
import { retrySettings } from './retry.js';
import type { RetryOptions } from './types/options.js';

/** The `maxRetries` delays that these options give; with a `seed`, those that a call would wait. */
export function backoffSchedule(options?: RetryOptions<never, unknown>): Iterable<number> {
  requireEngine();
  const settings = retrySettings(options);
  return {
    *[Symbol.iterator]() {
      const entropy = Math.random();
      const entry = (retry: number, previous: number, custom: number) =>
        engine.scheduled(settings.ticket(), entropy, retry, previous, custom);
      let delay = 0;
      // The first look finds the end without calling the user's function past it.
      for (let retry = 0; entry(retry, delay, 0) >= 0; retry++) {
        delay = entry(retry, delay, customDelay(settings.options, undefined, retry));
        yield delay;
      }
    },
  };
}
