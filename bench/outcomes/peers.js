// Each peer has ten retries, its own default delays, and jitter switched on.
import { AdaptiveRetryStrategy } from '@smithy/util-retry';
import * as cockatiel from 'cockatiel';
import ky from 'ky';
import pRetry from 'p-retry';

const RETRIES = 10;

async function fetchOrThrow(url) {
  const response = await fetch(url);
  if (response.ok) return response;
  throw Object.assign(new Error(`HTTP ${response.status}`), { response });
}

const cockatielRetry = () =>
  cockatiel.retry(cockatiel.handleAll, {
    maxAttempts: RETRIES,
    backoff: new cockatiel.ExponentialBackoff(),
  });

function cockatielWithBreaker(halfOpenAfter) {
  const breaker = new cockatiel.ConsecutiveBreaker(5);
  const circuit = cockatiel.circuitBreaker(cockatiel.handleAll, { halfOpenAfter, breaker });
  const policy = cockatiel.wrap(cockatielRetry(), circuit);
  return (url) => policy.execute(() => fetchOrThrow(url));
}

/** The strategy does the waiting; the AWS SDK's middleware drives it with a loop like this one. */
function awsAdaptive() {
  const strategy = new AdaptiveRetryStrategy(async () => RETRIES + 1);
  return async (url) => {
    let token = await strategy.acquireInitialRetryToken('');
    for (;;) {
      try {
        const response = await fetchOrThrow(url);
        strategy.recordSuccess(token);
        return response;
      } catch ({ response }) {
        const seconds = response?.headers.get('retry-after');
        token = await strategy.refreshRetryTokenForRetry(token, {
          errorType: response?.status === 429 ? 'THROTTLING' : 'TRANSIENT',
          retryAfterHint: seconds ? new Date(Date.now() + seconds * 1000) : undefined,
        });
      }
    }
  };
}

export const peers = {
  'p-retry': () => (url) => pRetry(() => fetchOrThrow(url), { retries: RETRIES, randomize: true }),
  // Without its 10 s timeout, which would only add load on the slowing server.
  ky: () => ky.create({ retry: { limit: RETRIES, jitter: true }, timeout: false }),
  cockatiel() {
    const policy = cockatielRetry();
    return (url) => policy.execute(() => fetchOrThrow(url));
  },
  // Its README's breaker stays open for 10 s. One that reopens sooner does better in most scenarios.
  'cockatiel, 10 s breaker': () => cockatielWithBreaker(10_000),
  'cockatiel, 1 s breaker': () => cockatielWithBreaker(1000),
  'AWS adaptive': awsAdaptive,
};
