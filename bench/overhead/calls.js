// Work that is timed call by call. Each side makes the function to time, which gets a running count.
import * as cockatiel from 'cockatiel';
import ky from 'ky';
import * as respite from 'respite';

const { createFetch, createRetry, retryWithBackoff } = respite;
const { handleAll, wrap } = cockatiel;

const work = async () => 1;
const manyKeys = Array.from({ length: 5000 }, (_, index) => `tenant-${index}`);
const cycle = (list, count) => list[count % list.length];

export const peerRetry = (maxAttempts = 5, backoff = new cockatiel.ExponentialBackoff()) =>
  cockatiel.retry(handleAll, { maxAttempts, backoff });

function peerBreaker() {
  const breaker = new cockatiel.SamplingBreaker({ threshold: 0.5, duration: 10_000 });
  return cockatiel.circuitBreaker(handleAll, { halfOpenAfter: 5000, breaker });
}

/** One `createRetry` instance against one cockatiel policy. */
function instances(options, policy) {
  return {
    respite() {
      const retry = createRetry(options());
      return () => retry(work);
    },
    cockatiel() {
      const made = policy();
      return () => made.execute(work);
    },
  };
}

/** Each call brings a signal. */
function signals(next) {
  return {
    respite: () => (count) => retryWithBackoff(work, { signal: next(count) }),
    cockatiel() {
      const policy = peerRetry();
      return (count) => policy.execute(work, next(count));
    },
  };
}

/** The same arguments through both wrappers, over a `fetch` that answers at once. */
function requests(send, options) {
  const response = new Response(null);
  const fetch = async () => response;
  const over = (client) => (count) => send(client, count);
  return {
    respite: () => over(createFetch({ fetch, ...options })),
    ky: () => over(ky.create({ fetch })),
  };
}

const url = 'https://api.example.com/v1/orders';
const { signal } = new AbortController();
const pool = Array.from({ length: 1000 }, () => new AbortController().signal);
const headers = { 'content-type': 'application/json', authorization: 'Bearer token' };
const megabyte = new Uint8Array(2 ** 20);
const busy = new Response(null, { status: 503, headers: { 'retry-after': '2' } });

export const calls = {
  'A call that succeeds at once': {
    target: 0.75,
    respite: () => () => retryWithBackoff(work),
    cockatiel: instances(null, peerRetry).cockatiel,
  },
  'Through createRetry': { target: 0.75, ...instances(() => ({ maxRetries: 3 }), peerRetry) },
  'With other options on every call': {
    respite: () => (count) =>
      retryWithBackoff(work, { maxRetries: count % 7, baseDelay: 100 + (count % 1000) }),
    cockatiel: () => (count) => {
      const backoff = new cockatiel.ExponentialBackoff({ initialDelay: 100 + (count % 1000) });
      return peerRetry(count % 7, backoff).execute(work);
    },
  },
  'With a shared signal': { target: 1, ...signals(() => signal) },
  'With one of 1,000 signals': signals((count) => cycle(pool, count)),
  'With a new signal': signals(() => new AbortController().signal),
  'With a breaker': {
    target: 0.5,
    ...instances(
      () => ({ breaker: respite.circuitBreaker() }),
      () => wrap(peerRetry(), peerBreaker()),
    ),
  },
  'With a breaker and attemptTimeout': {
    target: 0.1,
    ...instances(
      () => ({ breaker: respite.circuitBreaker(), attemptTimeout: 5000 }),
      () => wrap(peerRetry(), peerBreaker(), cockatiel.timeout(5000, 'aggressive')),
    ),
  },
  'With a breaker for each of 5,000 keys': {
    respite() {
      const retry = createRetry({ breaker: respite.circuitBreaker() });
      return (count) => retry(work, { key: cycle(manyKeys, count) });
    },
    cockatiel() {
      const policies = new Map(manyKeys.map((key) => [key, wrap(peerRetry(), peerBreaker())]));
      return (count) => policies.get(cycle(manyKeys, count)).execute(work);
    },
  },
  'With a concurrency cap': instances(
    () => ({ limiter: respite.rateLimiter({ concurrency: 10 }) }),
    () => wrap(peerRetry(), cockatiel.bulkhead(10, 100)),
  ),
  'With a budget and a rate limit': {
    respite: instances(() => ({
      budget: respite.retryBudget(),
      limiter: respite.rateLimiter({ limit: 1e9, burst: 1e9 }),
    })).respite,
  },
  hedge: {
    respite: () =>
      (
        (hedged) => () =>
          hedged()
      )(respite.hedge(work)),
  },
  classify: { respite: () => () => respite.classify(busy) },
  backoffSchedule: { respite: () => () => [...respite.backoffSchedule({ maxRetries: 10 })] },
  'createFetch over a stub': { target: 0.05, ...requests((client) => client(url)) },
  'A different URL each time': requests((client, count) => client(`${url}/${count}?page=2`)),
  'A GET with a signal': requests((client) => client(url, { signal })),
  'A POST with headers and a key': requests(
    (client) => client(url, { method: 'POST', headers, body: '{"amount":1}' }),
    { idempotencyKey: true },
  ),
  'A Request with a body': requests((client) =>
    client(new Request(url, { method: 'PUT', body: '{"amount":1}' })),
  ),
  'A PUT of 1 MiB': requests((client) => client(url, { method: 'PUT', body: megabyte })),
};

/** Nanoseconds a call: the median of several batches, each a task of its own, after a warm-up. */
export async function timeCalls(name, side, clock) {
  const call = calls[name][side]();
  const times = [];
  let count = 0;
  for (let size = 16; times.length < 15; ) {
    const start = clock();
    for (const end = count + size; count < end; count++) await call(count);
    await new Promise((resolve) => setTimeout(resolve));
    const took = clock() - start;
    if (took < 30 && !times.length) size *= 2;
    else times.push((took * 1e6) / size);
  }
  return times.slice(4).sort((one, other) => one - other)[5];
}
