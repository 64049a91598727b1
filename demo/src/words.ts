// The library's names, in the page's words.
import type { StopReason } from 'respite';
import type { Answer } from 'respite/simulate';
import type { Jitter } from './settings.js';

export const jitterWords: Record<Jitter, { title: string; rule: string }> = {
  none: { title: 'No jitter', rule: 'Waits the whole backoff' },
  full: { title: 'Full jitter', rule: 'Waits 0 to 100% of it' },
  equal: { title: 'Equal jitter', rule: 'Waits 50 to 100% of it' },
  decorrelated: { title: 'Decorrelated', rule: 'Up to 3× the last wait' },
};

export const answerWords: Record<Answer, string> = {
  served: 'Served',
  down: '503: the server is down',
  overloaded: '503: the server is overloaded',
  error: 'A random server error',
  throttled: '429: over the rate limit',
  conflict: 'Conflict: another client wrote first',
  timeout: 'Timed out',
};

const stopWords: Partial<Record<StopReason, string>> = {
  maxRetries: 'no retries left',
  notRetryable: 'a retry would not help',
  circuitOpen: 'the breaker is open',
  budget: 'the retry budget is spent',
  pacer: 'the pacer held it as long as it may',
  aborted: 'you aborted it',
};

export const whyStopped = (reason: StopReason) => stopWords[reason] ?? reason;
