// TanStack Query owns the retry loop, and respite says what to retry and when.
import { QueryClient } from '@tanstack/query-core';
import { backoffSchedule, classify, ensureOk } from 'respite';

const LONGEST_WAIT = 30_000;

export function createQueryClient(backoff = { maxRetries: 3 }) {
  const delayOf = (failureCount) => [...backoffSchedule(backoff)][failureCount];
  return new QueryClient({
    defaultOptions: {
      queries: {
        retry(failureCount, error) {
          const { retry, after = 0 } = classify(error);
          return retry && after <= LONGEST_WAIT && delayOf(failureCount) !== undefined;
        },
        retryDelay: (failureCount, error) =>
          Math.max(classify(error).after ?? 0, delayOf(failureCount) ?? 0),
      },
    },
  });
}

/** It uses the plain `fetch`: a retrying one inside TanStack's loop would multiply the attempts. */
export function jsonQuery(url) {
  return {
    queryKey: [url],
    queryFn: async ({ signal }) => ensureOk(await fetch(url, { signal })).json(),
  };
}
