import type {
  AttemptContext,
  Judge,
  Kind,
  Observer,
  Operation,
  RetryEvent,
  Stats,
} from './events.js';
import type { CircuitBreaker, Key, Pacer, RateLimiter, RetryBudget } from './shared.js';

/** Every option may be left out or `undefined`. */
export type Optional<Options> = { [Name in keyof Options]?: Options[Name] | undefined };

type OneOrMany<Item> = Item | readonly Item[];

/** The options that shape the waits. Times are milliseconds. */
export type BackoffOptions = Optional<{
  /** Retries after the first attempt; 0 means none and `Infinity` is allowed. Default 5. */
  maxRetries: number;
  /** The ceiling of the first wait. Default 1000. */
  baseDelay: number;
  /** How fast exponential backoff grows; at least 1. Default 2. */
  factor: number;
  /** No backoff is longer. Default 30000. */
  maxDelay: number;
  /**
   * The ceiling of retry n, counted from 0. The last entry of a list repeats. `jitter` and
   * `maxDelay` apply to lists and functions too. Default `'exponential'`.
   */
  backoff:
    | 'exponential'
    | 'linear'
    | 'constant'
    | 'fibonacci'
    | readonly number[]
    | ((retry: number) => number);
  /** How waits are spread; a ratio of 0.3 is ±30%. Default `'full'`. */
  jitter: 'full' | 'equal' | 'decorrelated' | 'none' | number;
}>;

/** Options of `retryWithBackoff` and `createRetry`. Times are milliseconds. */
export type RetryOptions<Result = unknown, Fallback = never> = BackoffOptions &
  Optional<{
    /** A whole number. The same seed gives the same delays on every runtime. Default random. */
    seed: number;
    /** No retry starts later than this after the call began. Default none. */
    retryWindow: number;
    /** Aborts an attempt that runs longer, and counts it as a `timeout`. Default none. */
    attemptTimeout: number;
    /** Deadline of the whole call, which then rejects with a `TimeoutError`. Default none. */
    totalTimeout: number;
    /** If the server asks for a longer wait, the call stops now. Default 60000. */
    maxRetryAfter: number;
    /** Whether `fn` is safe to repeat. Default: by the error's HTTP method, or else safe. */
    idempotent: boolean;
    /** Rejects the call at once with its reason. */
    signal: AbortSignal | null;
    /** Lets the process exit during a wait. Default false. */
    unref: boolean;
    /** Judges thrown values; the first opinion wins. */
    retryOnError: OneOrMany<Judge<RetryEvent & { error: unknown; kind: Kind }>>;
    /** Judges returned values. `false` leaves the built-in rule on. */
    retryOnResult: OneOrMany<Judge<RetryEvent<Result> & { result: Result }>>;
    /** Other delays and limits by kind of failure. */
    perKind: Optional<Record<Kind, BackoffOptions>>;
    /** Awaited before each wait. If it throws, the call ends with that error. */
    onRetry: (event: RetryEvent<Result> & { kind: Kind; delay: number }) => unknown;
    onSuccess: (event: RetryEvent<Result> & { result: Result }) => unknown;
    onGiveUp: (event: RetryEvent<Result>) => unknown;
    /** An attempt has to wait for the pacer or a limiter. */
    onHold: (event: RetryEvent<Result>) => unknown;
    /** Receives a result that came after its attempt was abandoned. */
    onDiscard: (value: Result) => unknown;
    /** Its value replaces the final failure. Never called for an abort. */
    fallback: (event: RetryEvent<Result>) => Fallback | PromiseLike<Fallback>;
    breaker: CircuitBreaker | false;
    budget: RetryBudget | false;
    /** List the narrowest first: per chat, then overall. */
    limiter: OneOrMany<RateLimiter> | false;
    pacer: Pacer | false;
    /** Which of the shared objects' states this call uses. */
    key: Key;
    /** What each attempt takes from a limiter's rate. Default 1. */
    cost: number;
    /** Telemetry: see `respite/otel`. */
    observer: Observer;
  }>;

/** A retry function with its options bound. */
export interface Retry<Fallback = never> {
  <Result, Other = Fallback>(
    fn: Operation<Result>,
    overrides?: RetryOptions<Result, Other>,
  ): Promise<Result | Other>;
  /** Other options, the same shared state. */
  with<Other = Fallback>(overrides: RetryOptions<unknown, Other>): Retry<Other>;
  stats(): Stats;
}

export type FetchInput = string | URL | Request;

/** What `beforeAttempt` receives. */
export interface BeforeAttemptContext extends AttemptContext {
  /** The request about to be sent, without its body. Changes to its headers take effect. */
  readonly request: Request;
  /** The previous attempt's response, if it had one. Its body has been released. */
  readonly lastResult: Response | undefined;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a hook with no `return` keeps the request
type Replacement = Request | RequestInit | undefined | void;

/**
 * Options of `createFetch`. Its defaults are ten retries after waits that grow from 20 ms to 12 s,
 * ±60%, and a pacer unless `pacer: false`.
 */
export type FetchOptions = Omit<RetryOptions<Response, Response>, 'key'> &
  Optional<{
    /** Default: the global `fetch` at the time of each attempt. */
    // biome-ignore lint/suspicious/noExplicitAny: each library's fetch has Request and init types of its own
    fetch: (input: any, init: any) => Promise<unknown>;
    /** Replaces the list GET, HEAD, OPTIONS, TRACE, PUT, DELETE, QUERY. */
    idempotentMethods: readonly string[];
    /** Replaces the built-in list of statuses to retry. */
    retryStatuses: readonly number[];
    /** Sends a random key with each call, in `Idempotency-Key` or the header named here. */
    idempotencyKey: boolean | string;
    /**
     * Awaited before every attempt. A returned `Request` replaces the request from then on; a
     * returned `RequestInit` is laid over it, header by header. If it throws, the call ends.
     */
    beforeAttempt: (context: BeforeAttemptContext) => Replacement | PromiseLike<Replacement>;
    /** Default: the route for the pacer, and the origin for the other shared objects. */
    key: Key | ((url: URL, init: RequestInit) => Key | undefined);
  }>;

/** A drop-in `fetch` that retries. */
export interface Fetch {
  (input: FetchInput, init?: RequestInit): Promise<Response>;
  /** Other options, the same shared state. */
  with(overrides: FetchOptions): Fetch;
  stats(): Stats;
}
