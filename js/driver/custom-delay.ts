import { engine } from '../engine/instance.js';
import type { Kind } from '../types/events.js';
import type { RetryOptions } from '../types/options.js';

/** What the user's `backoff` function gives for a retry; 0 if `backoff` is no function. */
export function customDelay(
  options: RetryOptions<never, unknown>,
  kind: Kind | undefined,
  retry: number,
): number {
  const backoff = options.perKind?.[kind as Kind]?.backoff ?? options.backoff;
  const delay = typeof backoff === 'function' ? backoff(retry) : 0;
  if (typeof delay === 'number' && engine.isDelay(delay)) return delay;
  throw new RangeError('respite: backoff must return a number, 0 or more');
}
