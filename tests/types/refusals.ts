import {
  circuitBreaker,
  createFetch,
  createRetry,
  rateLimiter,
  retryBudget,
  retryWithBackoff,
} from 'respite';

const fn = async () => 1;

// @ts-expect-error: a promise has started already, and cannot be repeated
retryWithBackoff(fn());
// @ts-expect-error: a peer's spelling
retryWithBackoff(fn, { retries: 3 });
// @ts-expect-error: times are numbers
retryWithBackoff(fn, { baseDelay: '1s' });
// @ts-expect-error: no such shape
retryWithBackoff(fn, { backoff: 'cubic' });
// @ts-expect-error: a backoff function is not awaited
retryWithBackoff(fn, { backoff: async () => 1 });
// @ts-expect-error: no such jitter
retryWithBackoff(fn, { jitter: true });
// @ts-expect-error: no such kind
retryWithBackoff(fn, { perKind: { flaky: {} } });
// @ts-expect-error: perKind takes delays and limits alone
retryWithBackoff(fn, { perKind: { server: { totalTimeout: 1 } } });
// @ts-expect-error: a long answer needs `retry`
retryWithBackoff(fn, { retryOnError: () => ({ after: 1 }) });
// @ts-expect-error: the result is a number
retryWithBackoff(fn, { retryOnResult: ({ result }) => result.status === 503 });
// @ts-expect-error: a controller is no signal
retryWithBackoff(fn, { signal: new AbortController() });
// @ts-expect-error: an option of createFetch alone
createRetry({ idempotencyKey: true });
// @ts-expect-error: a key function belongs to createFetch
createRetry({ key: () => 'key' });
// @ts-expect-error: a budget is no breaker
createRetry({ breaker: retryBudget() });
// @ts-expect-error: a breaker is no limiter
createRetry({ limiter: [circuitBreaker()] });
// @ts-expect-error: a limiter is no pacer
createFetch({ pacer: rateLimiter() });
// @ts-expect-error: a fallback of fetch gives a Response
createFetch({ fallback: () => null });
// @ts-expect-error: statuses are numbers
createFetch({ retryStatuses: ['503'] });
// @ts-expect-error: an option of the limiter
circuitBreaker({ limit: 1 });
// @ts-expect-error: state is read-only
circuitBreaker().state = 'open';
