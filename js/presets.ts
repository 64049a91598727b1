/** Ready-made options, to pass as they are or to spread into your own. */
export const presets = {
  /** For a person who is waiting: at most two quick retries, and no pacer. */
  interactive: {
    maxRetries: 2,
    baseDelay: 200,
    factor: 2,
    maxDelay: 1000,
    maxRetryAfter: 3000,
    attemptTimeout: 5000,
    retryWindow: 12_000,
    pacer: false,
  },
  /** For work that nobody is watching: it keeps trying for about half an hour. */
  background: {
    maxRetries: 20,
    baseDelay: 1000,
    factor: 2,
    maxDelay: 300_000,
    maxRetryAfter: 3_600_000,
    attemptTimeout: 60_000,
  },
} as const;
