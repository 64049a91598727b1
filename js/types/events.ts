/**
 * What sort of failure an attempt met. `rejected`, `permanent` and `cancelled` are not retried.
 * Later versions may add kinds, so give a `switch` over them a default branch.
 */
export type Kind =
  | 'network'
  | 'timeout'
  | 'throttled'
  | 'unavailable'
  | 'server'
  | 'unknown'
  | 'rejected'
  | 'permanent'
  | 'cancelled';

/** Why a call gave up. Later versions may add reasons. */
export type StopReason =
  /** The failure is not one to retry, by the built-in rule or by a judge. */
  | 'notRetryable'
  /** The request may have taken effect, and repeating it is not known to be safe. */
  | 'unsafe'
  /** The request's body could be sent only once. */
  | 'bodyConsumed'
  | 'maxRetries'
  | 'retryWindow'
  | 'totalTimeout'
  /** The server asked for a longer wait than `maxRetryAfter`. */
  | 'maxRetryAfter'
  | 'budget'
  | 'circuitOpen'
  | 'queueFull'
  /** The call's `cost` is more than a limiter could ever allow. */
  | 'costTooHigh'
  /** The pacer held the call as long as it may, and the last attempt failed too. */
  | 'pacer'
  | 'aborted'
  /** A judge, `onRetry`, `beforeAttempt` or a `backoff` function threw. */
  | 'hookFailed';

/** What `fn` receives. Nothing here costs anything until it is read. */
export interface AttemptContext {
  /** Counts from 1. */
  readonly attempt: number;
  /** Aborts with the caller's signal and at this attempt's timeouts. */
  readonly signal: AbortSignal;
  /** What the previous attempt threw, if it threw. */
  readonly lastError: unknown;
  /** A random UUID, the same for every attempt of one call. */
  readonly idempotencyKey: string;
  /** Says the work is alive: restarts `attemptTimeout`, the backoff and the retry count. */
  readonly progress: () => void;
}

/** The work to retry. */
export type Operation<Result> = (context: AttemptContext) => Result | PromiseLike<Result>;

/** One failed attempt. It holds no error or response, so a long call keeps none alive. */
export interface HistoryEntry {
  attempt: number;
  kind: Kind;
  /** The HTTP status, if the failure showed one. */
  status: number | undefined;
  /** Milliseconds from the start of the call to this failure. */
  elapsed: number;
  /** The wait that followed, if the call went on. */
  delay: number | undefined;
}

/** What every hook receives. Exactly one of `error` and `result` is present after an attempt. */
export interface RetryEvent<Result = unknown> {
  /** The latest attempt that started; 0 if none has. */
  attempt: number;
  error?: unknown;
  result?: Result;
  /** Absent on success. */
  kind: Kind | undefined;
  /** The wait ahead, for `onRetry`; the time until the next look at the queue, for `onHold`. */
  delay: number | undefined;
  /** Milliseconds since the call began. */
  elapsed: number;
  stopReason: StopReason | undefined;
  /** The `label` that a judge gave the latest failure. */
  label: string | undefined;
  /** The latest failed attempts, oldest first. */
  history: HistoryEntry[];
}

/** A judge's answer. `undefined` leaves the decision to the next judge, then the built-in rule. */
export type Opinion =
  | boolean
  | undefined
  | {
      retry: boolean;
      /** The least time to wait, as if the server had asked for it. */
      after?: number | undefined;
      kind?: Kind | undefined;
      label?: string | undefined;
    };

// biome-ignore lint/suspicious/noConfusingVoidType: a judge with no `return` has no opinion
export type Judge<Event> = (event: Event) => Opinion | void | PromiseLike<Opinion | void>;

/** The built-in rule's view of one error or response. */
export interface Classification {
  retry: boolean;
  /** Absent for a response that is no failure. */
  kind: Kind | undefined;
  /** The wait that the server asked for, in milliseconds. */
  after: number | undefined;
}

/** How the call that ended with an error or response went. */
export interface FailureInfo {
  stopReason: StopReason;
  kind: Kind | undefined;
  attempts: number;
  elapsed: number;
  /** The wait that the server last asked for, in milliseconds. */
  retryAfter: number | undefined;
  label: string | undefined;
  /** The latest failed attempts, oldest first. */
  history: HistoryEntry[];
}

/** Totals of one `createRetry` or `createFetch` instance and those made from it by `.with()`. */
export interface Stats {
  calls: number;
  attempts: number;
  retries: number;
  successes: number;
  failures: number;
  /** The share of roughly the last hundred attempts that were retries, from 0 to 1. */
  retryRate: number;
}

/** Follows one call from start to end. `respite/otel` is built on it. */
export interface CallObserver {
  /** Must call `run` once and return its value; it may set a context around it. */
  around<Value>(run: () => Value, attempt: number): Value;
  onRetry?(event: RetryEvent): void;
  onHold?(event: RetryEvent): void;
  /** Every call ends with exactly one of `onSuccess` and `onGiveUp`. */
  onSuccess?(event: RetryEvent): void;
  onGiveUp?(event: RetryEvent): void;
}

/** Called as each call starts. `request` is given by `createFetch` alone. */
export type Observer = (request?: { origin: string; method: string }) => CallObserver;
