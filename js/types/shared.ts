import type { Optional } from './options.js';

/** Names one state of a shared object: a chat, a token, a tenant. `7` and `'7'` are the same. */
export type Key = string | number | bigint;

/** Counted in attempts, over the keys that are in memory. */
export interface SharedStats {
  /** Let through. */
  admitted: number;
  /** Turned away: by an open circuit, a spent budget or a full queue. */
  refused: number;
  /** Had to wait in line. */
  held: number;
  /** In line now. */
  waiting: number;
  /** Running now. */
  running: number;
  /** Keys in memory. */
  keys: number;
}

/** An object that any number of calls share. */
export interface Shared<State> {
  /** The most troubled state among its keys, or that of the one key given to `.for()`. */
  readonly state: State;
  stats(): SharedStats;
  /** The same object fixed to one key: to read that key's state, or to use it for every call. */
  for(key: Key): this;
}

interface SharedOptions<State> {
  /** Past this many keys, the state of a long-unused one is forgotten. Default 10000. */
  maxKeys: number;
  /** A call or a method has moved a key to another state. */
  onChange: (event: { state: State; key: Key | undefined }) => unknown;
}

export type BreakerState = 'closed' | 'half-open' | 'open';

export interface CircuitBreaker extends Shared<BreakerState> {
  /** Opens the circuit until `reset()`. */
  open(): void;
  /** Closes the circuit and forgets its failures. */
  reset(): void;
}

export type BreakerOptions = Optional<
  SharedOptions<BreakerState> & {
    /** Opens when this share of the attempts in `window` failed. Default 0.5. */
    failureRate: number;
    /** `failureRate` needs this many attempts in `window`. Default 10. */
    minimumCalls: number;
    /** Default 10000. */
    window: number;
    /** An attempt that takes this long counts as failed. Default none. */
    slowCall: number;
    /** Also opens after this many failures in a row. Default none. */
    consecutiveFailures: number;
    /** Doubles with each failed probe, and gets up to 20% of jitter, upward. Default 5000. */
    openFor: number;
    /** The doubling stops here. Default 60000. */
    maxOpenFor: number;
    /** Attempts let through while half-open; all must succeed. Default 1. */
    probes: number;
    /** A probe that has not answered by then makes room for another. Default 10000. */
    probeTimeout: number;
  }
>;

export type BudgetState = 'available' | 'exhausted';
export type RetryBudget = Shared<BudgetState>;

export type BudgetOptions = Optional<
  SharedOptions<BudgetState> & {
    /** Retries allowed for each call in `window`. Default 0.1. */
    ratio: number;
    /** Retries allowed in `window` on top of that. Default 10. */
    floor: number;
    /** Default 10000. */
    window: number;
  }
>;

export type LimiterState = 'idle' | 'limiting' | 'paused';
export type RateLimiter = Shared<LimiterState>;

export type LimiterOptions = Optional<
  SharedOptions<LimiterState> & {
    /** The most cost in any `interval`. Default none. */
    limit: number;
    /** Default 1000. */
    interval: number;
    /** Makes it a token bucket of this size, filled at `limit` per `interval`. Default none. */
    burst: number;
    /** The most attempts running at once. Default none. */
    concurrency: number;
    /** The most calls in line for one key; new ones beyond it get a `QueueFullError`. Default 10000. */
    maxQueue: number;
    /** Counts every attempt as 1, whatever the call's `cost`. Default false. */
    ignoreCost: boolean;
  }
>;

export type PacerState = 'idle' | 'pacing';
export type Pacer = Shared<PacerState>;

export type PacerOptions = Optional<
  SharedOptions<PacerState> & {
    /** The longest that one call is held, in all. Default 60000. */
    maxHold: number;
  }
>;

export type HedgeOptions<Result = unknown> = Optional<{
  /** Starts the second copy after this long. With `quantile`, it serves until latencies are known. */
  delay: number;
  /** Starts it at this quantile of recent latencies. Default 0.95, unless `delay` is given. */
  quantile: number;
  /** Second copies allowed for each call in `window`. Default 0.1. */
  ratio: number;
  /** Second copies allowed in `window` on top of that. Default 10. */
  floor: number;
  /** Default 10000. */
  window: number;
  /** Receives the loser's result, if it still produces one. */
  onDiscard: (value: Result) => unknown;
}>;
