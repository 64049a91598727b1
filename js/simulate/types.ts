import type { StopReason } from '../types/events.js';
import type { FetchOptions, Optional } from '../types/options.js';

/** What every scenario has. Times are milliseconds. */
type Common = Optional<{
  /**
   * Calls in one process share its pacer, breaker, budget and limiters. Default: one for each
   * client in `herd` and `contention`, and 1 elsewhere.
   */
  processes: number;
  /** The mean round trip of a request. Default 20. */
  latency: number;
  /**
   * The run stops here, and calls that are still going are `unfinished`. Default: ten minutes
   * after the arrivals and the outage are over.
   */
  timeLimit: number;
}>;

type Capacity = Optional<{
  /** Requests that the server can serve in a second; it refuses the rest. Default no limit. */
  capacity: number;
  /** Requests that a rested server can take at once. Default a quarter of `capacity`. */
  burst: number;
  /** The share of a served request's work that a refusal takes. Default 0.2. */
  refusalCost: number;
}>;

/** Calls that arrive at random, `rate` a second on average, for `duration`. */
interface SteadyLoad {
  rate: number;
  duration: number;
}

/** Every client calls at once, and the server is down for `outage`. */
export type HerdScenario = Common & Capacity & { type: 'herd'; clients: number; outage: number };

/** Under steady load, the server is down for `outage`, from `outageStart` (default 5000). */
export type OutageScenario = Common &
  Capacity &
  SteadyLoad & { type: 'outage'; outage: number; outageStart?: number | undefined };

/** Under steady load, each request fails with the chance `failureRate`. */
export type FlakyScenario = Common & Capacity & SteadyLoad & { type: 'flaky'; failureRate: number };

/** Every client calls at once; past `limit` in an `interval` (default 1000) it gets a 429. */
export type RateLimitScenario = Common & {
  type: 'rateLimit';
  clients: number;
  limit: number;
  interval?: number | undefined;
};

/** Every client must update one row: it reads the version, and its write fails if that is stale. */
export type ContentionScenario = Common & { type: 'contention'; clients: number };

export type Scenario =
  HerdScenario | OutageScenario | FlakyScenario | RateLimitScenario | ContentionScenario;

/** The options that you pass in production. One that holds a function is refused by name. */
export type Policy = FetchOptions;

export type RunOptions = Optional<{
  /** Whose defaults fill the gaps in the policy. Default `'createFetch'`, which has a pacer. */
  defaults: 'createFetch' | 'retryWithBackoff';
  /** A whole number. The same seed gives the same report on every runtime. Default random. */
  seed: number;
  /** Rejects the run with its reason. */
  signal: AbortSignal | null;
  /** Receives the share of the work that is done, ending with 1. If it throws, the run ends. */
  onProgress: (done: number) => unknown;
}>;

export type SimulateOptions = RunOptions &
  Optional<{
    /** How many calls to record attempt by attempt, at most 1000. Default 20. */
    timelines: number;
  }>;

/** What became of one request. Later versions may add answers. */
export type Answer =
  'served' | 'down' | 'overloaded' | 'error' | 'throttled' | 'conflict' | 'timeout';

export interface TimelineAttempt {
  start: number;
  end: number;
  answer: Answer;
  /** How long the pacer or a limiter held it before `start`. */
  held: number;
  /** The wait that followed, if the call went on. */
  delay: number | undefined;
}

export interface Timeline {
  /** Calls are numbered from 0 as they arrive. */
  call: number;
  start: number;
  /** Absent if the call was still going at the time limit. */
  end: number | undefined;
  /** Present if the call gave up. */
  stopReason: StopReason | undefined;
  /** The first 100. */
  attempts: TimelineAttempt[];
}

/** Requests that reached the server in each `interval`, from time 0. */
export interface Load {
  interval: number;
  served: number[];
  /** Turned away because of other requests: overload, the rate limit or a conflict. */
  refused: number[];
  /** Met the outage or a random error. */
  failed: number[];
}

export interface Latency {
  mean: number;
  p50: number;
  p90: number;
  p99: number;
  max: number;
}

export interface Summary {
  calls: number;
  succeeded: number;
  successRate: number;
  /** Calls that were still going at the time limit. */
  unfinished: number;
  requests: number;
  /** Retries that failed. */
  wastedRetries: number;
  /** Requests a second in the busiest 100 ms while the server was up. */
  peakLoad: number;
  /**
   * From the end of the outage until the last call that met a failure ended. Absent in a scenario
   * with no outage, and if calls were unfinished.
   */
  timeToRecover: number | undefined;
  /** When the last call ended, or the time limit. */
  duration: number;
  /** Of the calls that succeeded, waits included. Absent if none did. */
  latency: Latency | undefined;
}

export interface Report extends Summary {
  /** Pass it as `seed` to repeat this run. */
  seed: number;
  /** How many calls gave up, by reason. */
  gaveUp: Partial<Record<StopReason, number>>;
  load: Load;
  /** Calls sampled evenly in the order of their arrival. */
  timelines: Timeline[];
}

/** What a policy must achieve. */
export type Goals = Optional<{
  /** At least this share of calls succeeds. Default 0.999. */
  successRate: number;
  /** At most this 99th percentile of latency. Default none. */
  p99: number;
  /** At most this many wasted retries. Default none. */
  wastedRetries: number;
  /** At most this peak load. Default none. */
  peakLoad: number;
}>;

/** The options that `tune` chooses. */
export interface Tunable {
  baseDelay: number;
  maxDelay: number;
  maxRetries: number;
  jitter: 'full' | 'equal' | 'decorrelated' | 'none' | number;
}

export type TuneOptions = RunOptions &
  Optional<{
    /** The rest of the policy, the same for every candidate. */
    policy: Policy;
    /** Values to try in place of the built-in ones. Every combination is run. */
    search: Optional<{ [Name in keyof Tunable]: readonly Tunable[Name][] }>;
  }>;

export interface Candidate {
  policy: Tunable;
  summary: Summary;
  meetsGoals: boolean;
}

/** What changing one option of the recommended policy does. */
export interface Sensitivity {
  option: keyof Tunable;
  /** One for each value that was searched, in order. */
  candidates: Candidate[];
  /** The highest result among them less the lowest. */
  spread: { successRate: number; wastedRetries: number; p99: number };
}

export interface Tuning {
  /** Every candidate ran with this. */
  seed: number;
  /** The most balanced of `best`. Check its `meetsGoals`: if nothing does, it is the nearest. */
  recommended: Candidate;
  /** Those that no other beats on both wasted retries and p99, fastest first. */
  best: Candidate[];
  sensitivity: Sensitivity[];
  candidates: Candidate[];
}
